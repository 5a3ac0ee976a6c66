//! One run of a solver on a maze. The judge walks every path before anybody sees it.

use std::cell::RefCell;
use std::ops::ControlFlow;

use anyhow::{Context, Error, Result};
use mazelab_grid::{Dir, Maze, Moves, Path};
use mazelab_judge::{Fault, Walker};
use mazelab_plugin_api::{Budget, Event, GaveUp, Plugin, Query, Watch};

use crate::exit::{Exit, print_error};

/// A maze, and the limits of any run on it.
pub(crate) struct Job<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) moves: Moves,
    pub(crate) max_bytes: usize,
    pub(crate) max_steps: Option<usize>,
    /// The most paths to list.
    pub(crate) limit: Option<u64>,
}

/// Follows a run. Its first error ends the run.
pub(crate) trait Listener {
    /// If not, the solver runs in its unobserved form.
    fn wants_events(&self) -> bool;

    fn on_event(&mut self, event: Event) -> Result<()>;

    /// Takes each path of a listing.
    fn on_path(&mut self, _moves: &[Dir]) -> Result<()> {
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "`{solver}` gave a wrong path: {fault}\n\
     help: `mazelab check --solver {solver}` looks for a small maze that it fails on"
)]
struct WrongPath {
    solver: &'static str,
    fault: Fault,
}

/// A wrong solver is a negative answer, not bad input.
pub(crate) fn no_if_wrong(outcome: Result<Exit>) -> Result<Exit> {
    outcome.or_else(|error| {
        print_error(error.downcast::<WrongPath>()?);
        Ok(Exit::No)
    })
}

