//! Plain backtracking, to be turned into yours.
//!
//! Say here what the idea is, in which order it tries neighbours, what it costs, and
//! where it is weak.

use mazelab_grid::Dir;
use mazelab_plugin_api::{BigUint, CountPaths, Event, GaveUp, Observer, Plugin, Query};

/// The solver `NAME`.
pub fn plugin() -> Plugin {
    Plugin::TASK::<Solver>("NAME", "Plain backtracking")
}

#[derive(Default)]
struct Solver;

impl CountPaths for Solver {
    fn count(&mut self, query: &Query, observer: &mut impl Observer) -> Result<BigUint, GaveUp> {
        let (grid, start) = (query.grid, query.ends.start());
        let mut is_on_path = vec![false; grid.floor_map().len()];
        // Each tile of the path, and how many directions were tried from it.
        let mut stack = vec![(start, 0)];
        let mut paths = 0;
        while let Some((at, tried)) = stack.pop() {
            query.budget.check()?;
            let is_goal = query.ends.is_goal(at);
            paths += u64::from(is_goal);
            is_on_path[at.index()] = !is_goal && tried < Dir::STRAIGHT.len();
            if !is_on_path[at.index()] {
                continue;
            }
            stack.push((at, tried + 1));
            let next = grid.step(at, Dir::STRAIGHT[tried]);
            if grid.is_floor(next) && !is_on_path[next.index()] {
                observer.on(Event::Tried(next));
                stack.push((next, 0));
            }
        }
        Ok(paths.into())
    }
}
