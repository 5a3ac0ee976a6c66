//! Other people's path-finding crates behind mazelab's traits.

use mazelab_plugin_api::Plugin;

/// The solvers of this crate.
pub fn plugins() -> Vec<Plugin> {
    Vec::new()
}
