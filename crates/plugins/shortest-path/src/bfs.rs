//! Breadth-first search: visit the tiles in order of their distance from the start.

use std::collections::VecDeque;

use mazelab_grid::{Dir, Path};
use mazelab_plugin_api::{Event, FindPath, GaveUp, Observer, Plugin, Query};

/// Breadth-first search with four moves.
pub fn bfs() -> Plugin {
    Plugin::shortest_path::<Bfs>("bfs", "Breadth-first search, in one byte a tile")
}

#[derive(Default)]
struct Bfs;

impl FindPath for Bfs {
    fn find(
        &mut self,
        query: &Query,
        observer: &mut impl Observer,
    ) -> Result<Option<Path>, GaveUp> {
        let (grid, start) = (query.grid, query.ends.start());
        query.budget.afford(grid.floor_map().len())?;
        let mut entered_by: Vec<Option<Dir>> = vec![None; grid.floor_map().len()];
        let mut queue = VecDeque::from([start]);
        while let Some(mut at) = queue.pop_front() {
            observer.on(Event::Tried(at));
            if query.ends.is_goal(at) {
                let mut moves = Vec::new();
                observer.on(Event::PartOfPath(at));
                while let Some(dir) = entered_by[at.index()] {
                    moves.push(dir);
                    at = grid.step(at, dir.opposite());
                    observer.on(Event::PartOfPath(at));
                }
                moves.reverse();
                return Ok(Some(Path::from(moves)));
            }
            for (dir, next) in grid.neighbours(at) {
                if next != start && entered_by[next.index()].is_none() {
                    entered_by[next.index()] = Some(dir);
                    queue.push_back(next);
                }
            }
        }
        Ok(None)
    }
}
