//! mazelab's reference mazes, with their known answers.
