//! The working form of a maze of cells: a byte for each, inside a fence.
//!
//! That is a quarter of the memory of its tiles, so more of it stays in the cache. The low four
//! bits of a byte are the cell's passages. Either of two neighbours may record the one between
//! them, so carving into a cell writes that cell alone.

use mazelab_grid::{Dir, Grid};

use crate::{Random, Size};

/// The state of a cell that nothing has touched.
pub(crate) const FRESH: u8 = 0;
/// The cell is part of the maze.
pub(crate) const JOINED: u8 = 1 << 4;
/// The cell may not be entered: it is in the fence, or is kept out of the maze.
pub(crate) const FENCE: u8 = 1 << 5;
/// For an algorithm's own use.
pub(crate) const MARKED: u8 = 1 << 6;

/// The bit of a passage towards `dir`.
pub(crate) const fn passage(dir: Dir) -> u8 {
    1 << dir as u8
}

/// The straight direction that the two lowest of `bits` stand for.
#[inline]
pub(crate) fn dir_from_bits(bits: u64) -> Dir {
    match bits & 3 {
        0 => Dir::Down,
        1 => Dir::Right,
        2 => Dir::Up,
        _ => Dir::Left,
    }
}

/// A set of straight directions.
#[derive(Clone, Copy)]
pub(crate) struct Ways(usize);

impl Ways {
    /// A multiple of every set's size, so a draw need not wait for the set to be known.
    pub(crate) const DRAWS: usize = 12;

    /// Every set, by [`Ways::index`].
    pub(crate) fn all() -> [Ways; 16] {
        std::array::from_fn(Ways)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0
    }

