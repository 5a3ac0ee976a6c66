//! The one list of solvers.

use mazelab_plugin_api::Registry;

/// The solvers that come with mazelab.
pub fn registry() -> Registry {
    [
        mazelab_dfs_recursive::plugins(),
        mazelab_stack_all_paths::plugins(),
        mazelab_shortest_path::plugins(),
        mazelab_path_count::plugins(),
        mazelab_hanoi_recursive::plugins(),
        mazelab_hanoi_iterative::plugins(),
        mazelab_hanoi_general::plugins(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
