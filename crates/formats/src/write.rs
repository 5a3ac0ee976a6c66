//! Saving a maze, with a promise that the file reads back to it.
//!
//! Where a format may lose something, the text is read back before it is handed over. So the
//! warnings and refusals come from the reader itself, and cannot drift away from it.

use std::io::{self, Write};

use mazelab_grid::{Grid, Maze, Pos};

use crate::{Format, Place, ReadOptions, read_bytes};
use crate::{chars, course, drawn, image, json, judge, matrix, movingai, turtle};

/// A maze could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot hold these walls. Nothing was written.
    #[error(
        "the format {format} cannot hold this maze: {reason}\nhelp: chars and json hold any walls"
    )]
    Unfit {
        /// The format that was asked for.
        format: Format,
        /// Why not.
        reason: &'static str,
    },
    /// The output failed.
    #[error("cannot write the maze")]
    Io(#[from] io::Error),
}

/// Writes `maze` in `format`. Returns a warning if the file will read back to this maze only
/// with flags, and names them.
///
/// ```
/// use mazelab_formats::{Format, write};
/// use mazelab_grid::Maze;
///
/// let mut text = Vec::new();
/// let warnings = write(&Maze::sketch(&["#####", "#G.S#", "#####"]), Format::Course, &mut text)?;
/// assert_eq!(text, b"2 1\n+-+-+\n|   |\n+-+-+\n");
/// assert!(warnings[0].ends_with("--start 1,3 --goal 1,1"));
/// # Ok::<(), mazelab_formats::WriteError>(())
/// ```
pub fn write(maze: &Maze, format: Format, out: &mut dyn Write) -> Result<Vec<String>, WriteError> {
    if format.needs_cells() && !maze.grid().is_cell_maze() {
        let reason = "it needs thin walls between cells, with floor at every odd row and column \
                      and a post at every even one";
        return Err(WriteError::Unfit { format, reason });
    }
    let encode = |out: &mut dyn Write| match format {
        Format::Turtle => turtle::write(maze, out),
        Format::Course => course::write(maze, out),
        Format::Chars => chars::write(maze, out),
        Format::Judge => judge::write(maze, out),
        Format::Json => json::write(maze, out),
        Format::Matrix => matrix::write(maze, b' ', out),
        Format::Drawn => drawn::write(maze, '+', out),
        Format::Micromouse => drawn::write(maze, 'o', out),
        Format::MovingAi => movingai::write(maze, out),
        Format::Image => image::write(maze, out),
    };
    let loses_nothing = match format {
        Format::Json => true,
        Format::Judge => maze.goals().len() == 1,
        Format::Chars => !maze.goals().is_empty() && !maze.ends().is_goal(maze.start()),
        _ => false,
    };
    if loses_nothing {
        encode(out)?;
        return Ok(Vec::new());
    }
    write_checked(maze, format, encode, out)
}

/// [`write()`] in [`Format::Matrix`], with commas between the digits in place of blanks.
///
/// ```
/// let mut text = Vec::new();
/// mazelab_formats::write_csv(&mazelab_grid::Maze::sketch(&["S.#", "#.G"]), &mut text)?;
/// assert_eq!(text, b"0,0,1\n1,0,0\n");
/// # Ok::<(), mazelab_formats::WriteError>(())
/// ```
pub fn write_csv(maze: &Maze, out: &mut dyn Write) -> Result<Vec<String>, WriteError> {
    write_checked(maze, Format::Matrix, |out| matrix::write(maze, b',', out), out)
}

fn write_checked(
    maze: &Maze,
    format: Format,
    encode: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    out: &mut dyn Write,
) -> Result<Vec<String>, WriteError> {
    let mut bytes = Vec::new();
    encode(&mut bytes)?;
    let warning = read_back(maze, format, &bytes)?;
    out.write_all(&bytes)?;
    Ok(Vec::from_iter(warning))
}

/// The warning, if `bytes` give back `maze` only with flags.
fn read_back(maze: &Maze, format: Format, bytes: &[u8]) -> Result<Option<String>, WriteError> {
    let read = |options: &ReadOptions| read_bytes("", bytes, options).ok().map(|back| back.maze);
    let has_the_walls = |back: &Maze| back.grid() == maze.grid();
    if read(&ReadOptions::default()).as_ref() == Some(maze) {
        return Ok(None);
    }
    let mut options = ReadOptions {
        start: Some(maze.start_pos().into()),
        goals: goal_places(maze),
        ..ReadOptions::default()
    };
    let back = read(&options).filter(has_the_walls).or_else(|| {
        options.format = Some(format);
        options.wall = (format == Format::Matrix).then(|| "1".to_owned());
        read(&options).filter(has_the_walls)
    });
    let reason = "rows and columns of bare floor at its edge would be lost as blanks";
    if back.ok_or(WriteError::Unfit { format, reason })? != *maze {
        return Ok(Some(format!("the format {format} cannot say that this maze has no goal")));
    }
    let flags = (options.format.iter().map(|format| format!(" --format {format}")))
        .chain(options.wall.iter().map(|wall| format!(" --wall {wall}")))
        .chain(options.start.iter().map(|start| format!(" --start {start}")))
        .chain(options.goals.iter().map(|goal| format!(" --goal {goal}")));
    let flags = String::from_iter(flags);
    Ok(Some(format!(
        "the format {format} does not hold all of this maze; read it back with{flags}"
    )))
}

/// The goals in as few flags as will do.
fn goal_places(maze: &Maze) -> Vec<Place> {
    let goals = Vec::from_iter(maze.goal_positions());
    let mut exits = Place::Border.find(maze.grid());
    exits.retain(|&exit| exit != maze.start_pos());
    if goals.is_empty() || (goals.len() > 1 && goals == exits) {
        return vec![Place::Border];
    }
    goals.into_iter().map(Place::At).collect()
}

/// Writes a line of one byte a tile for each row. `letters` go over the tiles that they name,
/// and must be in reading order.
pub(crate) fn write_rows(
    grid: &Grid,
    [wall, floor]: [u8; 2],
    letters: &[(Pos, u8)],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut letters = letters.iter().peekable();
    let mut line = Vec::with_capacity(grid.cols() + 1);
    for row in 0..grid.rows() {
        line.clear();
        line.extend(grid.row(row).iter().map(|&is_floor| if is_floor { floor } else { wall }));
        while let Some(&(pos, letter)) = letters.next_if(|(pos, _)| pos.row == row) {
            line[pos.col] = letter;
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
