//! The Tower of Hanoi from any position, by any rule and on more pegs, as a mazelab plugin.

use mazelab_plugin_api::Plugin;

/// The solvers of this crate.
pub fn plugins() -> Vec<Plugin> {
    Vec::new()
}
