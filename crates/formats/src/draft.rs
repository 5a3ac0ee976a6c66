//! What a reader found in a file, before the ends are settled.

use mazelab_grid::{Grid, Pos};

use crate::error::Fault;
use crate::{Format, Look};

/// A tile that the file singles out, and where in its text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marked {
    pub(crate) pos: Pos,
    pub(crate) offset: Option<usize>,
}

/// Where a format puts the ends that a file does not mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Custom {
    /// It has no custom, so they are guessed.
    None,
    /// The file states them all, even if that leaves no goal.
    Stated,
    /// Every floor tile on the border is a goal, the start too.
    Exits,
    /// From the top left cell to the bottom right one.
    Corners,
    /// From the bottom left cell to the centre.
    Centre,
}

/// Something in the file that may mean other ends or other walls than the reader took. It is
/// weighed once the ends are chosen.
#[derive(Debug)]
pub(crate) enum Doubt {
    /// Numbers beside the rows, which may be the ends in an unknown order.
    Numbers { values: Vec<usize>, fault: Fault },
    /// Tiles of no known meaning, which were taken as floor.
    Strange { tiles: Vec<Pos>, may_be_walls: bool, fault: Fault },
}

#[derive(Debug)]
pub(crate) struct Draft {
    pub(crate) format: Format,
    pub(crate) grid: Grid,
    pub(crate) look: Look,
    pub(crate) starts: Vec<Marked>,
    pub(crate) goals: Vec<Marked>,
    pub(crate) custom: Custom,
    pub(crate) guesses: Vec<String>,
    pub(crate) doubts: Vec<Doubt>,
}

impl Draft {
    pub(crate) fn new(format: Format, grid: Grid) -> Draft {
        Draft {
            format,
            grid,
            look: Look::default(),
            starts: Vec::new(),
            goals: Vec::new(),
            custom: Custom::None,
            guesses: Vec::new(),
            doubts: Vec::new(),
        }
    }
}
