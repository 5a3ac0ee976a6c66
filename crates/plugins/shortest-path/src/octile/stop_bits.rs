//! Finding jump points a machine word of tiles at a time.
//!
//! For each straight direction the grid is laid out as one string of bits in which a step
//! that way is a step to the next bit. A bit is set where a line must stop, at a wall or a
//! jump point, so a jump is one load and a count of trailing zeros. The idea of scanning
//! blocks is from Harabor and Grastien, "Improving Jump Point Search" (2014).

use mazelab_grid::{Dir, Grid};

use super::jumping::{Jump, Jumps};
use crate::spot::{Heading, Spot};

/// A load of 8 bytes holds at least this many whole bytes' worth of bits from any bit on.
const WINDOW: usize = 56;

/// The bits from `index` on: at least [`WINDOW`] of them, and then zeros.
#[inline]
fn window(bits: &[u8], index: usize) -> u64 {
    let bytes = bits[index / 8..index / 8 + 8].try_into().expect("the range has 8 bytes");
    u64::from_le_bytes(bytes) >> (index % 8)
}

/// The grid as bits, a line of tiles after another.
#[derive(Default)]
struct Board {
    bits: Vec<u8>,
    /// The bit of row 0, column 0.
    origin: isize,
    per_row: isize,
    per_col: isize,
}

impl Board {
    /// The floor, with a step right or a step down leading to the next bit.
    fn floor(grid: &Grid, along: Dir) -> Board {
        let (rows, cols) = (grid.rows() + 2, grid.cols() + 2);
        let (per_row, per_col) = if along == Dir::Right { (cols, 1) } else { (1, rows) };
        // Room at each end to read a window in the line beside any tile.
        let margin = (per_row + per_col + 2 * 64).next_multiple_of(8);
        let mut bits = vec![0; (rows * cols + 2 * margin).div_ceil(8)];
        let origin = margin + per_row + per_col;
        for row in 0..grid.rows() {
            for (col, &is_floor) in grid.row(row).iter().enumerate() {
                let index = origin + row * per_row + col * per_col;
                bits[index / 8] |= u8::from(is_floor) << (index % 8);
            }
        }
        Board {
            bits,
            origin: origin as isize,
            per_row: per_row as isize,
            per_col: per_col as isize,
        }
    }

    /// The same tiles for the opposite direction.
    fn reversed(&self) -> Board {
        Board {
            bits: self.bits.iter().rev().map(|byte| byte.reverse_bits()).collect(),
            origin: 8 * self.bits.len() as isize - 1 - self.origin,
            per_row: -self.per_row,
            per_col: -self.per_col,
        }
    }

    /// From the floor to the stops: walls, and tiles just past the end of a wall at the side.
    fn stops(&self) -> Board {
        let line = self.per_row.unsigned_abs().max(self.per_col.unsigned_abs());
        let floor = |index| window(&self.bits, index);
        let opens = |side| floor(side) & !floor(side - 1);
        let mut bits = vec![u8::MAX; self.bits.len()];
        let (first, last) = ((line + 1).next_multiple_of(8), 8 * bits.len() - line - 64);
        for index in (first..last).step_by(WINDOW) {
            let stops = !floor(index) | opens(index - line) | opens(index + line);
            bits[index / 8..][..WINDOW / 8].copy_from_slice(&stops.to_le_bytes()[..WINDOW / 8]);
        }
        Board { bits, ..*self }
    }

    /// The steps from `from` to the next set bit. The wall round the grid makes sure of one.
    #[inline]
    fn steps_to_stop(&self, from: Spot) -> u32 {
        let at = self.origin + from.row as isize * self.per_row + from.col as isize * self.per_col;
        let mut steps = 1;
        loop {
            match window(&self.bits, at as usize + steps) {
                0 => steps += WINDOW,
                stops => return steps as u32 + stops.trailing_zeros(),
            }
        }
    }
}

/// Where lines must stop, in half a byte a tile.
#[derive(Default)]
pub(crate) struct StopBits([Board; 4]);

impl Jumps for StopBits {
    fn prepare(grid: &Grid) -> StopBits {
        let [[down, up], [right, left]] = [Dir::Down, Dir::Right].map(|along| {
            let floor = Board::floor(grid, along);
            [floor.stops(), floor.reversed().stops()]
        });
        StopBits([down, right, up, left])
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(|board| board.bits.len()).sum()
    }

    #[inline]
    fn straight(&self, grid: &Grid, from: Spot, heading: &Heading) -> Jump {
        let steps = self.0[heading.dir as usize % 4].steps_to_stop(from);
        let is_turn = grid.is_floor(from.moved(heading, steps).tile);
        Jump { steps: steps - u32::from(!is_turn), is_turn }
    }

    /// One step, since only looking down its straight lines tells whether a tile matters.
    #[inline]
    fn diagonal(&self, grid: &Grid, from: Spot, heading: &Heading) -> Jump {
        let is_floor = |offset| grid.floor_map()[from.tile.index().wrapping_add_signed(offset)];
        let across = heading.cols as isize;
        let is_open =
            is_floor(heading.offset) & is_floor(across) & is_floor(heading.offset - across);
        Jump { steps: u32::from(is_open), is_turn: is_open }
    }
}
