//! Benchmarks: observer.

fn main() {}
