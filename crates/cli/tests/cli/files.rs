//! Tests of `info` and `convert`.
