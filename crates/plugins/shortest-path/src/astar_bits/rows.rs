//! A grid as rows of bits, with its border of wall. A step right is a step to a higher bit.

use std::iter;

use mazelab_grid::{Grid, Tile};

use crate::spot::Spot;

/// Some of the 64 tiles of one word.
#[derive(Clone, Copy)]
pub(super) struct Tiles {
    pub(super) word: usize,
    pub(super) bits: u64,
}

/// Where the tiles of one grid are. Each row starts a new word.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) words_per_row: usize,
}

impl Layout {
    pub(super) fn of(grid: &Grid) -> Layout {
        Layout { words_per_row: grid.stride().div_ceil(64) }
    }

    /// A bit for each tile, set for floor.
    pub(super) fn floor(self, grid: &Grid) -> Vec<u64> {
        let word = |tiles: &[bool]| {
            tiles.iter().rfold(0, |word, &is_floor| word << 1 | u64::from(is_floor))
        };
        let mut floor = Vec::with_capacity((grid.rows() + 2) * self.words_per_row);
        for row in grid.floor_map().chunks(grid.stride()) {
            floor.extend(row.chunks(64).map(word));
        }
        floor
    }

    /// The row of a word, and how many words of that row come before it.
    #[inline]
    pub(super) fn place(self, word: usize) -> (u32, u32) {
        // 32-bit division is the faster one on many processors.
        (word as u32 / self.words_per_row as u32, word as u32 % self.words_per_row as u32)
    }

    /// The one tile at `spot`, which may be in the border.
    #[inline]
    pub(super) fn tile(self, spot: Spot) -> Tiles {
        let (row, col) = ((spot.row + 1) as usize, (spot.col + 1) as usize);
        Tiles { word: row * self.words_per_row + col / 64, bits: 1 << (col % 64) }
    }

    pub(super) fn each(
        self,
        grid: &Grid,
        Tiles { word, mut bits }: Tiles,
    ) -> impl Iterator<Item = Tile> {
        let (row, col) = self.place(word);
        let first = row as usize * grid.stride() + 64 * col as usize;
        iter::from_fn(move || {
            let bit = bits.trailing_zeros() as usize;
            bits &= bits.checked_sub(1)?;
            Some(Tile::from_index(first + bit))
        })
    }
}

/// `seeds`, which are all open, and the open tiles that steps to the right reach from them.
#[inline]
pub(super) fn fill_right(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds) ^ open) & open | seeds
}

/// [`fill_right`] the other way. No carry runs that way, so it takes strides that double.
#[inline]
pub(super) fn fill_left(mut seeds: u64, mut open: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        seeds |= seeds >> stride & open;
        open &= open >> stride;
    }
    seeds
}
