//! Maze files and written answers, in and out of mazelab.

pub mod answer;
pub mod move_list;
