//! The `matrix` format: 0 and 1, packed, spaced, as CSV or as a list. We write 1 for a wall.

use std::io::{self, Write};

use mazelab_grid::Maze;

pub(crate) fn write(maze: &Maze, separator: u8, out: &mut dyn Write) -> io::Result<()> {
    let grid = maze.grid();
    for row in 0..grid.rows() {
        let tiles = grid.row(row).iter().map(|&floor| [if floor { b'0' } else { b'1' }, separator]);
        let mut line = Vec::from_iter(tiles).into_flattened();
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
