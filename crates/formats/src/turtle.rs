//! The `turtle` format: `+` wall, blank floor and `S`. Every floor tile on the border is an exit.

use std::io::{self, Write};

use mazelab_grid::Maze;

use crate::write::write_rows;

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    write_rows(maze.grid(), *b"+ ", &[(maze.start_pos(), b'S')], out)
}
