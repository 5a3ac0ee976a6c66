//! Kruskal's algorithm.
//!
//! Give every wall a random weight, go through them from the lightest, and open each one whose
//! two cells are not yet connected. A union-find forest answers that question.
//!
//! Done over the whole maze at once, that jumps all over memory. So it is done in square blocks
//! first. A region that does not touch its block's rim has all its walls inside the block, and no
//! lighter wall elsewhere can change their fate. Only the few walls between two regions that do
//! touch the rim are left for a last round. The maze is the same, wall for wall.
//!
//! Cost: nearly linear, with 4 more bytes a cell. Look: even, with many short dead ends.

use mazelab_grid::Dir;

use crate::cells::{Cells, MARKED, dir_from_bits};
use crate::{Random, Size};

const BLOCK_SIDE: usize = 128;

/// The state of a cell on the rim of its block, and of the root of a region that has one.
const ON_RIM: u8 = MARKED;

pub(crate) fn kruskal(cells: &mut Cells, random: &mut Random) {
    open_lightest_first(cells, BLOCK_SIDE, |_, _| random.bits());
}

fn open_lightest_first(cells: &mut Cells, side: usize, mut weigh: impl FnMut(usize, Dir) -> u64) {
    let Size { width, height } = cells.size();
    let mut regions = Regions::new(cells.table_len());
    let (mut in_block, mut undecided) = (Vec::new(), Vec::new());
    for (top, left) in pairs((0..height).step_by(side), (0..width).step_by(side)) {
        let (bottom, right) = (height.min(top + side) - 1, width.min(left + side) - 1);
        for (row, col) in pairs(top..bottom + 1, left..right + 1) {
            let cell = cells.at(row, col);
            for (dir, leaves_block) in [(Dir::Down, row == bottom), (Dir::Right, col == right)] {
                if cells.can_open(cell, dir) {
                    let walls = if leaves_block { &mut undecided } else { &mut in_block };
                    walls.push(Wall::new(cell, dir, weigh(cell, dir)));
                }
            }
            if row == top || row == bottom || col == left || col == right {
                cells.set_state(cell, ON_RIM);
            }
        }
        in_block.sort_unstable();
        for wall in in_block.drain(..) {
            let Some(roots) = regions.parted_by(wall, cells) else { continue };
            let [one, other] = roots.map(|root| cells.state(root) & ON_RIM);
            if one & other != 0 {
                undecided.push(wall);
            } else {
                let root = regions.merge(roots);
                cells.set_state(root, cells.state(root) | one | other);
                cells.open(wall.cell(), wall.dir());
            }
        }
    }
    undecided.sort_unstable();
    for wall in undecided {
        if let Some(roots) = regions.parted_by(wall, cells) {
            regions.merge(roots);
            cells.open(wall.cell(), wall.dir());
        }
    }
}

/// Each of `rows` with each of `cols`, in reading order.
fn pairs<I: Iterator<Item = usize> + Clone>(
    rows: I,
    cols: I,
) -> impl Iterator<Item = (usize, usize)> {
    rows.flat_map(move |row| cols.clone().map(move |col| (row, col)))
}

/// From the top: 33 bits of weight, 30 of a cell, and one for down or right. No two are equal, so
/// every sort puts them in the same order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wall(u64);

impl Wall {
    fn new(cell: usize, dir: Dir, weight: u64) -> Wall {
        Wall(weight << 31 | (cell as u64) << 1 | dir as u64)
    }

    fn cell(self) -> usize {
        (self.0 >> 1 & ((1 << 30) - 1)) as usize
    }

    fn dir(self) -> Dir {
        dir_from_bits(self.0 & 1)
    }
}

/// For each cell another one nearer to the root of its region, or for a root minus its size.
struct Regions(Vec<i32>);

impl Regions {
    fn new(cells: usize) -> Regions {
        Regions(vec![-1; cells])
    }

    fn root(&mut self, cell: usize) -> usize {
        let mut root = cell;
        while let Ok(parent) = usize::try_from(self.0[root]) {
            root = parent;
        }
        if root != cell {
            self.0[cell] = root as i32;
        }
        root
    }

    /// The roots of the regions on both sides of `wall`, unless they are one.
    fn parted_by(&mut self, wall: Wall, cells: &Cells) -> Option<[usize; 2]> {
        let roots = [wall.cell(), cells.step(wall.cell(), wall.dir())].map(|cell| self.root(cell));
        (roots[0] != roots[1]).then_some(roots)
    }

    /// Makes one region of two, and returns its root.
    fn merge(&mut self, [one, other]: [usize; 2]) -> usize {
        let (large, small) = if self.0[one] < self.0[other] { (one, other) } else { (other, one) };
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
        large
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nth_seed;

    /// In blocks of one cell every wall waits for the last round, which is the plain algorithm.
    #[test]
    fn blocks_of_any_size_give_the_maze_of_the_plain_algorithm() {
        for seed in 0..20 {
            let in_blocks_of = |side| {
                let mut cells = Cells::new(Size { width: 31, height: 23 });
                let weigh = |cell, dir| nth_seed(seed, 2 * cell as u64 + dir as u64);
                open_lightest_first(&mut cells, side, weigh);
                cells.to_grid()
            };
            for side in [3, 8, 22, BLOCK_SIDE] {
                assert_eq!(in_blocks_of(side), in_blocks_of(1));
            }
        }
    }
}
