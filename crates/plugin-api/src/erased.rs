//! Solvers with their types erased, as the registry hands them out.
//!
//! Each generic method is compiled three times, once for each kind of [`Watch`], and one
//! dynamic call picks the form for a whole run.

use std::ops::ControlFlow;

use mazelab_grid::{Grid, Moves, Path};
use mazelab_hanoi::{Move, Puzzle};

use crate::{
    BigUint, CountPaths, Event, FindPath, GaveUp, ListPaths, MoveSink, Observer, PathSink, Query,
    SolveHanoi,
};

/// Who watches a run.
#[non_exhaustive]
pub enum Watch<'a> {
    /// Nobody: the form to time.
    Nobody,
    /// Adds the run's [work](Event::work) to this count.
    Work(&'a mut u64),
    /// Reports every event.
    Events(&'a mut dyn Observer),
}

/// Evaluates `$run` with `$observer` bound to the concrete observer for `$watch`.
macro_rules! watched {
    ($watch:expr, |$observer:ident| $run:expr) => {
        match $watch {
            Watch::Nobody => {
                let $observer = &mut ();
                $run
            }
            Watch::Work(work) => {
                let $observer = &mut |event: Event| *work += event.work();
                $run
            }
            Watch::Events(events) => {
                let $observer = &mut |event: Event| events.on(event);
                $run
            }
        }
    };
}

type Found = Result<Option<Path>, GaveUp>;
type FindFn = dyn FnMut(&Query, Watch) -> Found;
type ListFn = dyn FnMut(&Query, &mut PathSink, Watch) -> Result<(), GaveUp>;
type CountFn = dyn FnMut(&Query, Watch) -> Result<BigUint, GaveUp>;
type SolveFn = dyn FnMut(&Puzzle, &mut MoveSink) -> ControlFlow<()>;

/// A [`FindPath`], prepared for one grid.
pub struct Finder(Box<FindFn>);

impl Finder {
    pub(crate) fn prepare<S: FindPath>(grid: &Grid, moves: Moves) -> Finder {
        let mut solver = S::default();
        solver.prepare(grid, moves);
        Finder(Box::new(move |query, watch| watched!(watch, |seen| solver.find(query, seen))))
    }

    /// See [`FindPath::find`]. The query must have the grid and the moves prepared for.
    pub fn find(&mut self, query: &Query, watch: Watch) -> Result<Option<Path>, GaveUp> {
        (self.0)(query, watch)
    }
}

/// A [`ListPaths`], prepared for one grid.
pub struct Lister(Box<ListFn>);

impl Lister {
    pub(crate) fn prepare<S: ListPaths>(grid: &Grid) -> Lister {
        let mut solver = S::default();
        solver.prepare(grid);
        Lister(Box::new(move |query, sink, watch| {
            watched!(watch, |seen| solver.list(query, sink, seen))
        }))
    }

    /// See [`ListPaths::list`]. The query must have the grid prepared for.
    /// No path past its `max_steps` reaches `sink`, whatever the solver does.
    pub fn list(&mut self, query: &Query, sink: &mut PathSink, watch: Watch) -> Result<(), GaveUp> {
        let Some(max_steps) = query.max_steps else { return (self.0)(query, sink, watch) };
        let short_only: &mut PathSink = &mut |moves| {
            if moves.len() <= max_steps { sink(moves) } else { ControlFlow::Continue(()) }
        };
        (self.0)(query, short_only, watch)
    }
}

/// A [`CountPaths`].
pub struct Counter(Box<CountFn>);

impl Counter {
    pub(crate) fn new<S: CountPaths>() -> Counter {
        let mut solver = S::default();
        Counter(Box::new(move |query, watch| watched!(watch, |seen| solver.count(query, seen))))
    }

    /// See [`CountPaths::count`].
    pub fn count(&mut self, query: &Query, watch: Watch) -> Result<BigUint, GaveUp> {
        (self.0)(query, watch)
    }
}

/// A [`SolveHanoi`].
pub struct Mover(Box<SolveFn>);

impl Mover {
    pub(crate) fn new<S: SolveHanoi>() -> Mover {
        let mut solver = S::default();
        Mover(Box::new(move |puzzle, sink| solver.solve(puzzle, sink)))
    }

    /// Fills `buffer` with moves, and shows it to `receiver` each time that it is full and
    /// at the end. Breaks if `receiver` did. The plugin must support the puzzle.
    ///
    /// # Panics
    ///
    /// If `buffer` is empty.
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        buffer: &mut [Move],
        receiver: &mut dyn FnMut(&[Move]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut sink = MoveSink::new(buffer, receiver);
        (self.0)(puzzle, &mut sink)?;
        sink.flush()
    }
}
