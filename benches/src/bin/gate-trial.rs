//! How far `mazelab compare` can be trusted on this machine.
//!
//! `cargo run --release --bin gate-trial` runs the quick suite again and again, compares each
//! run with the one before, and counts the false alarms. After each it makes one solver 30%
//! slower, and counts how often that is caught. With arguments it is the `mazelab` command,
//! with that solver added.

use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, io};

use mazelab_grid::{Grid, Moves, Path};
use mazelab_plugin_api::{FindPath, Finder, GaveUp, Observer, Plugin, Query, Watch};

const PAIRS: usize = 20;
const SLOWDOWN: &str = "GATE_TRIAL_SLOWDOWN";

/// `bfs`, and then a wait of a share of the time that it took.
#[derive(Default)]
struct Slowed(Option<(Finder, f64)>);

impl FindPath for Slowed {
    fn prepare(&mut self, grid: &Grid, moves: Moves) {
        let share = env::var(SLOWDOWN).ok().and_then(|share| share.parse().ok());
        self.0 = mazelab::registry().get("bfs").and_then(|bfs| bfs.finder(grid, moves)).zip(share);
    }

    fn find(&mut self, query: &Query, _: &mut impl Observer) -> Result<Option<Path>, GaveUp> {
        let (bfs, share) = self.0.as_mut().expect("the trial sets the slowdown");
        let started = Instant::now();
        let found = bfs.find(query, Watch::Nobody);
        let allowed = started.elapsed().mul_f64(1.0 + *share);
        while started.elapsed() < allowed {}
        found
    }
}

fn main() -> io::Result<ExitCode> {
    if env::args_os().len() > 1 {
        let slowed = Plugin::shortest_path::<Slowed>("slowed", "bfs, slowed down on request");
        return Ok(mazelab::run(&mazelab::registry().with(slowed)));
    }
    let own = env::current_exe()?;
    let folder = own.with_file_name("gate-trial-results");
    std::fs::create_dir_all(&folder)?;
    // Whether the command says no.
    let fails = |slowdown: &str, line: String| {
        let mut command = Command::new(&own);
        command.args(line.split(' ')).env(SLOWDOWN, slowdown).current_dir(&folder);
        match command.stdout(Stdio::null()).status()?.code() {
            Some(status @ (0 | 1)) => Ok(status == 1),
            _ => Err(io::Error::other(format!("`{line}` went wrong"))),
        }
    };
    fails("0", "bench -o 0.jsonl".to_owned())?;
    let (mut false_alarms, mut caught) = (0, 0);
    for (before, run) in (0..PAIRS).zip(1..) {
        fails("0", format!("bench -o {run}.jsonl"))?;
        fails("0.3", format!("bench --solver slowed -o {run}-slowed.jsonl"))?;
        false_alarms += usize::from(fails("0", format!("compare {before}.jsonl {run}.jsonl"))?);
        caught += usize::from(fails("0", format!("compare {before}.jsonl {run}-slowed.jsonl"))?);
        println!("{run} pairs: {false_alarms} false alarms, {caught} slowdowns caught");
    }
    Ok(ExitCode::SUCCESS)
}
