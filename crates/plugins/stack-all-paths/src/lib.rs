//! Maze searches on an explicit stack, as mazelab plugins: for one path, for all paths,
//! and for their number by visiting each.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use mazelab_grid::{Maze, Path};
//! use mazelab_plugin_api::{Query, Watch};
//!
//! let maze = Maze::sketch(&["S.",
//!                           ".G"]);
//! let mut paths = Vec::new();
//! let mut lister = mazelab_stack_all_paths::stack_all_paths().lister(maze.grid()).unwrap();
//! let mut keep = |moves: &[_]| {
//!     paths.push(Path::from(moves.to_vec()).to_string());
//!     ControlFlow::Continue(())
//! };
//! lister.list(&Query::of(&maze), &mut keep, Watch::Nobody)?;
//! assert_eq!(paths, ["DR", "RD"]);
//! # Ok::<(), mazelab_plugin_api::GaveUp>(())
//! ```

mod backtrack;
mod dfs_stack;
mod enumerate;
mod marks;
mod pruned;

pub use backtrack::{stack_all_paths, stack_restart};
pub use dfs_stack::dfs_stack;
pub use enumerate::{count_enumerate, count_parallel};
pub use pruned::stack_pruned;
