//! Tests of the `hanoi` commands.