impl<'a> Job<'a> {
    /// A job with four moves and no limit but `max_bytes`, by default half of what is free.
    pub(crate) fn new(maze: &'a Maze, max_bytes: Option<usize>) -> Job<'a> {
        let max_bytes = max_bytes.unwrap_or_else(mazelab_harness::default_memory_limit);
        Job { maze, moves: Moves::Four, max_bytes, max_steps: None, limit: None }
    }

    /// The path that `plugin` finds.
    pub(crate) fn find(
        &self,
        plugin: &Plugin,
        listener: &mut impl Listener,
    ) -> Result<Option<Path>> {
        let tables = plugin.preparation_bytes(self.maze.grid(), self.moves);
        Budget::with_memory(self.max_bytes).afford(tables).map_err(|gave_up| {
            gave_up.because(format!(
                "`{}` needs {} MiB to prepare",
                plugin.name(),
                tables.div_ceil(1 << 20)
            ))
        })?;
        let finder = plugin.finder(self.maze.grid(), self.moves);
        let mut finder = finder.context("the solver does not find a path with these moves")?;
        let run = Run::new(self, listener);
        let found = run.watch(|query, watch| finder.find(query, watch));
        // The judge takes memory of its own, so the solver's goes first.
        drop(finder);
        let path = found?;
        if let Some(path) = &path {
            self.judge(&mut Walker::new(self.maze.grid(), self.moves), plugin, path.moves())?;
        }
        Ok(path)
    }

    /// Hands the paths that `plugin` lists to `listener`, and says how many they were.
    pub(crate) fn list(&self, plugin: &Plugin, listener: &mut impl Listener) -> Result<u64> {
        let mut lister =
            plugin.lister(self.maze.grid()).context("the solver does not list paths")?;
        let mut walker = Walker::new(self.maze.grid(), self.moves);
        let (run, mut count) = (Run::new(self, listener), 0);
        let mut sink = |moves: &[Dir]| {
            if self.limit == Some(count) {
                return ControlFlow::Break(());
            }
            run.tell(|listener| {
                self.judge(&mut walker, plugin, moves)?;
                listener.on_path(moves)
            })?;
            count += 1;
            if self.limit == Some(count) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        run.watch(|query, watch| lister.list(query, &mut sink, watch))?;
        Ok(count)
    }

    /// Whether `plugin` lists more than `count` paths, or cannot say.
    pub(crate) fn may_have_more(&self, plugin: &Plugin, count: u64) -> bool {
        let (budget, mut seen) = (Budget::with_memory(self.max_bytes), 0);
        let mut tally = |_: &[Dir]| {
            seen += 1;
            if seen > count { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let lister = plugin.lister(self.maze.grid());
        let listed = lister.map(|mut it| it.list(&self.query(&budget), &mut tally, Watch::Nobody));
        listed != Some(Ok(())) || seen > count
    }

    fn query(&self, budget: &'a Budget) -> Query<'a> {
        let query = Query::of(self.maze).with_moves(self.moves);
        query.with_max_steps(self.max_steps).with_budget(budget)
    }

    fn judge(&self, walker: &mut Walker, plugin: &Plugin, moves: &[Dir]) -> Result<()> {
        let walked = walker.walk(self.maze.ends(), moves);
        walked.map(drop).map_err(|fault| WrongPath { solver: plugin.name(), fault }.into())
    }
}

/// A listener that a solver's observer and its sink can share.
struct Run<'a, L> {
    job: &'a Job<'a>,
    budget: Budget,
    /// The listener, until it fails.
    listener: RefCell<Result<&'a mut L>>,
}

impl<'a, L: Listener> Run<'a, L> {
    fn new(job: &'a Job<'a>, listener: &'a mut L) -> Self {
        Run {
            job,
            budget: Budget::with_memory(job.max_bytes),
            listener: RefCell::new(Ok(listener)),
        }
    }

    fn tell(&self, tell: impl FnOnce(&mut L) -> Result<()>) -> ControlFlow<()> {
        let mut state = self.listener.borrow_mut();
        let Ok(listener) = &mut *state else { return ControlFlow::Break(()) };
        let Err(error) = tell(listener) else { return ControlFlow::Continue(()) };
        *state = Err(error);
        // An observer cannot stop a solver, but the budget can.
        self.budget.stop();
        ControlFlow::Break(())
    }

    fn watch<T>(&self, solve: impl FnOnce(&Query, Watch) -> Result<T, GaveUp>) -> Result<T> {
        let wants_events = self.listener.borrow().as_ref().is_ok_and(|it| it.wants_events());
        let mut observer = |event| _ = self.tell(|listener| listener.on_event(event));
        let watch = if wants_events { Watch::Events(&mut observer) } else { Watch::Nobody };
        let outcome = solve(&self.job.query(&self.budget), watch);
        self.listener.replace(Err(Error::msg("the run is over")))?;
        Ok(outcome?)
    }
}

#[cfg(test)]
mod tests {
    use mazelab_plugin_api::{FindPath, ListPaths, Observer, PathSink};

    use super::*;

    /// Walks north, off the grid.
    #[derive(Default)]
    struct Astray;

    impl FindPath for Astray {
        fn find(&mut self, _: &Query, _: &mut impl Observer) -> Result<Option<Path>, GaveUp> {
            Ok(Some(Path::from(vec![Dir::Up; 9])))
        }
    }

    impl ListPaths for Astray {
        fn list(
            &mut self,
            _: &Query,
            sink: &mut PathSink,
            _: &mut impl Observer,
        ) -> Result<(), GaveUp> {
            // It does not even stop when it is told to.
            let _ = (sink(&[Dir::Right]), sink(&[Dir::Up; 9]), sink(&[Dir::Right]));
            Ok(())
        }
    }

    impl Listener for Vec<Vec<Dir>> {
        fn wants_events(&self) -> bool {
            false
        }

        fn on_event(&mut self, _: Event) -> Result<()> {
            Ok(())
        }

        fn on_path(&mut self, moves: &[Dir]) -> Result<()> {
            self.push(moves.to_vec());
            Ok(())
        }
    }

    #[test]
    fn a_wrong_path_is_named_and_never_passed_on() {
        let maze = Maze::sketch(&["SG"]);
        let (job, mut seen) = (Job::new(&maze, None), Vec::new());
        let errors = [
            job.find(&Plugin::any_path::<Astray>("astray", ""), &mut seen).unwrap_err(),
            job.list(&Plugin::all_paths::<Astray>("astray", ""), &mut seen).unwrap_err(),
        ];
        assert_eq!(seen, [[Dir::Right]]);
        for error in errors {
            let cause = "`astray` gave a wrong path: step 1, from 0,0, leaves the grid\n";
            assert!(error.to_string().starts_with(cause), "{error}");
            assert_eq!(no_if_wrong(Err(error)).unwrap(), Exit::No);
        }
    }
}
