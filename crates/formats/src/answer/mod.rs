//! Paths as people and programs write them.
