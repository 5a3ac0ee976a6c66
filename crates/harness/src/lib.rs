//! Runs mazelab's solvers in child processes, judges them and times them.

mod child;
mod memory;

pub use child::{ChildGroup, end_all_children};
pub use memory::default_memory_limit;
