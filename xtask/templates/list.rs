//! Plain backtracking, to be turned into yours.
//!
//! Say here what the idea is, in which order it tries neighbours, what it costs, and
//! where it is weak.

use mazelab_grid::Dir;
use mazelab_plugin_api::{Event, GaveUp, ListPaths, Observer, PathSink, Plugin, Query};

/// The solver `NAME`.
pub fn plugin() -> Plugin {
    Plugin::TASK::<Solver>("NAME", "Plain backtracking")
}

#[derive(Default)]
struct Solver;

impl ListPaths for Solver {
    fn list(
        &mut self,
        query: &Query,
        sink: &mut PathSink,
        observer: &mut impl Observer,
    ) -> Result<(), GaveUp> {
        let (grid, start) = (query.grid, query.ends.start());
        let mut is_on_path = vec![false; grid.floor_map().len()];
        // Each tile of the path, and how many directions were tried from it.
        let mut stack = vec![(start, 0)];
        let mut moves = Vec::new();
        while let Some((at, tried)) = stack.pop() {
            query.budget.check()?;
            let is_goal = query.ends.is_goal(at);
            if is_goal && sink(&moves).is_break() {
                break;
            }
            is_on_path[at.index()] = !is_goal && tried < Dir::STRAIGHT.len();
            if !is_on_path[at.index()] {
                moves.pop();
                continue;
            }
            stack.push((at, tried + 1));
            let next = grid.step(at, Dir::STRAIGHT[tried]);
            if grid.is_floor(next) && !is_on_path[next.index()] {
                observer.on(Event::Tried(next));
                stack.push((next, 0));
                moves.push(Dir::STRAIGHT[tried]);
            }
        }
        Ok(())
    }
}
