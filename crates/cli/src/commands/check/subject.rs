//! Running the program or the plugin under test, and leaving nothing behind.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, anyhow};
use mazelab_check::{Check, Orphans, Program, Progress, Verdict};
use mazelab_grid::Moves;
use mazelab_plugin_api::Plugin;

use super::Args;
use crate::exit::Exit;
use crate::{output, progress};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn put_to(check: &Check, args: &Args, moves: Moves) -> Result<Verdict> {
    // With no more children to be had, the check soon ends, and is cleaned up as any other.
    // If a handler is there already, Ctrl-C is its owner's business.
    let _ = ctrlc::set_handler(|| {
        IS_INTERRUPTED.store(true, Ordering::SeqCst);
        mazelab_harness::end_all_children();
    });
    let scratch = tempfile::Builder::new().prefix("mazelab-check-").tempdir();
    let scratch = scratch.context("cannot make a temporary folder")?;
    let program = match &args.solver {
        Some(name) => {
            let words = ["check", "--serve", "--solver", name, "--moves", &moves.to_string()];
            Program::new(std::env::current_exe()?, words, scratch.path())
        }
        None => Program::new(&args.program[0], &args.program[1..], scratch.path()),
    };
    let orphans = Orphans::adopt();
    let bar = progress::counter("cases passed");
    let verdict = check.run(&program, &|step| match step {
        Progress::Passed(cases) => bar.set_position(cases as u64),
        Progress::Shrunk(rows, cols) => {
            bar.set_message(format!("cases passed; a failure shrunk to {rows} x {cols}"))
        }
        _ => {}
    });
    bar.finish_and_clear();
    orphans.end();
    drop(scratch);
    if IS_INTERRUPTED.load(Ordering::SeqCst) {
        std::process::exit(Exit::Interrupted as i32);
    }
    Ok(verdict?)
}

/// The other end of [`put_to`] for a plugin.
pub(super) fn serve(plugin: &Plugin, moves: Moves) -> Result<Exit> {
    let (input, mut out) = (io::read_to_string(io::stdin())?, output::stdout());
    mazelab_check::serve(plugin, moves, &input, &mut out).map_err(|error| anyhow!(error))?;
    out.flush()?;
    Ok(Exit::Yes)
}
