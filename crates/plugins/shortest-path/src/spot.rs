//! Tiles that know their row and column, and directions that know their grid.

use mazelab_grid::{Dir, Grid, Tile};

use crate::cost::{self, DIAGONAL, STRAIGHT};

/// A tile with its row and column, which would otherwise take a division to find.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spot {
    pub(crate) tile: Tile,
    pub(crate) row: i32,
    pub(crate) col: i32,
}

impl Spot {
    pub(crate) fn of(grid: &Grid, tile: Tile) -> Spot {
        let pos = grid.pos(tile);
        Spot { tile, row: pos.row as i32, col: pos.col as i32 }
    }

    #[inline]
    pub(crate) fn moved(self, heading: &Heading, steps: u32) -> Spot {
        let offset = heading.offset * steps as isize;
        Spot {
            tile: Tile::from_index(self.tile.index().wrapping_add_signed(offset)),
            row: self.row + heading.rows * steps as i32,
            col: self.col + heading.cols * steps as i32,
        }
    }

    /// The steps to `other` by four moves with no wall in the way.
    #[inline]
    pub(crate) fn steps_to(self, other: Spot) -> usize {
        (self.row.abs_diff(other.row) + self.col.abs_diff(other.col)) as usize
    }

    /// The shortest way to `other` by eight moves with no wall in the way.
    #[inline]
    pub(crate) fn legs_to(self, other: Spot) -> Legs {
        use Dir::*;
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        let (is_up, is_left) =
            (usize::from(other.row < self.row), usize::from(other.col < self.col));
        Legs {
            diagonal: [[DownRight, DownLeft], [UpRight, UpLeft]][is_up][is_left],
            diagonal_steps: rows.min(cols),
            straight: [[Right, Left][is_left], [Down, Up][is_up]][usize::from(rows > cols)],
            straight_steps: rows.abs_diff(cols),
        }
    }

    /// The cost of getting to `other` by eight moves with no wall in the way.
    #[inline]
    pub(crate) fn span_to(self, other: Spot) -> u64 {
        cost::span(self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }
}

/// A way between two tiles with at most one turn. Either leg may have no steps.
pub(crate) struct Legs {
    pub(crate) diagonal: Dir,
    pub(crate) diagonal_steps: u32,
    pub(crate) straight: Dir,
    pub(crate) straight_steps: u32,
}

/// What one step in a direction does on one grid.
#[derive(Clone, Copy)]
pub(crate) struct Heading {
    pub(crate) dir: Dir,
    pub(crate) rows: i32,
    pub(crate) cols: i32,
    pub(crate) offset: isize,
    pub(crate) cost: u64,
}

impl Heading {
    /// Every heading, in the order of [`Dir::ALL`].
    pub(crate) fn all(grid: &Grid) -> [Heading; 8] {
        Dir::ALL.map(|dir| {
            let (rows, cols) = dir.delta();
            let cost = if dir.is_diagonal() { DIAGONAL } else { STRAIGHT };
            Heading { dir, rows: rows as i32, cols: cols as i32, offset: grid.offset(dir), cost }
        })
    }
}

/// The two straight directions that make up a diagonal one.
#[inline]
pub(crate) fn parts(diagonal: Dir) -> [Dir; 2] {
    [Dir::STRAIGHT[diagonal as usize % 4], Dir::STRAIGHT[(diagonal as usize + 1) % 4]]
}

/// The two sides of a straight direction, each with the diagonal between it and that side.
#[inline]
pub(crate) fn sides(straight: Dir) -> [(Dir, Dir); 2] {
    let turned = |quarters| (straight as usize + quarters) % 4;
    let (ahead, left, right) = (turned(0), turned(1), turned(3));
    [(Dir::ALL[left], Dir::ALL[4 + ahead]), (Dir::ALL[right], Dir::ALL[4 + right])]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagonal_is_the_sum_of_its_parts() {
        let sum = |a: Dir, b: Dir| (a.delta().0 + b.delta().0, a.delta().1 + b.delta().1);
        for straight in Dir::STRAIGHT {
            for (side, diagonal) in sides(straight) {
                let [first, second] = parts(diagonal);
                assert_eq!(sum(straight, side), diagonal.delta());
                assert_eq!(sum(first, second), diagonal.delta());
            }
        }
    }
}
