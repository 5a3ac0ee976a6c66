//! The `chars` format: a character for each tile. We write `#`, `.`, `S` and `G`.
//!
//! It is read by [`tiles`](crate::tiles), with the legend that [`walls`](crate::detect::walls) finds.

use std::io::{self, Write};

use mazelab_grid::Maze;

use crate::write::write_rows;

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let mut letters = Vec::from_iter(maze.goal_positions().map(|goal| (goal, b'G')));
    letters.push((maze.start_pos(), b'S'));
    letters.sort_unstable();
    write_rows(maze.grid(), *b"#.", &letters, out)
}
