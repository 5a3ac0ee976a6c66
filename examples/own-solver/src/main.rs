//! Every `mazelab` command, with one more solver: `cargo run --release -- bench --task any-path`.

use mazelab::grid::{Path, Pos};
use mazelab::plugin::{Event, FindPath, GaveUp, Observer, Plugin, Query};

/// Depth-first search that always tries the step nearest to a goal.
#[derive(Default)]
struct Greedy;

impl FindPath for Greedy {
    fn find(&mut self, query: &Query, watch: &mut impl Observer) -> Result<Option<Path>, GaveUp> {
        let Query { grid, ends, .. } = *query;
        let Some(goal) = ends.goals().first().map(|&goal| grid.pos(goal)) else { return Ok(None) };
        let distance = |pos: Pos| pos.row.abs_diff(goal.row) + pos.col.abs_diff(goal.col);
        let (mut is_free, mut trail) = (grid.floor_map().to_vec(), vec![ends.start()]);
        while let Some(&at) = trail.last().filter(|&&at| !ends.is_goal(at)) {
            if std::mem::take(&mut is_free[at.index()]) {
                watch.on(Event::Tried(at));
            }
            let free = grid.neighbours(at).map(|(_, to)| to).filter(|to| is_free[to.index()]);
            match free.min_by_key(|&to| distance(grid.pos(to))) {
                Some(to) => trail.push(to),
                None => trail.pop().into_iter().for_each(|left| watch.on(Event::DeadEnd(left))),
            }
        }
        Ok(Path::through(grid, &trail).filter(|_| !trail.is_empty()))
    }
}

fn main() -> std::process::ExitCode {
    let greedy = Plugin::any_path::<Greedy>("greedy", "Depth-first, towards the goal first");
    mazelab::run(&mazelab::registry().with(greedy))
}
