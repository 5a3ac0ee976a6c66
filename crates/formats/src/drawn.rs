//! The `drawn` format: thin walls between cells that are several characters wide.

use std::io::{self, Write};

use mazelab_grid::{Maze, Pos};

pub(crate) fn write(maze: &Maze, post: char, out: &mut dyn Write) -> io::Result<()> {
    let grid = maze.grid();
    for row in 0..grid.rows() {
        let mut line = String::new();
        for col in 0..grid.cols() {
            let tile = grid.tile(Pos::new(row, col));
            let letter = match (grid.is_floor(tile), row % 2, col % 2) {
                (false, 0, 0) => post,
                (false, 0, _) => '-',
                (false, _, _) => '|',
                _ if tile == maze.start() => 'S',
                _ if maze.ends().is_goal(tile) => 'G',
                _ => ' ',
            };
            let side = (col % 2 == 1).then_some(if letter == '-' { '-' } else { ' ' });
            line.extend([side, Some(letter), side].into_iter().flatten());
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}
