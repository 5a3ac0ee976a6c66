//! Benchmarks: hanoi.

fn main() {}
