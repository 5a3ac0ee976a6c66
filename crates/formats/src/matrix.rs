//! The `matrix` format: 0 and 1, packed, spaced, as CSV or as a list. We write 1 for a wall.

use std::io::{self, Write};

use mazelab_grid::Maze;

use crate::detect::walls::is_mark;
use crate::sheet::Sheet;

/// Whether the sheet is mostly both digits, or one of them and nothing else but marks.
pub(crate) fn fits(sheet: &Sheet<'_>) -> bool {
    let is_digit = |symbol| matches!(symbol, b'0' | b'1');
    let digits = sheet.count_all(is_digit);
    if sheet.has(b'0') && sheet.has(b'1') {
        return 2 * digits > sheet.count_all(|_| true);
    }
    digits > 0 && sheet.symbols().all(|symbol| is_digit(symbol) || is_mark(symbol))
}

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
