//! Path finders: every answer of every run is walked.

use mazelab_grid::Path;
use mazelab_judge::{Length, PathFault, Promise, Walker};
use mazelab_plugin_api::{Finder, Query, Task};

use super::{Failure, PREPARED, Pass, Setup, Stopwatch, Trial};
use crate::case::{Least, MazeProblem};

/// Answers wait to be judged until there are so many, or they have so many steps. Few
/// enough to stay in the cache, as they would for a caller who used each and dropped it.
const BATCH_ANSWERS: usize = 64;
const BATCH_STEPS: usize = 1 << 16;

pub(super) struct FindTrial<'a> {
    setup: Setup<'a>,
    maze: &'a MazeProblem,
    finder: Option<Finder>,
    judging: Judging<'a>,
}

struct Judging<'a> {
    walker: Walker<'a>,
    promise: Promise,
    /// Answers not yet judged, each with the index of its query.
    waiting: Vec<(usize, Option<Path>)>,
    disputed: Vec<usize>,
}

impl<'a> FindTrial<'a> {
    pub(super) fn new(setup: Setup<'a>, maze: &'a MazeProblem) -> Self {
        let is_any_path = setup.plugin.task() == Task::AnyPath;
        let judging = Judging {
            walker: Walker::new(&maze.grid, maze.moves),
            promise: if is_any_path { Promise::AnyPath } else { Promise::ShortestPath },
            waiting: Vec::with_capacity(BATCH_ANSWERS),
            disputed: Vec::new(),
        };
        FindTrial { setup, maze, finder: None, judging }
    }
}

impl Trial for FindTrial<'_> {
    fn prepare(&mut self, watch: &mut Stopwatch) -> bool {
        self.finder = watch.during(|_| self.setup.plugin.finder(&self.maze.grid, self.maze.moves));
        true
    }

    fn run(&mut self, mut pass: Pass, watch: &mut Stopwatch) -> Result<u64, Failure> {
        let FindTrial { setup, maze, finder, judging } = self;
        let finder = finder.as_mut().expect(PREPARED);
        let is_first = matches!(pass, Pass::First);
        let calls = if is_first { 1 } else { pass.repeats() as usize * maze.queries.len() };
        watch.during(|watch| {
            let mut steps = 0;
            for (index, ends) in maze.queries.iter().enumerate().cycle().take(calls) {
                if judging.waiting.len() == BATCH_ANSWERS || steps >= BATCH_STEPS {
                    watch.except(|| judging.judge_waiting(maze, setup))?;
                    steps = 0;
                }
                watch.next_call();
                let query =
                    Query::new(&maze.grid, ends).with_moves(maze.moves).with_budget(setup.budget);
                let answer = finder.find(&query, pass.watch())?;
                steps += answer.as_ref().map_or(0, Path::steps);
                judging.waiting.push((index, answer));
            }
            Ok::<(), Failure>(())
        })?;
        if !is_first {
            judging.judge_waiting(maze, setup)?;
        }
        judging.disputed.dedup();
        if judging.disputed.is_empty() {
            Ok(0)
        } else {
            Err(Failure::Disputed(judging.disputed.clone()))
        }
    }
}

impl Judging<'_> {
    fn judge_waiting(&mut self, maze: &MazeProblem, setup: &Setup) -> Result<(), Failure> {
        for (index, answer) in self.waiting.drain(..) {
            let ends = &maze.queries[index];
            let wrong = |fault: PathFault| {
                let detail = match ends.goals() {
                    [goal] if maze.queries.len() > 1 => {
                        let (from, to) = (maze.grid.pos(ends.start()), maze.grid.pos(*goal));
                        format!("query {} ({from} to {to}): {fault}", index + 1)
                    }
                    _ => fault.to_string(),
                };
                match fault {
                    PathFault::Missed { .. } => setup.shortfall(detail),
                    _ => Failure::wrong(detail),
                }
            };
            let walked = answer.map(|path| self.walker.walk(ends, path.moves())).transpose();
            let length = walked.map_err(|fault| wrong(fault.into()))?;
            match setup.truth.leasts[index] {
                Least::Exact(least) => {
                    let least = least.map(|(straight, diagonal)| Length { straight, diagonal });
                    self.promise.holds(length, least).map_err(wrong)?;
                }
                Least::Stated { cost, .. } => {
                    let is_longer =
                        length.zip(cost).is_some_and(|(length, cost)| length.cost() > cost);
                    if !(Least::agrees(length, cost)
                        || is_longer && self.promise == Promise::AnyPath)
                    {
                        self.disputed.push(index);
                    }
                }
            }
        }
        Ok(())
    }
}
