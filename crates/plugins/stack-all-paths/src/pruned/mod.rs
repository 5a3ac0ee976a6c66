//! All paths with no stalls: take an exit only if a goal can still be reached through it.
//!
//! The maze is first reduced to its [`Junctions`], which drops every dead end and side room.
//! The path itself can still cut off a part of what is left, so each fork is tested: with
//! [bit sets](bit_sets) where the graph is small, and by [scouting](scout) ahead elsewhere.
//!
//! Order: down, right, up, left, so the paths are those of `stack-all-paths`, in its order.
//! Cost: the wait for the next path is polynomial in the size of the maze, and memory is
//! linear in it, however many paths there are.
//! Weak spots: the reduction looks at the whole maze before the first path. And there may
//! simply be too many paths; `count-frontier` counts them without listing.

mod bit_sets;
mod narrator;
mod scout;

use std::ops::ControlFlow;

use mazelab_grid::Dir;
use mazelab_grid::junctions::{Corridor, Junctions};
use mazelab_plugin_api::{Budget, Event, GaveUp, ListPaths, Observer, PathSink, Plugin, Query};

use narrator::Narrator;

/// `stack-pruned`: the paths of `stack-all-paths` in the same order, with no stalls.
pub fn stack_pruned() -> Plugin {
    Plugin::all_paths::<StackPruned>(
        "stack-pruned",
        "Backtracking over junctions that never takes an exit with no path behind it",
    )
}

#[derive(Default)]
struct StackPruned;

impl ListPaths for StackPruned {
    fn list(
        &mut self,
        query: &Query,
        sink: &mut PathSink,
        observer: &mut impl Observer,
    ) -> Result<(), GaveUp> {
        let graph = &reduce(query, observer)?;
        let search = Search { graph, max_steps: query.max_steps, budget: query.budget };
        let mut narrator = Narrator::new(query, graph);
        let mut is_stopped = false;
        let deliver = |moves: &[Dir]| {
            if observer.is_watching() {
                narrator.move_to(moves, observer);
            }
            let flow = sink(moves);
            is_stopped = flow.is_break();
            flow
        };
        let tests =
            search.run(&[Junctions::START], &mut Route { graph, moves: Vec::new(), deliver })?;
        observer.on(Event::Work(tests));
        if observer.is_watching() && !is_stopped {
            narrator.finish(observer);
        }
        Ok(())
    }
}

/// The junctions of the query's maze, found within its budget.
pub(crate) fn reduce(query: &Query, observer: &mut impl Observer) -> Result<Junctions, GaveUp> {
    let check = |bytes| query.budget.check().and_then(|()| query.budget.afford(bytes));
    let graph = Junctions::new(query.grid, query.ends, check)?;
    observer.on(Event::Work(graph.tiles_searched() as u64));
    Ok(graph)
}

/// What is done with the paths.
pub(crate) trait Traveller {
    /// Goes back to where the path had `steps` steps, and on through `corridor`.
    fn take(&mut self, steps: usize, corridor: Corridor);

    /// The path has reached a goal.
    fn arrive(&mut self) -> ControlFlow<()>;
}

#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(crate) graph: &'a Junctions,
    pub(crate) max_steps: Option<usize>,
    pub(crate) budget: &'a Budget,
}

impl Search<'_> {
    /// Leads `traveller` along every path that goes on from the last junction of `beginning`
    /// and avoids the others. Returns how many junctions were tested.
    pub(crate) fn run(
        self,
        beginning: &[usize],
        traveller: &mut impl Traveller,
    ) -> Result<u64, GaveUp> {
        let (&from, behind) = beginning.split_last().expect("a path has a first junction");
        if from == self.graph.goal() {
            let _ = traveller.arrive();
            Ok(0)
        } else if self.graph.goal() < bit_sets::MAX_NODES && self.max_steps.is_none() {
            bit_sets::run(self, from, behind, traveller)
        } else {
            scout::run(self, from, behind, traveller)
        }
    }
}

/// Spells each path out in moves.
struct Route<'a, F> {
    graph: &'a Junctions,
    moves: Vec<Dir>,
    deliver: F,
}

impl<F: FnMut(&[Dir]) -> ControlFlow<()>> Traveller for Route<'_, F> {
    #[inline]
    fn take(&mut self, steps: usize, corridor: Corridor) {
        self.moves.truncate(steps);
        match self.graph.moves(corridor) {
            // The usual corridor of an open room is not worth a call of `memcpy`.
            &[only] => self.moves.push(only),
            moves => self.moves.extend_from_slice(moves),
        }
    }

    #[inline]
    fn arrive(&mut self) -> ControlFlow<()> {
        (self.deliver)(&self.moves)
    }
}
