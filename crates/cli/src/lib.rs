//! A workbench for maze and Tower of Hanoi solvers: is this solver right, which variant is
//! faster, and what input breaks it?
//!
//! This crate is the `mazelab` command. As a library it lets a program of your own be that
//! command, with your solvers beside the ones that come with it:
//!
//! ```
//! use mazelab::grid::Path;
//! use mazelab::plugin::{FindPath, GaveUp, Observer, Plugin, Query};
//!
//! #[derive(Default)]
//! struct Pessimist;
//!
//! impl FindPath for Pessimist {
//!     fn find(&mut self, _: &Query, _: &mut impl Observer) -> Result<Option<Path>, GaveUp> {
//!         Ok(None)
//!     }
//! }
//!
//! let plugin = Plugin::any_path::<Pessimist>("pessimist", "Says that there is no path");
//! let registry = mazelab::registry().with(plugin);
//! // In `main`, `mazelab::run(&registry)` takes the process's own arguments.
//! let status = mazelab::run_with(&registry, ["list"]);
//! assert_eq!(status, std::process::ExitCode::SUCCESS);
//! ```

mod commands;
mod encoding;
mod exit;
mod flags;
mod input;
mod output;
mod progress;
mod registry;
mod show;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
pub use mazelab_grid as grid;
pub use mazelab_hanoi as hanoi;
pub use mazelab_plugin_api as plugin;
pub use registry::registry;

/// Runs the `mazelab` command on this process's arguments, with the solvers of `registry`.
///
/// Call it first thing in `main`: `bench` and `check` start this same program again, and
/// expect it to come straight here.
pub fn run(registry: &plugin::Registry) -> ExitCode {
    run_with(registry, std::env::args_os().skip(1))
}

/// [`run`] on other arguments, which leave out the program's name. For `bench` and `check`,
/// the program must still pass on to [`run`] any arguments that are not its own.
pub fn run_with(
    registry: &plugin::Registry,
    args: impl IntoIterator<Item = impl Into<OsString>>,
) -> ExitCode {
    mazelab_harness::serve_if_worker(registry);
    let line = [OsString::from("mazelab")].into_iter().chain(args.into_iter().map(Into::into));
    match commands::Cli::try_parse_from(line) {
        Ok(cli) => exit::report(cli.command.run(registry)),
        Err(usage) => {
            // Help and the version come this way too. A closed pipe is no error.
            let _ = usage.print();
            ExitCode::from(usage.exit_code() as u8)
        }
    }
}
