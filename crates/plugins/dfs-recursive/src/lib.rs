//! The turtle's recursive maze search, as a mazelab plugin.

use mazelab_plugin_api::Plugin;

/// The solvers of this crate.
pub fn plugins() -> Vec<Plugin> {
    Vec::new()
}
