//! How far `mazelab compare` can be trusted on this machine.
//!
//! `cargo run --release --bin gate-trial` runs the quick suite again and again, compares each
//! run with the one before, and counts the false alarms. Each run also has a solver and its
//! twin, which is 30% slower; it counts how often the twin is caught when it takes the
//! solver's name. With arguments it is the `mazelab` command, with those two added.

use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, fs, io};

use mazelab_grid::{Grid, Moves, Path};
use mazelab_plugin_api::{FindPath, Finder, GaveUp, Observer, Plugin, Query, Watch};

const PAIRS: usize = 20;

/// `bfs`, and then a wait of so many per cent of the time that it took.
#[derive(Default)]
struct Slowed<const PERCENT: u32>(Option<Finder>);

impl<const PERCENT: u32> FindPath for Slowed<PERCENT> {
    fn prepare(&mut self, grid: &Grid, moves: Moves) {
        self.0 = mazelab::registry().get("bfs").and_then(|bfs| bfs.finder(grid, moves));
    }

    fn find(&mut self, query: &Query, _: &mut impl Observer) -> Result<Option<Path>, GaveUp> {
        let started = Instant::now();
        let found = self.0.as_mut().expect("it was prepared").find(query, Watch::Nobody);
        let allowed = started.elapsed() * (100 + PERCENT) / 100;
        while started.elapsed() < allowed {}
        found
    }
}

/// Whether the command says no.
fn fails(line: &str) -> io::Result<bool> {
    let mut command = Command::new(env::current_exe()?);
    match command.args(line.split(' ')).stdout(Stdio::null()).status()?.code() {
        Some(status @ (0 | 1)) => Ok(status == 1),
        _ => Err(io::Error::other(format!("`{line}` went wrong"))),
    }
}

fn main() -> io::Result<ExitCode> {
    if env::args_os().len() > 1 {
        let steady = Plugin::shortest_path::<Slowed<0>>("steady", "bfs, with a look at the clock");
        let slowed = Plugin::shortest_path::<Slowed<30>>("slowed", "the same, 30% slower");
        return Ok(mazelab::run(&mazelab::registry().with(steady).with(slowed)));
    }
    let folder = env::current_exe()?.with_file_name("gate-trial-results");
    fs::create_dir_all(&folder)?;
    env::set_current_dir(folder)?;
    fails("bench -o 0.jsonl")?;
    let (mut false_alarms, mut caught) = (0, 0);
    for (before, run) in (0..PAIRS).zip(1..) {
        fails(&format!("bench -o {run}.jsonl"))?;
        let results = fs::read_to_string(format!("{run}.jsonl"))?;
        let is_kept = |line: &&str| line.contains("mazelab_results") || line.contains("\"slowed\"");
        let twin = String::from_iter(results.split_inclusive('\n').filter(is_kept));
        fs::write(format!("{run}-slowed.jsonl"), twin.replace("\"slowed\"", "\"steady\""))?;
        false_alarms += usize::from(fails(&format!("compare {before}.jsonl {run}.jsonl"))?);
        caught += usize::from(fails(&format!("compare {before}.jsonl {run}-slowed.jsonl"))?);
        println!("{run} pairs: {false_alarms} false alarms, {caught} slowdowns caught");
    }
    Ok(ExitCode::SUCCESS)
}
