//! Every chosen solver on every case, with a row for each.

use std::io;
use std::time::Duration;

use mazelab_plugin_api::{Plugin, Task};
use mazelab_results::Row;
use rayon::prelude::*;

use crate::case::{Case, Truth};
use crate::contest::{Contest, Entry};
use crate::{Worker, memory, schedule};

/// Plain backtracking would take minutes for more.
const MOST_PATHS_TO_LIST: u64 = 5_000_000;

/// What a running benchmark has to say.
#[derive(Debug)]
#[non_exhaustive]
pub enum Update<'a> {
    /// A round of turns begins.
    Round {
        /// The name of its case.
        case: &'a str,
        /// The rounds that are played, or turned out not to be needed.
        done: usize,
        /// The most rounds that the whole benchmark can take.
        of: usize,
    },
    /// A solver is done with a case.
    Row(&'a Row),
    /// Something that the user should know, and that is no solver's fault.
    Warning(String),
}

/// The solvers to compare, and their limits. See the [crate] for an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bench {
    plugins: Vec<Plugin>,
    worker: Worker,
    /// The limit on one call of a solver. If it is not set, a case has
    /// [`Bench::DEFAULT_TIMEOUT`], or less where a suite cuts it short.
    pub timeout: Option<Duration>,
    /// The limit on a solver's memory, beyond the maze.
    pub max_bytes: usize,
}

impl Bench {
    /// See [`Bench::timeout`].
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// A benchmark of `plugins`, run by `worker`, with the default limits.
    pub fn new(plugins: Vec<Plugin>, worker: Worker) -> Bench {
        Bench { plugins, worker, timeout: None, max_bytes: memory::default_memory_limit() }
    }

    /// Whether any of the solvers does a task of `case`.
    pub fn has_solver_for(&self, case: &Case) -> bool {
        self.plugins.iter().any(|plugin| case.tasks.contains(&plugin.task()))
    }

    /// Runs the cases, and reports their rows in order. It stops at an error of `listener`, and with
    /// [`io::ErrorKind::Interrupted`] after [`end_all_children`](crate::end_all_children).
    pub fn run(
        &self,
        cases: Vec<Case>,
        listener: &mut dyn FnMut(Update) -> io::Result<()>,
    ) -> io::Result<()> {
        if !memory::IS_SUPPORTED {
            let lack = "on this system memory is not measured, and the limit on it binds only \
                        solvers that ask their budget";
            listener(Update::Warning(lack.to_owned()))?;
        }
        let (total, mut cases) = (cases.len(), cases.into_iter());
        // A case for each core is made ready at once; then the cores fall quiet for timing.
        let batches = std::iter::from_fn(|| {
            let batch = Vec::from_iter(cases.by_ref().take(rayon::current_num_threads()));
            let ready: Vec<_> = batch.into_par_iter().map(|case| self.make_ready(case)).collect();
            (!ready.is_empty()).then_some(ready)
        });
        schedule::play(batches.flatten(), total, &self.worker, listener)
    }

    fn make_ready(&self, case: Case) -> Contest {
        let (name, kind, may_leave_out) = (case.name(), case.kind(), case.may_leave_out);
        let timeout = self.timeout.or(case.cut_short).unwrap_or(Bench::DEFAULT_TIMEOUT);
        let mut plugins = Vec::from_iter(&self.plugins);
        plugins.retain(|plugin| case.tasks.contains(&plugin.task()));
        plugins.sort_by_key(|plugin| plugin.task());

        let (problem, mut truth) = case.build();
        let takers = plugins.iter().filter(|plugin| problem.refusal(plugin).is_none());
        let mut tasks = Vec::from_iter(takers.map(|plugin| plugin.task()));
        tasks.dedup();
        if let Some(maze) = problem.maze() {
            truth.complete(maze, &tasks);
        }
        tasks.retain(|&task| may_leave_out && is_hopeless(task, &truth));
        plugins.retain(|plugin| !tasks.contains(&plugin.task()));
        let left_out =
            |task| format!("{name}: {task} is left out as hopeless; `--task {task}` runs it");
        let warnings = tasks.iter().map(left_out).collect();

        let mut blank = Row::default();
        (blank.case, blank.kind, blank.size) = (name.clone(), kind, problem.size() as u64);
        blank.moves = problem.maze().map(|maze| maze.moves.dirs().len() as u8);
        blank.queries = problem.maze().map(|maze| maze.queries.len() as u64);
        blank.input_hash = problem.hash();
        let entries = plugins.iter().map(|plugin| {
            let mut row = blank.clone();
            (row.task, row.solver) = (plugin.task().to_string(), plugin.name().to_owned());
            row.detail = problem.refusal(plugin);
            Entry::new(row)
        });
        let (entries, max_bytes) = (entries.collect(), self.max_bytes);
        Contest { name, problem, truth, timeout, max_bytes, entries, warnings }
    }
}

fn is_hopeless(task: Task, truth: &Truth) -> bool {
    let count = truth.count.as_ref().map(|count| count.parse().unwrap_or(u64::MAX));
    match task {
        Task::AllPaths => count.is_none_or(|count| count > MOST_PATHS_TO_LIST),
        Task::CountPaths => count.is_none(),
        _ => false,
    }
}
