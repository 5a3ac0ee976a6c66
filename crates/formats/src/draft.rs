//! What a reader found in a file, before the ends are settled.

use mazelab_grid::{Grid, Pos};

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

#[derive(Debug)]
pub(crate) struct Draft {
    pub(crate) format: Format,
    pub(crate) grid: Grid,
    pub(crate) look: Look,
    pub(crate) starts: Vec<Marked>,
    pub(crate) goals: Vec<Marked>,
    pub(crate) custom: Custom,
    pub(crate) guesses: Vec<String>,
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
        }
    }
}
