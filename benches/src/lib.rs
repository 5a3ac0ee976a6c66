//! Criterion benchmarks of mazelab.
