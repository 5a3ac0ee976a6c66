//! How many cells a maze has each way.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use mazelab_grid::{Grid, Pos};

use crate::RecipeError;

/// A width and a height in cells. The maze has 2H+1 rows of 2W+1 tiles.
///
/// ```
/// use mazelab_generator::Size;
///
/// assert_eq!("30x20".parse(), Ok(Size { width: 30, height: 20 }));
/// assert_eq!("8".parse(), Ok(Size::square(8)));
/// assert!("5x0".parse::<Size>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Cells in a row.
    pub width: usize,
    /// Cells in a column.
    pub height: usize,
}

impl Size {
    const LARGEST_SQUARE: Size = Size::square((Grid::MAX_TILES.isqrt() - 1) / 2);

    /// `side` cells each way.
    pub const fn square(side: usize) -> Size {
        Size { width: side, height: side }
    }

    /// The height in tiles.
    pub const fn rows(self) -> usize {
        self.height.saturating_mul(2).saturating_add(1)
    }

    /// The width in tiles.
    pub const fn cols(self) -> usize {
        self.width.saturating_mul(2).saturating_add(1)
    }

    /// The walls between cells that a perfect maze leaves closed: the most loops it can be given.
    pub const fn most_loops(self) -> usize {
        self.width.saturating_sub(1).saturating_mul(self.height.saturating_sub(1))
    }

    pub(crate) fn check(self) -> Result<(), RecipeError> {
        if self.width == 0 || self.height == 0 {
            return Err(RecipeError::Empty);
        }
        Grid::check_size(self.rows(), self.cols())
            .map_err(|_| RecipeError::TooLarge { largest: self.cut_to_the_limit() })
    }

    /// The largest size that keeps the shorter side, or the largest square if none can.
    fn cut_to_the_limit(self) -> Size {
        let cells_beside = |tiles| (Grid::MAX_TILES / tiles - 1) / 2;
        if self.width.min(self.height) > Size::LARGEST_SQUARE.width {
            Size::LARGEST_SQUARE
        } else if self.width > self.height {
            Size { width: cells_beside(self.rows()), ..self }
        } else {
            Size { height: cells_beside(self.cols()), ..self }
        }
    }

    /// The tiles of the top left and the bottom right cell.
    pub(crate) fn corners(self) -> (Pos, Pos) {
        (cell_pos(0, 0), cell_pos(self.height - 1, self.width - 1))
    }

    /// A grid of this size, all wall. The size must have passed [`Size::check`].
    pub(crate) fn walled(self) -> Grid {
        Grid::walled(self.rows(), self.cols()).expect("the size was checked")
    }

    /// A grid with a border of wall. `is_floor` is asked about the rest, in reading order.
    pub(crate) fn bordered(self, mut is_floor: impl FnMut(Pos) -> bool) -> Grid {
        let mut grid = self.walled();
        for row in 1..self.rows() - 1 {
            for (col, floor) in (1..).zip(&mut grid.row_mut(row)[1..self.cols() - 1]) {
                *floor = is_floor(Pos::new(row, col));
            }
        }
        grid
    }
}

/// The tile of the cell in `row` and `col`.
pub(crate) fn cell_pos(row: usize, col: usize) -> Pos {
    Pos::new(2 * row + 1, 2 * col + 1)
}

/// `WxH`, or one number for a square. A size that no maze can have is refused.
impl FromStr for Size {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Size, RecipeError> {
        let side = |digits: &str| match digits.parse::<usize>() {
            Ok(cells) => Ok(cells),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
            Err(_) => Err(RecipeError::NotASize),
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let size = Size { width: side(width)?, height: side(height)? };
        size.check().map(|()| size)
    }
}

/// `WxH`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_offered_in_place_of_too_large_a_one_is_the_largest_that_fits() {
        for text in ["16384", "100000x100000", "99999999999999999999", "9x99999999", "999999999x1"]
        {
            let Err(RecipeError::TooLarge { largest }) = text.parse::<Size>() else {
                panic!("{text} was not refused as too large");
            };
            assert_eq!(largest.check(), Ok(()));
            let Size { width, height } = largest;
            let longer = Size {
                width: width + usize::from(width >= height),
                height: height + usize::from(height >= width),
            };
            assert!(longer.check().is_err(), "{longer} fits too");
        }
    }

    #[test]
    fn anything_but_one_or_two_numbers_is_no_size() {
        for text in ["", "x", "5x", "-3", "2.5", "3x4x5", "3,4"] {
            assert_eq!(text.parse::<Size>(), Err(RecipeError::NotASize), "{text}");
        }
    }
}
