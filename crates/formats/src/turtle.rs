//! The `turtle` format: `+` wall, blank floor and `S`. Every floor tile on the border is an exit.

use std::io::{self, Write};

use mazelab_grid::Maze;

use crate::Format;
use crate::draft::{Custom, Draft};
use crate::write::write_rows;

/// Gives a maze of tiles the turtle's exits and the turtle's way of drawing a path.
pub(crate) fn adopt(draft: Draft) -> Draft {
    let look = draft.look.with_marks_covering_ends();
    Draft { format: Format::Turtle, custom: Custom::Exits, look, ..draft }
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    write_rows(maze.grid(), *b"+ ", &[(maze.start_pos(), b'S')], out)
}
