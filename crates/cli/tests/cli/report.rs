//! Tests of `report` and `compare`.
