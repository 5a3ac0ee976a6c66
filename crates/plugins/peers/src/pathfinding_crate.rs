//! The searches of the `pathfinding` crate, which need no graph: they ask for successors.

use std::cell::RefCell;
use std::convert::identity;

use mazelab_grid::{Dir, Grid, Moves, Path, Tile};
use mazelab_plugin_api::{Event, FindPath, GaveUp, Observer, Plugin, Query};
use pathfinding::NodeRefs;
use pathfinding::prelude::{astar, bfs, bfs_bidirectional, dfs};

use crate::costs::{Estimator, Manhattan, Metric, Octile};
use crate::route::path_through;

/// `pathfinding::dfs`, trying north, south, west and east as the turtle search does.
pub fn pathfinding_dfs() -> Plugin {
    Plugin::any_path::<Dfs>("peer-pathfinding-dfs", "Depth-first search of the pathfinding crate")
}

/// `pathfinding::bfs`.
pub fn pathfinding_bfs() -> Plugin {
    let description = "Breadth-first search of the pathfinding crate";
    Plugin::shortest_path::<Bfs>("peer-pathfinding-bfs", description)
}

/// `pathfinding::bfs_bidirectional`.
pub fn pathfinding_bidirectional() -> Plugin {
    let description = "Breadth-first search from both ends, of the pathfinding crate";
    Plugin::shortest_path::<Bidirectional>("peer-pathfinding-bidirectional", description)
}

/// `pathfinding::astar`, with four or eight moves.
pub fn pathfinding_astar() -> Plugin {
    Plugin::shortest_path::<AStar>("peer-pathfinding-astar", "A* of the pathfinding crate")
        .with_moves(&[Moves::Four, Moves::Eight])
}

type Found = Result<Option<Path>, GaveUp>;

/// The floor tiles beside `of`, in the given order.
#[inline]
fn beside(grid: &Grid, of: Tile, order: [Dir; 4]) -> impl Iterator<Item = Tile> {
    order.map(|dir| grid.step(of, dir)).into_iter().filter(|&tile| grid.is_floor(tile))
}

#[derive(Default)]
struct Dfs;

impl FindPath for Dfs {
    fn find(&mut self, query: &Query, observer: &mut impl Observer) -> Found {
        let Query { grid, ends, .. } = *query;
        let successors = |&tile: &Tile| {
            observer.on(Event::Tried(tile));
            beside(grid, tile, [Dir::Up, Dir::Down, Dir::Left, Dir::Right])
        };
        let tiles = dfs(ends.start(), successors, |&tile| ends.is_goal(tile));
        Ok(tiles.map(|tiles| path_through(grid, &tiles, identity, observer)))
    }
}

#[derive(Default)]
struct Bfs;

impl FindPath for Bfs {
    fn find(&mut self, query: &Query, observer: &mut impl Observer) -> Found {
        let Query { grid, ends, .. } = *query;
        let successors = |&tile: &Tile| {
            observer.on(Event::Tried(tile));
            beside(grid, tile, Dir::STRAIGHT)
        };
        let tiles = bfs(&ends.start(), successors, |&tile| ends.is_goal(tile));
        Ok(tiles.map(|tiles| path_through(grid, &tiles, identity, observer)))
    }
}

#[derive(Default)]
struct Bidirectional;

impl FindPath for Bidirectional {
    fn find(&mut self, query: &Query, observer: &mut impl Observer) -> Found {
        let Query { grid, ends, .. } = *query;
        let is_watching = observer.is_watching();
        // This search takes `Fn`, and takes it twice.
        let shared = RefCell::new(&mut *observer);
        let neighbours = |&tile: &Tile| {
            if is_watching {
                shared.borrow_mut().on(Event::Tried(tile));
            }
            beside(grid, tile, Dir::STRAIGHT)
        };
        let goals = NodeRefs::from_iter(ends.goals());
        let tiles = bfs_bidirectional(&ends.start(), goals, neighbours, neighbours);
        Ok(tiles.map(|tiles| path_through(grid, &tiles, identity, observer)))
    }
}

#[derive(Default)]
struct AStar;

impl FindPath for AStar {
    fn find(&mut self, query: &Query, observer: &mut impl Observer) -> Found {
        let tiles = match query.moves {
            Moves::Four => astar_with::<Manhattan>(query, observer),
            Moves::Eight => astar_with::<Octile>(query, observer),
        };
        Ok(tiles.map(|tiles| path_through(query.grid, &tiles, identity, observer)))
    }
}

fn astar_with<M: Metric>(query: &Query, observer: &mut impl Observer) -> Option<Vec<Tile>> {
    let Query { grid, ends, .. } = *query;
    let estimator = Estimator::new(query);
    let successors = |&tile: &Tile| {
        observer.on(Event::Tried(tile));
        let open = M::DIRS.iter().filter(move |&&dir| grid.can_step(tile, dir));
        open.map(move |&dir| (grid.step(tile, dir), M::step(dir)))
    };
    let estimate = |&tile: &Tile| estimator.estimate::<M>(grid.pos(tile));
    astar(&ends.start(), successors, estimate, |&tile| ends.is_goal(tile)).map(|(tiles, _)| tiles)
}
