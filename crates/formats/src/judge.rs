//! The `judge` format: `ROWS COLS`, then the row and column of the start and of the goal, then
//! the rows in `#` and `.`.

use std::io::{self, Write};

use mazelab_grid::Maze;

use crate::write::write_rows;

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    let (grid, start) = (maze.grid(), maze.start_pos());
    let goal = maze.goal_positions().next().unwrap_or(start);
    writeln!(out, "{} {}", grid.rows(), grid.cols())?;
    writeln!(out, "{} {} {} {}", start.row, start.col, goal.row, goal.col)?;
    write_rows(grid, *b"#.", &[], out)
}
