//! Runs mazelab's solvers in child processes, judges them and times them.