    #[inline]
    pub(crate) fn such_that(mut test: impl FnMut(Dir) -> bool) -> Ways {
        let mut bit = |dir| usize::from(test(dir)) << dir as u8;
        Ways(bit(Dir::Down) | bit(Dir::Right) | bit(Dir::Up) | bit(Dir::Left))
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// One of the set, which must not be empty, each as likely as any other.
    #[inline]
    pub(crate) fn pick(self, random: &mut Random) -> Dir {
        self.picked_by(random.below(Ways::DRAWS))
    }

    #[inline]
    pub(crate) fn picked_by(self, draw: usize) -> Dir {
        dir_from_bits(u64::from(PICKS[draw] >> (2 * self.0)))
    }
}

/// For each draw, the member that it picks from each set, in two bits a set.
const PICKS: [u32; Ways::DRAWS] = {
    let mut picks = [0; Ways::DRAWS];
    let mut entry = 0;
    while entry < Ways::DRAWS * 15 {
        let (draw, set) = (entry / 15, entry as u32 % 15 + 1);
        let (mut rest, mut to_skip) = (set, draw as u32 % set.count_ones());
        while to_skip > 0 {
            (rest, to_skip) = (rest & (rest - 1), to_skip - 1);
        }
        picks[draw] |= rest.trailing_zeros() << (2 * set);
        entry += 1;
    }
    picks
};

/// Cells, each known by its index. With the fence, every index fits 30 bits.
pub(crate) struct Cells {
    size: Size,
    offsets: [isize; 4],
    states: Vec<u8>,
}

impl Cells {
    /// Fresh cells with every wall closed.
    pub(crate) fn new(size: Size) -> Cells {
        let stride = size.width + 2;
        let offsets = Dir::STRAIGHT.map(|dir| dir.delta().0 * stride as isize + dir.delta().1);
        let mut cells = Cells { size, offsets, states: vec![FENCE; stride * (size.height + 2)] };
        (0..size.height).for_each(|row| cells.row_mut(row).fill(FRESH));
        cells
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The length of a table with an entry for every index.
    pub(crate) fn table_len(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub(crate) fn at(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.size.width + 2) + col + 1
    }

    /// Every cell, in reading order.
    pub(crate) fn all(&self) -> impl Iterator<Item = usize> + use<> {
        let (first, Size { width, height }) = (self.at(0, 0), self.size);
        (0..height).map(move |row| first + row * (width + 2)).flat_map(move |at| at..at + width)
    }

    pub(crate) fn any(&self, random: &mut Random) -> usize {
        self.at(random.below(self.size.height), random.below(self.size.width))
    }

    /// What a step towards `dir` adds to an index.
    #[inline]
    pub(crate) fn offset(&self, dir: Dir) -> isize {
        self.offsets[dir as usize & 3]
    }

    #[inline]
    pub(crate) fn step(&self, from: usize, dir: Dir) -> usize {
        from.wrapping_add_signed(self.offset(dir))
    }

    #[inline]
    pub(crate) fn state(&self, cell: usize) -> u8 {
        self.states[cell]
    }

    #[inline]
    pub(crate) fn set_state(&mut self, cell: usize, state: u8) {
        self.states[cell] = state;
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u8] {
        let first = self.at(row, 0);
        &mut self.states[first..][..self.size.width]
    }

    /// The states of the neighbours, in the order of [`Dir::STRAIGHT`].
    #[inline]
    fn around(&self, cell: usize) -> [u8; 4] {
        let stride = self.size.width + 2;
        [cell + stride, cell + 1, cell - stride, cell - 1].map(|next| self.states[next])
    }

    /// The ways from `cell` to neighbours that are [`FRESH`].
    #[inline]
    pub(crate) fn fresh_ways(&self, cell: usize) -> Ways {
        let around = self.around(cell);
        Ways::such_that(|dir| around[dir as usize] == FRESH)
    }

    /// The ways from `cell` to neighbours that are [`JOINED`].
    #[inline]
    pub(crate) fn joined_ways(&self, cell: usize) -> Ways {
        let around = self.around(cell);
        Ways::such_that(|dir| around[dir as usize] & JOINED != 0)
    }

    /// Joins `cell`, which has no passage yet, to its neighbour towards `dir`.
    #[inline]
    pub(crate) fn join(&mut self, cell: usize, dir: Dir) {
        self.states[cell] = JOINED | passage(dir);
    }

    /// Joins the neighbour towards `dir`, which has no passage yet, to `from`, and returns it.
    #[inline]
    pub(crate) fn carve(&mut self, from: usize, dir: Dir) -> usize {
        let to = self.step(from, dir);
        self.states[to] = JOINED | 1 << (dir as u8 ^ 2);
        to
    }

    /// Opens one wall of `cell`, and leaves the rest of its state alone.
    #[inline]
    pub(crate) fn open(&mut self, cell: usize, dir: Dir) {
        self.states[cell] |= passage(dir);
    }

    /// Takes back [`Cells::open`] of the same cell and direction.
    #[inline]
    pub(crate) fn close(&mut self, cell: usize, dir: Dir) {
        self.states[cell] &= !passage(dir);
    }

    /// Opens a straight corridor of `steps` walls, and returns the cell at its end.
    pub(crate) fn open_corridor(&mut self, from: usize, dir: Dir, steps: usize) -> usize {
        (0..steps).fold(from, |cell, _| {
            self.open(cell, dir);
            self.step(cell, dir)
        })
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: usize, dir: Dir) -> bool {
        let beyond = self.state(self.step(cell, dir));
        (self.state(cell) & passage(dir)) | (beyond & passage(dir.opposite())) != 0
    }

    /// Whether there is a wall towards `dir` that could be opened.
    #[inline]
    pub(crate) fn can_open(&self, cell: usize, dir: Dir) -> bool {
        let is_fenced = (self.state(cell) | self.state(self.step(cell, dir))) & FENCE != 0;
        !is_fenced & !self.is_open(cell, dir)
    }

    /// The tiles: floor for every cell and every open wall.
    pub(crate) fn to_grid(&self) -> Grid {
        let mut grid = self.size.walled();
        let from = |cell: usize| &self.states[cell..][..self.size.width];
        for row in 0..self.size.height {
            let first = self.at(row, 0);
            for (dir, tile_row) in [(Dir::Right, 2 * row + 1), (Dir::Down, 2 * row + 2)] {
                let (pairs, _) = grid.row_mut(tile_row)[1..].as_chunks_mut();
                let (out, back) = (passage(dir), passage(dir.opposite()));
                let walls = from(first).iter().zip(from(self.step(first, dir)));
                let is_open = walls.map(|(here, beyond)| (here & out) | (beyond & back) != 0);
                if dir == Dir::Right {
                    pairs.iter_mut().zip(is_open).for_each(|(pair, open)| *pair = [true, open]);
                } else {
                    pairs.iter_mut().zip(is_open).for_each(|(pair, open)| *pair = [open, false]);
                }
            }
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_twelve_draws_are_shared_evenly_among_the_members_of_any_set() {
        for set in 1..16_u32 {
            for member in 0..4 {
                let draws = PICKS.iter().filter(|&&picks| picks >> (2 * set) & 3 == member).count();
                assert_eq!(draws as u32, (set >> member & 1) * 12 / set.count_ones());
            }
        }
    }
}
