//! Every chosen solver on every case, with a row for each.

use std::io;
use std::time::Duration;

use mazelab_plugin_api::{Plugin, Task};
use mazelab_results::Row;
use rayon::prelude::*;

use crate::case::{Case, Problem, Truth};
use crate::rounds::Contest;
use crate::{Worker, memory};

/// Plain backtracking would take minutes for more.
const MOST_PATHS_TO_LIST: u64 = 5_000_000;

/// A scenario that was made under other rules is wrong on thousands of lines.
const MOST_FILE_ERRORS_TO_NAME: usize = 20;

/// What a running benchmark has to say.
#[derive(Debug)]
#[non_exhaustive]
pub enum Update<'a> {
    /// The case of this name is next.
    Starting(&'a str),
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

/// A case that is ready to run.
struct Ready {
    /// The rows to fill in. One with a detail is skipped for that reason.
    rows: Vec<Row>,
    name: String,
    problem: Problem,
    truth: Truth,
    timeout: Duration,
    warnings: Vec<String>,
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

    /// Runs the cases in order. It stops at an error of `listener`, and with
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
        let mut cases = cases.into_iter().peekable();
        while cases.peek().is_some() {
            // A case for each core is made ready at once; then the cores fall quiet for timing.
            let batch = Vec::from_iter(cases.by_ref().take(rayon::current_num_threads()));
            let batch: Vec<Ready> =
                batch.into_par_iter().map(|case| self.make_ready(case)).collect();
            batch.into_iter().try_for_each(|ready| self.measure(ready, listener))?;
        }
        Ok(())
    }

    fn make_ready(&self, case: Case) -> Ready {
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
        let rows = plugins.iter().map(|plugin| {
            let mut row = blank.clone();
            (row.task, row.solver) = (plugin.task().to_string(), plugin.name().to_owned());
            row.detail = problem.refusal(plugin);
            row
        });
        Ready { rows: rows.collect(), name, problem, truth, timeout, warnings }
    }

    fn measure(
        &self,
        ready: Ready,
        listener: &mut dyn FnMut(Update) -> io::Result<()>,
    ) -> io::Result<()> {
        let Ready { mut rows, name, problem, truth, timeout, warnings } = ready;
        listener(Update::Starting(&name))?;
        warnings.into_iter().try_for_each(|warning| listener(Update::Warning(warning)))?;
        let (worker, max_bytes) = (&self.worker, self.max_bytes);
        let mut contest = Contest {
            worker,
            problem: &problem,
            truth,
            timeout,
            max_bytes,
            file_errors: Vec::new(),
        };
        for task in rows.chunk_by_mut(|a, b| a.task == b.task) {
            contest.run(&mut Vec::from_iter(task.iter_mut().filter(|row| row.detail.is_none())))?;
            let errors = std::mem::take(&mut contest.file_errors);
            for (line, error) in errors.iter().take(MOST_FILE_ERRORS_TO_NAME) {
                listener(Update::Warning(format!("{name}:{line}: {error}")))?;
            }
            if errors.len() > MOST_FILE_ERRORS_TO_NAME {
                listener(Update::Warning(format!(
                    "{name}: {} lengths are wrong in all, and the judge's own are used\n\
                     help: was the file made for another map, or for moves that cut corners?",
                    errors.len()
                )))?;
            }
            task.iter().try_for_each(|row| listener(Update::Row(row)))?;
        }
        Ok(())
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
