//! Facts about a maze, worked out from its tiles alone.

use std::collections::{HashMap, VecDeque};

use mazelab_grid::{Grid, Maze, Moves, Tile};

pub(crate) fn distances(grid: &Grid, from: Tile) -> HashMap<Tile, usize> {
    let (mut steps, mut queue) = (HashMap::new(), VecDeque::from([(from, 0)]));
    while let Some((tile, so_far)) = queue.pop_front() {
        steps.entry(tile).or_insert_with(|| {
            queue.extend(grid.neighbours(tile).map(|(_, next)| (next, so_far + 1)));
            so_far
        });
    }
    steps
}

pub(crate) fn floor(maze: &Maze) -> usize {
    maze.grid().floor_tiles().count()
}

pub(crate) fn is_connected(maze: &Maze) -> bool {
    distances(maze.grid(), maze.start()).len() == floor(maze)
}

/// The loops in the region of the start.
pub(crate) fn loops(maze: &Maze) -> usize {
    let region = distances(maze.grid(), maze.start());
    let ends_of_edges: usize = region.keys().map(|&at| maze.grid().neighbours(at).count()).sum();
    ends_of_edges / 2 + 1 - region.len()
}

pub(crate) fn dead_ends(maze: &Maze) -> usize {
    maze.grid().floor_tiles().filter(|&tile| maze.grid().neighbours(tile).count() == 1).count()
}

pub(crate) fn shortest(maze: &Maze) -> Option<usize> {
    mazelab_judge::shortest_path(maze.grid(), maze.ends(), Moves::Four).map(|path| path.steps())
}

/// The paths, in decimal.
pub(crate) fn paths(maze: &Maze) -> String {
    mazelab_judge::Census::take(maze.grid(), maze.ends()).unwrap().count.to_string()
}

pub(crate) fn has_closed_border(maze: &Maze) -> bool {
    let grid = maze.grid();
    let mut floor = grid.floor_tiles().map(|tile| grid.pos(tile));
    floor.all(|at| (1..grid.rows() - 1).contains(&at.row) && (1..grid.cols() - 1).contains(&at.col))
}
