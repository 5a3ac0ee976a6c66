//! Tests of `check` and `stress`.
