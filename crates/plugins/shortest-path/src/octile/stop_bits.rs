//! Finding jump points a machine word of tiles at a time.
//!
//! For each straight direction the grid is laid out as one string of bits in which a step
//! that way is a step to the next bit. A bit is set where a line must stop, at a wall or a
//! jump point, so a jump is one load and a count of trailing zeros. Scanning by blocks
//! is Harabor and Grastien's idea. Marking the jump points ahead takes one pass over the grid.

use mazelab_grid::{Dir, Grid};

use super::jumping::{Jump, Jumps};
use crate::spot::{Heading, Spot, parts};

/// The bits that one load of 8 bytes is sure to hold, from any bit on.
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

    #[inline]
    fn line(&self, from: Spot, heading: &Heading) -> Line<'_> {
        let next = self.origin + self.bits_in(from.row, from.col) + 1;
        Line { bits: &self.bits, next: next as usize, offset: heading.offset }
    }

    #[inline]
    fn bits_in(&self, rows: i32, cols: i32) -> isize {
        rows as isize * self.per_row + cols as isize * self.per_col
    }
}

/// The stops that lie ahead of one tile in one direction.
struct Line<'a> {
    bits: &'a [u8],
    /// The bit of the tile one step ahead.
    next: usize,
    offset: isize,
}

impl Line<'_> {
    /// The wall round the grid makes sure that the scan ends.
    #[inline(always)]
    fn jump(&self, floor: &[bool], from: usize) -> Jump {
        let mut clear = 0;
        let mut stops = window(self.bits, self.next);
        while stops == 0 {
            clear += WINDOW;
            stops = window(self.bits, self.next + clear);
        }
        clear += stops.trailing_zeros() as usize;
        let is_turn = floor[from.wrapping_add_signed(self.offset * (clear as isize + 1))];
        Jump { steps: clear as u32 + u32::from(is_turn), is_turn }
    }
}

/// Where lines must stop, in half a byte a tile.
#[derive(Default)]
pub(crate) struct StopBits([Board; 4]);

impl Jumps for StopBits {
    const BITS_A_TILE: usize = 6;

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
        self.board(heading.dir).line(from, heading).jump(grid.floor_map(), from.tile.index())
    }

    #[inline(always)]
    fn diagonal(
        &self,
        grid: &Grid,
        from: Spot,
        headings: &[Heading; 8],
        dir: Dir,
    ) -> Option<(u32, [Jump; 2])> {
        let (floor, diagonal) = (grid.floor_map(), &headings[dir as usize]);
        let line_and_stride = |part: Dir| {
            let board = self.board(part);
            (
                board.line(from, &headings[part as usize]),
                board.bits_in(diagonal.rows, diagonal.cols),
            )
        };
        let (mut first, first_stride) = line_and_stride(parts(dir)[0]);
        let (mut second, second_stride) = line_and_stride(parts(dir)[1]);
        let (mut at, mut steps) = (from.tile.index(), 0);
        let is_floor = |from: usize, offset| floor[from.wrapping_add_signed(offset)];
        let mut has_room = is_floor(at, first.offset) & is_floor(at, second.offset);
        while has_room & is_floor(at, diagonal.offset) {
            (at, steps) = (at.wrapping_add_signed(diagonal.offset), steps + 1);
            first.next = first.next.wrapping_add_signed(first_stride);
            second.next = second.next.wrapping_add_signed(second_stride);
            let jumps = [first.jump(floor, at), second.jump(floor, at)];
            if jumps[0].is_turn | jumps[1].is_turn {
                return Some((steps, jumps));
            }
            has_room = (jumps[0].steps != 0) & (jumps[1].steps != 0);
        }
        None
    }
}

impl StopBits {
    #[inline]
    fn board(&self, straight: Dir) -> &Board {
        &self.0[straight as usize % 4]
    }
}
