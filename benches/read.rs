//! Benchmarks: read.

fn main() {}
