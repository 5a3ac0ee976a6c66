//! Benchmarks: solvers.

fn main() {}
