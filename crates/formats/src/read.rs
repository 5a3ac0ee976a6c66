//! Reading one maze.

use std::path::Path;

use mazelab_grid::Maze;

use crate::detect::{self, Content, doubts, ends};
use crate::draft::Draft;
use crate::error::Fault;
use crate::load::Source;
use crate::{Format, Look, ReadError, ReadOptions};

/// A maze, and how its file was understood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// The format that it was in.
    pub format: Format,
    /// A sentence for each guess, with the flag that overrides it. Show them to the user.
    pub guesses: Vec<String>,
    /// How the file drew it.
    pub look: Look,
}

/// Reads the one maze in a file, or on standard input for `-`.
///
/// ```
/// use mazelab_formats::{ReadOptions, read_file};
///
/// let reading = read_file("tests/fixtures/turtle.txt".as_ref(), &ReadOptions::default())?;
/// assert_eq!(reading.format.name(), "turtle");
/// # Ok::<(), mazelab_formats::ReadError>(())
/// ```
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut source = Source::open(path)?;
    let head = source.read_head()?;
    let bytes = source.read_rest(head, options)?;
    read_bytes(&source.name, &bytes, options)
}

/// Reads the one maze in `bytes`. The `name` is only for errors.
///
/// ```
/// use mazelab_formats::{ReadOptions, read_bytes};
///
/// let reading = read_bytes("maze", b"# ###\n#   #\n### #\n", &ReadOptions::default())?;
/// assert_eq!(reading.maze.start_pos().to_string(), "0,1");
/// assert!(reading.guesses[0].contains("from gap to gap"));
/// # Ok::<(), mazelab_formats::ReadError>(())
/// ```
pub fn read_bytes(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let content = Content::of(bytes, options);
    let reading = detect::read(&content, options).and_then(|draft| finish(draft, options));
    reading.map_err(|fault| fault.locate(name, content.text(), 1))
}

/// Settles the ends.
pub(crate) fn finish(draft: Draft, options: &ReadOptions) -> Result<Reading, Fault> {
    let choice = ends::choose(&draft, options)?;
    let ends = ends::place(&draft, &choice)?;
    doubts::weigh(&draft, &ends, options)?;
    let Draft { format, grid, look, mut guesses, .. } = draft;
    guesses.extend(choice.guess);
    let maze = Maze::new(grid, choice.start, choice.goals).expect("the ends were checked");
    Ok(Reading { maze, format, guesses, look })
}
