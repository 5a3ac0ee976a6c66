//! `mazelab paths`.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use mazelab_formats::Reading;
use mazelab_grid::{Dir, Grid};
use mazelab_plugin_api::{Event, Plugin, Registry, Task};

use crate::exit::{Exit, print_note};
use crate::input::MazeArgs;
use crate::show::ShowArgs;
use crate::show::job::{Job, Listener, no_if_wrong};
use crate::show::picture::title_of;
use crate::show::text::{PathPrinter, write_event};
use crate::{flags, output, progress};

/// The solver that never stalls, and the one that is taught.
const PRUNED: &str = "stack-pruned";
const TAUGHT: &str = "stack-all-paths";

/// List every path through a maze
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazelab paths maze.txt --limit 3
  mazelab paths maze.txt --max-steps 21 --style moves
  mazelab paths maze.txt --style none --json
  mazelab paths maze.txt --limit 1 --trace
  mazelab paths maze.txt --limit 20 --style none -o paths.html")]
pub(crate) struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    /// The solver; repeat it to compare several [default: stack-pruned, or stack-all-paths with
    /// --trace]
    #[arg(long, value_name = "NAME")]
    solver: Vec<String>,
    /// Stop after this many paths
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Keep only the paths of at most this many steps
    #[arg(long, value_name = "N")]
    max_steps: Option<usize>,
    /// How to print each path
    #[arg(long, value_enum, default_value = "maze")]
    style: Style,
    /// Also print each PUSH and POP of the stack
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Give up when the solver needs more memory [default: half of what is free]
    #[arg(long, value_name = "MIB", value_parser = flags::mebibytes)]
    max_memory: Option<usize>,
    #[command(flatten)]
    show: ShowArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    /// The maze with the path marked
    Maze,
    /// A line of the letters U, D, L and R
    Moves,
    /// Not at all: only their number
    None,
}

pub(crate) fn run(args: Args, registry: &Registry) -> Result<Exit> {
    no_if_wrong(list(&args, registry))
}

fn list(args: &Args, registry: &Registry) -> Result<Exit> {
    let names = match &args.solver[..] {
        [] => vec![if args.trace { TAUGHT } else { PRUNED }],
        names => names.iter().map(String::as_str).collect(),
    };
    let plugins = names.iter().map(|name| registry.choose(name, &[Task::AllPaths]));
    let plugins = plugins.collect::<Result<Vec<_>, _>>()?;
    ensure!(!args.json || plugins.len() == 1, "--json is for one solver\nhelp: give --solver once");
    let reading = args.maze.read()?;
    let job = Job::new(&reading.maze, args.max_memory);
    let job = Job { max_steps: args.max_steps, limit: args.limit, ..job };
    args.show.maze(&title_of(&args.maze.file), &job, &plugins)?;
    let mut all_found = true;
    for plugin in plugins {
        // Looking for one more path could stall the chosen solver, so the pruned one looks.
        let is_cut = |count| {
            args.limit == Some(count)
                && registry.get(PRUNED).is_none_or(|pruned| job.may_have_more(pruned, count))
        };
        all_found &= print_run(args, &reading, &job, plugin, is_cut)? > 0;
    }
    Ok(Exit::yes_if(all_found))
}

/// Says how many paths were listed.
fn print_run(
    args: &Args,
    reading: &Reading,
    job: &Job,
    plugin: &Plugin,
    is_cut: impl Fn(u64) -> bool,
) -> Result<u64> {
    let mut printer = Printer::new(args, reading, output::stdout());
    if args.json {
        write!(printer.out, "{{\"solver\":{},", serde_json::Value::from(plugin.name()))?;
    }
    let has_json_list = matches!(printer.form, Form::JsonString);
    if has_json_list {
        write!(printer.out, "\"paths\":[")?;
    }
    let listed = job.list(plugin, &mut printer);
    let Printer { mut out, count, progress, .. } = printer;
    progress.inspect(ProgressBar::finish_and_clear);
    let is_cut = listed.is_ok() && is_cut(count);
    if args.json {
        // Even a listing that failed halfway leaves one whole object.
        let is_complete = listed.is_ok() && !is_cut && plugin.is_complete();
        let end_of_list = if has_json_list { "]," } else { "" };
        writeln!(out, "{end_of_list}\"count\":\"{count}\",\"complete\":{is_complete}}}")?;
    } else if listed.is_ok() {
        writeln!(out, "Paths: {count}")?;
    }
    out.flush()?;
    if is_cut && !args.json {
        print_note(format_args!("stopped at --limit {count}; there are more paths"));
    } else if !plugin.is_complete() && !args.json {
        print_note(format_args!("`{}` misses paths by design", plugin.name()));
    }
    listed
}

