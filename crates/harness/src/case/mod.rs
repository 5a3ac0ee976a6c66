//! A case: a named input, cheap to hold until its turn comes.

mod problem;
mod truth;

use std::time::Duration;

use mazelab_formats::ReadOptions;
use mazelab_generator::{Random, Recipe, RecipeError};
use mazelab_grid::{Ends, Grid, Maze, Moves};
use mazelab_mazes::Reference;
use mazelab_plugin_api::Task;
pub(crate) use problem::{MazeProblem, Problem};
pub(crate) use truth::{Least, Truth};

/// One query of a scenario file.
#[derive(Clone, Debug)]
pub struct PublishedQuery {
    /// The line of the file.
    pub line: usize,
    /// The start and the goal.
    pub ends: Ends,
    /// The least cost that the file gives, or `None` if it says that there is no path.
    pub cost: Option<f64>,
}

#[derive(Clone, Debug)]
enum Source {
    Maze(Maze),
    Reference(&'static Reference),
    Generated(Recipe, u64),
    Scenario(Grid, Vec<PublishedQuery>),
    Tower(usize),
}

/// An input that solvers are compared on.
#[derive(Clone, Debug)]
pub struct Case {
    label: String,
    source: Source,
    moves: Moves,
    /// How many random queries replace the maze's own, and their seed.
    queries: Option<(usize, u64)>,
    pub(crate) tasks: &'static [Task],
    /// A limit for a case that some solver is known never to finish.
    pub(crate) cut_short: Option<Duration>,
    /// Whether listing and counting are left out if they look hopeless.
    pub(crate) may_leave_out: bool,
}

const MAZE_TASKS: &[Task] = &[Task::AnyPath, Task::ShortestPath, Task::AllPaths, Task::CountPaths];

impl Case {
    fn new(label: String, source: Source) -> Case {
        let (moves, tasks) = (Moves::Four, MAZE_TASKS);
        Case { label, source, moves, queries: None, tasks, cut_short: None, may_leave_out: false }
    }

    /// Somebody's own maze, for every maze task.
    pub fn maze(name: impl Into<String>, maze: Maze) -> Case {
        Case::new(name.into(), Source::Maze(maze))
    }

    /// Published queries on one map, with eight moves.
    pub fn scenario(name: impl Into<String>, grid: Grid, queries: Vec<PublishedQuery>) -> Case {
        Case { moves: Moves::Eight, ..Case::new(name.into(), Source::Scenario(grid, queries)) }
    }

    /// The maze of `recipe` and `seed`, for every maze task.
    pub fn generated(recipe: Recipe, seed: u64) -> Result<Case, RecipeError> {
        recipe.check()?;
        Ok(Case::new(recipe.to_string(), Source::Generated(recipe, seed)))
    }

    /// A tower from A to C on three pegs.
    ///
    /// # Panics
    ///
    /// With more than 64 disks.
    pub fn tower(disks: usize) -> Case {
        assert!(disks <= mazelab_judge::hanoi::Replay::MAX_DISKS, "too many disks to judge");
        let label = format!("{disks} disk{}", if disks == 1 { "" } else { "s" });
        Case { tasks: &[Task::Hanoi], ..Case::new(label, Source::Tower(disks)) }
    }

    pub(crate) fn reference(reference: &'static Reference) -> Case {
        Case::new(reference.name().to_owned(), Source::Reference(reference))
    }

    fn is_one_maze(&self) -> bool {
        !matches!(self.source, Source::Scenario(..) | Source::Tower(_))
    }

    /// The same maze with other moves. Scenarios and towers stay as they are.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Case {
        if self.is_one_maze() { Case { moves, ..self } } else { self }
    }

    /// The same grid with `count` random queries among the tiles that the start can reach.
    /// Scenarios and towers stay as they are.
    #[must_use]
    pub fn with_queries(self, count: usize, seed: u64) -> Case {
        if self.is_one_maze() { Case { queries: Some((count, seed)), ..self } } else { self }
    }

    /// Leaves out listing and counting if the maze has too many paths for them.
    #[must_use]
    pub fn without_hopeless_tasks(self) -> Case {
        Case { may_leave_out: true, ..self }
    }

    /// The name in tables and result files.
    pub fn name(&self) -> String {
        let mut name = self.label.clone();
        if self.is_one_maze() && self.moves == Moves::Eight {
            name += ", 8 moves";
        }
        if let Some((count, _)) = self.queries {
            name += &format!(", {count} {}", if count == 1 { "query" } else { "queries" });
        }
        name
    }

    pub(crate) fn kind(&self) -> String {
        let kind = match &self.source {
            Source::Maze(_) => "file",
            Source::Reference(_) => "reference",
            Source::Generated(recipe, _) => recipe.kind().name(),
            Source::Scenario(..) => "scenario",
            Source::Tower(_) => "hanoi",
        };
        kind.to_owned()
    }

    /// Makes the input, with whatever the case already knows of the right answer.
    pub(crate) fn build(self) -> (Problem, Truth) {
        let mut truth = Truth::default();
        let maze = match self.source {
            Source::Tower(disks) => return (Problem::Tower(disks), truth),
            Source::Scenario(grid, queries) => {
                let stated =
                    |query: &PublishedQuery| Least::Stated { line: query.line, cost: query.cost };
                truth.leasts = queries.iter().map(stated).collect();
                let queries = queries.into_iter().map(|query| query.ends).collect();
                return (Problem::Maze(MazeProblem { grid, queries, moves: self.moves }), truth);
            }
            Source::Maze(maze) => maze,
            Source::Generated(recipe, seed) => recipe.generate(seed).expect("it was checked"),
            Source::Reference(reference) => {
                truth.count = self.queries.is_none().then(|| reference.paths.to_owned());
                let text = reference.text.as_bytes();
                let read =
                    mazelab_formats::read_bytes(reference.file, text, &ReadOptions::default());
                read.expect("reference mazes are tested to be readable").maze
            }
        };
        let (grid, ends) = maze.into_parts();
        let queries = match self.queries {
            Some((count, seed)) => random_queries(&grid, &ends, count, seed),
            None => vec![ends],
        };
        (Problem::Maze(MazeProblem { grid, queries, moves: self.moves }), truth)
    }
}

/// Every query has a path, as in published scenarios: one without measures only how fast
/// a solver floods a region.
fn random_queries(grid: &Grid, ends: &Ends, count: usize, seed: u64) -> Vec<Ends> {
    let mut unseen = grid.floor_map().to_vec();
    let mut region = vec![ends.start()];
    unseen[ends.start().index()] = false;
    for next in 0.. {
        let Some(&at) = region.get(next) else { break };
        let around = grid.neighbours(at).map(|(_, tile)| tile);
        region.extend(around.filter(|tile| std::mem::take(&mut unseen[tile.index()])));
    }
    let mut random = Random::new(seed);
    let mut draw = || grid.pos(region[random.below(region.len())]);
    (0..count).map(|_| Ends::new(grid, draw(), [draw()]).expect("the region is floor")).collect()
}
