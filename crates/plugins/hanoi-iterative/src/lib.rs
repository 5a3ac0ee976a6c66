//! Tower of Hanoi solutions without recursion, as mazelab plugins.

use mazelab_plugin_api::Plugin;

/// The solvers of this crate.
pub fn plugins() -> Vec<Plugin> {
    Vec::new()
}