enum Form<'a> {
    Maze(PathPrinter<'a>),
    Line,
    JsonString,
    Nothing,
}

struct Printer<'a, W> {
    grid: &'a Grid,
    out: W,
    form: Form<'a>,
    is_tracing: bool,
    is_terminal: bool,
    count: u64,
    letters: Vec<u8>,
    flushed_at: Instant,
    progress: Option<ProgressBar>,
}

impl<'a, W: Write> Printer<'a, W> {
    fn new(args: &Args, reading: &'a Reading, out: W) -> Self {
        let form = match args.style {
            Style::None => Form::Nothing,
            _ if args.json => Form::JsonString,
            Style::Moves => Form::Line,
            Style::Maze => Form::Maze(PathPrinter::new(reading, output::wants_colour())),
        };
        // Paths that scroll by are progress enough, and a counter would break their lines.
        let is_terminal = io::stdout().is_terminal();
        let is_scrolling = is_terminal && (args.trace || args.style != Style::None);
        let progress =
            (io::stderr().is_terminal() && !is_scrolling).then(|| progress::counter("paths"));
        progress.iter().for_each(|counter| counter.enable_steady_tick(Duration::from_millis(200)));
        Printer {
            grid: reading.maze.grid(),
            out,
            form,
            is_tracing: args.trace,
            is_terminal,
            count: 0,
            letters: Vec::new(),
            flushed_at: Instant::now(),
            progress,
        }
    }

    fn write_letters(&mut self, before: &[u8], moves: &[Dir], after: u8) -> io::Result<()> {
        self.letters.clear();
        self.letters.extend_from_slice(before);
        self.letters.extend(moves.iter().map(|dir| dir.letters().as_bytes()[0]));
        self.letters.push(after);
        self.out.write_all(&self.letters)
    }

    /// The first paths, and those of a slow search, are seen at once. A flood is buffered.
    fn flush_if_awaited(&mut self) -> io::Result<()> {
        const FIRST_PATHS: u64 = 100;
        const PATIENCE: Duration = Duration::from_millis(50);
        if self.is_terminal || self.count <= FIRST_PATHS || self.flushed_at.elapsed() > PATIENCE {
            self.out.flush()?;
            self.flushed_at = Instant::now();
        }
        Ok(())
    }
}

impl<W: Write> Listener for Printer<'_, W> {
    fn wants_events(&self) -> bool {
        self.is_tracing
    }

    fn on_event(&mut self, event: Event) -> Result<()> {
        if matches!(event, Event::Push(..) | Event::Pop(..)) {
            write_event(self.grid, event, &mut self.out)?;
        }
        Ok(())
    }

    fn on_path(&mut self, moves: &[Dir]) -> Result<()> {
        self.count += 1;
        self.progress.iter().for_each(|counter| counter.inc(1));
        match &mut self.form {
            Form::Maze(maze) => {
                writeln!(self.out, "<Path {}>", self.count)?;
                maze.write(moves, &mut self.out)?;
            }
            Form::Line => self.write_letters(b"", moves, b'\n')?,
            Form::JsonString if self.count == 1 => self.write_letters(b"\"", moves, b'"')?,
            Form::JsonString => self.write_letters(b",\"", moves, b'"')?,
            Form::Nothing => return Ok(()),
        }
        Ok(self.flush_if_awaited()?)
    }
}
