//! What the benchmarks share.

use mazelab::plugin::Registry;

/// Our solvers, and other people's crates behind the same traits.
pub fn registry_with_peers() -> Registry {
    mazelab_peers::plugins().into_iter().fold(mazelab::registry(), Registry::with)
}
