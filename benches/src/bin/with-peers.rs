//! The `mazelab` command with the peers registered: what `cargo xtask bench --peers` runs.

fn main() -> std::process::ExitCode {
    mazelab::run(&mazelab_benches::registry_with_peers())
}
