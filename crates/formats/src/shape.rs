//! The figures that show whether a file was read as it was meant.

use mazelab_grid::Grid;

/// How the floor of a grid hangs together, in straight steps. A perfect maze has one region and
/// no loops.
///
/// ```
/// let maze = mazelab_grid::Maze::sketch(&["S.#.", "..#."]);
/// let shape = mazelab_formats::Shape::of(maze.grid());
/// assert_eq!((shape.floor, shape.regions, shape.loops, shape.dead_ends), (6, 2, 1, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Shape {
    /// The floor tiles.
    pub floor: usize,
    /// The parts of the floor that no path joins.
    pub regions: usize,
    /// Edges - tiles + regions.
    pub loops: usize,
    /// The tiles with one neighbour.
    pub dead_ends: usize,
}

impl Shape {
    /// Floods each region once.
    pub fn of(grid: &Grid) -> Shape {
        let mut is_new = grid.floor_map().to_vec();
        let mut queue = std::collections::VecDeque::new();
        let (mut floor, mut regions, mut degrees, mut dead_ends) = (0, 0, 0, 0);
        for seed in grid.floor_tiles() {
            if std::mem::take(&mut is_new[seed.index()]) {
                regions += 1;
                queue.push_back(seed);
            }
            while let Some(tile) = queue.pop_front() {
                let degree = grid.neighbours(tile).count();
                floor += 1;
                degrees += degree;
                dead_ends += usize::from(degree == 1);
                let around = grid.neighbours(tile).map(|(_, next)| next);
                queue.extend(around.filter(|next| std::mem::take(&mut is_new[next.index()])));
            }
        }
        Shape { floor, regions, loops: degrees / 2 + regions - floor, dead_ends }
    }
}
