//! `mazelab solve`.

use std::io::Write;

use anyhow::{Result, bail, ensure};
use mazelab_formats::{Mark, Reading};
use mazelab_grid::{Grid, Maze, Moves, Path};
use mazelab_plugin_api::{Event, Plugin, Registry, Task};
use serde::{Serialize, Serializer};

use crate::exit::Exit;
use crate::input::MazeArgs;
use crate::show::ShowArgs;
use crate::show::job::{Job, Listener, no_if_wrong};
use crate::show::picture::title_of;
use crate::show::text::{Sheet, write_event};
use crate::{flags, output};

const TASKS: [Task; 2] = [Task::AnyPath, Task::ShortestPath];

/// Find a path through a maze, by default a shortest one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazelab solve maze.txt
  mazelab solve maze.txt --solver dfs-recursive --trace
  mazelab solve maze.txt --moves 8 --json
  mazelab solve maze.txt --solver dfs-recursive -o turtle.gif
  mazelab solve maze.txt --solver bfs --solver astar --quiet -o race.html")]
pub(crate) struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    /// The solver; repeat it to compare several [default: bfs, or jps with --moves 8]
    #[arg(long, value_name = "NAME")]
    solver: Vec<String>,
    /// With 8, a diagonal step costs sqrt 2 and may not cut a wall's corner
    #[arg(long, default_value = "4", value_parser = flags::moves())]
    moves: Moves,
    /// First print a line for each event of the search
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// Print the summary without the maze
    #[arg(short, long)]
    quiet: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Give up when the solver needs more memory [default: half of what is free]
    #[arg(long, value_name = "MIB", value_parser = flags::mebibytes)]
    max_memory: Option<usize>,
    #[command(flatten)]
    show: ShowArgs,
}

pub(crate) fn run(args: Args, registry: &Registry) -> Result<Exit> {
    no_if_wrong(solve(&args, registry))
}

fn solve(args: &Args, registry: &Registry) -> Result<Exit> {
    let plugins = choose(args, registry)?;
    ensure!(!args.json || plugins.len() == 1, "--json is for one solver\nhelp: give --solver once");
    let reading = args.maze.read()?;
    let job = Job { moves: args.moves, ..Job::new(&reading.maze, args.max_memory) };
    args.show.maze(&title_of(&args.maze.file), &job, &plugins)?;
    let mut all_found = true;
    for plugin in plugins {
        all_found &= print_run(args, &reading, &job, plugin)?;
    }
    Ok(Exit::yes_if(all_found))
}

fn choose<'a>(args: &Args, registry: &'a Registry) -> Result<Vec<&'a Plugin>> {
    let moves = args.moves;
    let choose_one = |name: &str| {
        let plugin = registry.choose(name, &TASKS)?;
        if !plugin.supports_moves(moves) {
            let fits = |it: &&Plugin| TASKS.contains(&it.task()) && it.supports_moves(moves);
            let names = Vec::from_iter(registry.plugins().iter().filter(fits).map(Plugin::name));
            bail!("`{name}` does not do --moves {moves}\nhelp: choose from {}", names.join(", "));
        }
        Ok(plugin)
    };
    match &args.solver[..] {
        [] => Ok(vec![choose_one(if moves == Moves::Four { "bfs" } else { "jps" })?]),
        names => names.iter().map(|name| choose_one(name)).collect(),
    }
}

/// Says whether a path was found.
fn print_run(args: &Args, reading: &Reading, job: &Job, plugin: &Plugin) -> Result<bool> {
    let sheet = (!args.quiet && !args.json).then(|| Sheet::new(reading, output::wants_colour()));
    let grid = reading.maze.grid();
    let mut printer = Printer { grid, out: output::stdout(), sheet, is_tracing: args.trace };
    let path = job.find(plugin, &mut printer)?;
    let Printer { mut out, sheet, .. } = printer;
    let answer = Answer::new(&reading.maze, plugin, path.as_ref());
    if let Some(mut sheet) = sheet {
        path.iter().for_each(|path| sheet.mark_path(path.moves(), Some(Mark::Path)));
        sheet.write(&mut out)?;
    }
    if args.json {
        serde_json::to_writer(&mut out, &answer)?;
        writeln!(out)?;
    } else {
        writeln!(out, "{}", answer.summary(args.moves))?;
    }
    out.flush()?;
    Ok(answer.found)
}

struct Printer<'a, W> {
    grid: &'a Grid,
    out: W,
    sheet: Option<Sheet<'a>>,
    is_tracing: bool,
}

impl<W: Write> Listener for Printer<'_, W> {
    fn wants_events(&self) -> bool {
        self.is_tracing || self.sheet.is_some()
    }

    fn on_event(&mut self, event: Event) -> Result<()> {
        if let (Event::DeadEnd(tile), Some(sheet)) = (event, &mut self.sheet) {
            sheet.mark(tile, Some(Mark::DeadEnd));
        }
        if self.is_tracing {
            write_event(self.grid, event, &mut self.out)?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Answer<'a> {
    found: bool,
    solver: &'static str,
    steps: Option<usize>,
    cost: Option<f64>,
    /// Left out unless the maze has cells, and null there if it has no path.
    #[serde(skip_serializing_if = "Option::is_none")]
    cell_moves: Option<Option<usize>>,
    path: Option<Positions<'a>>,
}

impl<'a> Answer<'a> {
    fn new(maze: &'a Maze, plugin: &Plugin, path: Option<&'a Path>) -> Answer<'a> {
        let cell_moves = |path: &Path| {
            let positions = path.positions(maze.grid(), maze.start());
            positions.filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1).count().saturating_sub(1)
        };
        Answer {
            found: path.is_some(),
            solver: plugin.name(),
            steps: path.map(Path::steps),
            cost: path.map(Path::cost),
            cell_moves: maze.grid().is_cell_maze().then(|| path.map(cell_moves)),
            path: path.map(|path| Positions(maze, path)),
        }
    }

    /// `bfs: 12 steps, 6 from cell to cell`.
    fn summary(&self, moves: Moves) -> String {
        let Some(steps) = self.steps else { return format!("{}: no path", self.solver) };
        let detail = match (self.cell_moves.flatten(), self.cost) {
            (Some(cells), _) => format!(", {cells} from cell to cell"),
            (_, Some(cost)) if moves == Moves::Eight => format!(", cost {cost:.3}"),
            _ => String::new(),
        };
        format!("{}: {steps} step{}{detail}", self.solver, if steps == 1 { "" } else { "s" })
    }
}

/// A path's positions, written as they are walked and never held.
struct Positions<'a>(&'a Maze, &'a Path);

impl Serialize for Positions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Positions(maze, path) = self;
        let positions = path.positions(maze.grid(), maze.start());
        serializer.collect_seq(positions.map(|pos| [pos.row, pos.col]))
    }
}
