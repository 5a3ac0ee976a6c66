//! `mazelab count`.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use mazelab_path_count::count_shortest;
use mazelab_plugin_api::{Budget, Limit, Query, Registry, Task, Watch};

use crate::exit::{Exit, print_error};
use crate::input::MazeArgs;
use crate::{flags, output};

/// What the program takes before it counts anything.
const OVERHEAD_BYTES: usize = 8 << 20;

/// Count the paths through a maze exactly, without listing them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazelab count maze.txt
  mazelab count maze.txt --shortest --json
  mazelab count maze.txt --timeout 10 --max-memory 512")]
pub(crate) struct Args {
    #[command(flatten)]
    maze: MazeArgs,

    /// Count only the shortest paths
    #[arg(long)]
    shortest: bool,

    /// A solver of the count-paths task; `mazelab list` shows them
    #[arg(
        long,
        value_name = "NAME",
        default_value = "count-frontier",
        conflicts_with = "shortest"
    )]
    solver: String,

    /// Give up after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    timeout: Option<Duration>,

    /// Give up rather than take more memory than this [default: half of what is free]
    #[arg(long, value_name = "MIB", value_parser = flags::mebibytes)]
    max_memory: Option<usize>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args, registry: &Registry) -> Result<Exit> {
    let plugin = registry.choose(&args.solver, &[Task::CountPaths])?;
    let maze = args.maze.read()?.maze;
    let max_memory = args.max_memory.unwrap_or_else(mazelab_harness::default_memory_limit);
    // The allocator holds on to some of what a count has freed, so an eighth is kept back too.
    let overhead = (OVERHEAD_BYTES + max_memory / 8).min(max_memory / 2);
    let taken = size_of_val(maze.grid().floor_map()) + overhead;
    let budget = Budget::with_memory(max_memory.saturating_sub(taken));

    let query = Query::of(&maze).with_budget(&budget);
    let spinner = ProgressBar::new_spinner().with_message("counting");
    spinner.enable_steady_tick(Duration::from_millis(100));
    let outcome = with_timeout(args.timeout, &budget, || {
        if args.shortest {
            count_shortest(&query)
        } else {
            plugin.counter().expect("it was chosen for this task").count(&query, Watch::Nobody)
        }
    });
    spinner.finish_and_clear();

    let count = match outcome {
        Ok(count) => count.to_string(),
        Err(gave_up) => {
            print_error(format_args!("{gave_up}\n{}", advice(&args, gave_up.limit(), max_memory)));
            return Ok(Exit::GaveUp);
        }
    };
    if args.json {
        output::print_json(&serde_json::json!({ "count": count, "shortest": args.shortest }))?;
    } else {
        output::write_to(None, |out| Ok(writeln!(out, "{count}")?))?;
    }
    Ok(Exit::yes_if(count != "0"))
}

/// Runs `work`, and stops `budget` if it has not returned in time.
fn with_timeout<T>(timeout: Option<Duration>, budget: &Budget, work: impl FnOnce() -> T) -> T {
    let Some(timeout) = timeout else { return work() };
    thread::scope(|scope| {
        // Dropping the sender, on return or in a panic, sends the watchdog home.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) {
                budget.stop();
            }
        });
        work()
    })
}

fn advice(args: &Args, limit: Limit, max_memory: usize) -> String {
    let mut advice = match limit {
        Limit::Time => "help: pass a longer --timeout, or none".to_owned(),
        Limit::Memory => {
            format!("help: the limit was {} MiB; --max-memory sets it", max_memory >> 20)
        }
    };
    if !args.shortest {
        advice += "\nhelp: each junction more across the maze about triples the work; at any \
                   width, --shortest counts the shortest paths and `mazelab paths --limit N` \
                   lists the first N";
    }
    advice
}
