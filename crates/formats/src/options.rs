//! What the caller knows about a file, so that it need not be guessed.

use crate::{Format, Place};

/// The flags of a command that reads a maze. Whatever is left out, the content decides.
///
/// ```
/// use mazelab_formats::{Place, ReadOptions, read_bytes};
///
/// let mut options = ReadOptions::default();
/// options.wall = Some("0".to_owned());
/// options.start = Some(Place::BottomLeft);
/// let maze = read_bytes("maze.csv", b"0,1,1\n1,1,0\n", &options)?.maze;
/// assert_eq!(maze.start_pos().to_string(), "1,0");
/// # Ok::<(), mazelab_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format.
    pub format: Option<Format>,
    /// The characters that are wall; all others are floor. For an image, `dark` or `light`.
    pub wall: Option<String>,
    /// The start, in place of any that the file marks.
    pub start: Option<Place>,
    /// The goals. If there are any, they replace those that the file marks.
    pub goals: Vec<Place>,
}

impl ReadOptions {
    pub(crate) fn gives_both_ends(&self) -> bool {
        self.start.is_some() && !self.goals.is_empty()
    }
}
