//! Breadth-first search, A* and jump point search, as mazelab plugins.

mod bfs;

use mazelab_plugin_api::Plugin;

pub use bfs::bfs;

/// The solvers of this crate.
pub fn plugins() -> Vec<Plugin> {
    vec![bfs()]
}
