//! A workbench for maze and Tower of Hanoi solvers.

mod commands;
mod exit;
mod flags;
mod input;
mod output;
mod progress;
mod registry;
mod show;

use std::process::ExitCode;

use clap::Parser;
pub use mazelab_plugin_api::Registry;
pub use registry::registry;

/// Runs the `mazelab` command line with the solvers of `registry`.
pub fn run(registry: &Registry) -> ExitCode {
    exit::report(commands::Cli::parse().command.run(registry))
}
