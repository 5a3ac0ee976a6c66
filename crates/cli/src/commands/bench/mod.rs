//! `mazelab bench`.

mod cases;
mod shard;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use cases::CaseArgs;
use mazelab_harness::{Bench, Case, Update, Worker, end_all_children};
use mazelab_plugin_api::{Plugin, Registry, Task};
use mazelab_results::{Header, Report, ResultFile, Row, write_line};
use shard::Shard;

use crate::exit::{Exit, print_note, print_warning};
use crate::{flags, output, progress};

/// Validate and time the solvers side by side
#[derive(clap::Args)]
#[command(after_help = "With no files, kinds, sizes or disks it runs a suite.\n\n\
    Examples:\n  mazelab bench maze.txt --task shortest-path -o run.jsonl\n  \
    mazelab bench --kind rooms --size 32 --moves 8 --queries 20 --solver astar --solver jps\n  \
    mazelab bench --disks 10 --disks 16")]
pub(crate) struct Args {
    #[command(flatten)]
    cases: CaseArgs,
    /// Run only the solvers of this task (repeatable)
    #[arg(long, value_parser = flags::task(), help_heading = "Solvers")]
    task: Vec<Task>,
    /// Run only this solver (repeatable)
    #[arg(long, value_name = "NAME", help_heading = "Solvers")]
    solver: Vec<String>,
    /// The limit on one call of a solver [default: 10, less for a suite's hopeless cases]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds, help_heading = "Solvers")]
    timeout: Option<Duration>,
    /// The limit on a solver's memory [default: half of what is free]
    #[arg(long, value_name = "MIB", value_parser = flags::mebibytes, help_heading = "Solvers")]
    max_memory: Option<usize>,
    /// Run only every Nth case, starting from the Ith
    #[arg(long, value_name = "I/N", help_heading = "Cases")]
    shard: Option<Shard>,
    /// Write the rows to this JSON Lines file as they come; `-` prints them, and no table
    #[arg(short, long, value_name = "RESULTS", help_heading = "Output")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: Args, registry: &Registry) -> Result<Exit> {
    let mut bench = Bench::new(args.plugins(registry)?, Worker::this_program()?);
    bench.timeout = args.timeout;
    bench.max_bytes = args.max_memory.unwrap_or(bench.max_bytes);

    let has_chosen_solvers = !(args.task.is_empty() && args.solver.is_empty());
    let (mut cases, all_were_read) = args.cases.gather(has_chosen_solvers)?;
    cases.retain(|case| bench.has_solver_for(case));
    match (cases.is_empty(), all_were_read) {
        (true, true) => bail!(
            "none of these cases is for these solvers\nhelp: `mazelab list` gives each solver's task"
        ),
        (true, false) => return Ok(Exit::BadInput),
        _ => cases = args.shard.unwrap_or(Shard::WHOLE).take(cases),
    }

    let header = args.header(&bench);
    let is_streamed = args.output.as_deref() == Some(Path::new("-"));
    let mut log: Box<dyn Write> = match &args.output {
        None => Box::new(io::sink()),
        Some(_) if is_streamed => Box::new(io::stdout()),
        Some(path) => Box::new(
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?,
        ),
    };
    write_line(&mut log, &header).context("cannot write the results")?;
    let (rows, is_whole) = measure(&bench, cases, &mut log)?;

    let has_fault = rows.iter().any(|row| row.status.is_fault());
    if !is_streamed {
        output::print_styled(Report::of(&[ResultFile::new(header, rows)]).to_text())?;
    }
    if !is_whole {
        print_note("interrupted; the rows so far are kept");
        return Ok(Exit::Interrupted);
    }
    Ok(if all_were_read { Exit::yes_if(!has_fault) } else { Exit::BadInput })
}

impl Args {
    fn plugins(&self, registry: &Registry) -> Result<Vec<Plugin>> {
        let tasks = if self.task.is_empty() { Task::ALL } else { &self.task };
        for name in &self.solver {
            registry.choose(name, tasks)?;
        }
        let is_named =
            |name| self.solver.is_empty() || self.solver.iter().any(|named| named == name);
        let plugins = registry.plugins().iter().copied();
        Ok(plugins
            .filter(|plugin| tasks.contains(&plugin.task()) && is_named(plugin.name()))
            .collect())
    }

    fn header(&self, bench: &Bench) -> Header {
        let mut header = mazelab_harness::header();
        let settings = &mut header.settings;
        settings.suite = self.cases.suite().map(|suite| suite.name().to_owned());
        settings.seed = self.cases.seed.to_string();
        settings.timeout_seconds = bench.timeout.unwrap_or(Bench::DEFAULT_TIMEOUT).as_secs_f64();
        settings.max_memory_bytes = bench.max_bytes as u64;
        settings.shard = self.shard.map(|shard| shard.to_string());
        header
    }
}

/// The rows, and whether they are all of them: Ctrl-C ends the run early.
fn measure(bench: &Bench, cases: Vec<Case>, log: &mut impl Write) -> Result<(Vec<Row>, bool)> {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    // This fails only if the program has a handler already, which is then its own affair.
    let _ = ctrlc::set_handler(|| {
        end_all_children();
        // A second Ctrl-C does not wait for a maze that is still being made or judged.
        if IS_ENDING.swap(true, Ordering::Relaxed) {
            std::process::exit(Exit::Interrupted as i32);
        }
    });
    let bar = progress::bar(cases.len() as u64);
    // One case can take minutes. A redraw a second disturbs no timing.
    bar.enable_steady_tick(Duration::from_secs(1));
    let mut rows = Vec::new();
    let outcome = bench.run(cases, &mut |update| {
        match update {
            Update::Round { case, done, of } => {
                bar.set_length(of as u64);
                bar.set_position(done as u64);
                bar.set_message(case.escape_debug().to_string());
            }
            Update::Warning(warning) => bar.suspend(|| print_warning(warning)),
            Update::Row(row) => {
                write_line(log, row)?;
                rows.push(row.clone());
            }
            _ => {}
        }
        Ok(())
    });
    bar.finish_and_clear();
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok((rows, false)),
        outcome => Ok(outcome.map(|()| (rows, true))?),
    }
}
