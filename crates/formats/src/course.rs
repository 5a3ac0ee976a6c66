//! The `course` format: `+`, `-` and `|` walls, a character for each tile, often under a line
//! `WIDTH HEIGHT` in cells.

use std::io::{self, Write};

use mazelab_grid::Maze;

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let grid = maze.grid();
    writeln!(out, "{} {}", grid.cols() / 2, grid.rows() / 2)?;
    for row in 0..grid.rows() {
        let walls = if row % 2 == 0 { b"+-" } else { b"| " };
        let tile = |(col, &floor): (usize, &bool)| if floor { b' ' } else { walls[col % 2] };
        out.write_all(&Vec::from_iter(grid.row(row).iter().enumerate().map(tile).chain([b'\n'])))?;
    }
    Ok(())
}
