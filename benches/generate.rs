//! Benchmarks: generate.

fn main() {}
