//! Mazes in which the way that looks best is not the best.
//!
//! Few small random fields tell a right search from one that trusts its estimate too far. So
//! many are drawn, and the one kept is one on which such a search, run here, goes wrong.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazelab_generator::Random;
use mazelab_grid::{Maze, Pos};

use crate::medium::Medium;
use crate::sketch::Sketch;

/// The first of `draws` fields that misleads an eager search, or else the one with the
/// longest detour.
pub(crate) fn field(
    medium: Medium,
    size: (usize, usize),
    draws: usize,
    random: &mut Random,
) -> Sketch {
    let weight = [2, 3, 100][random.below(3)];
    let mut best = (0, medium.shape.scattered(size, 1, random));
    for _ in 0..draws {
        let sketch = medium.shape.scattered(size, 1, random);
        let maze = sketch.to_maze();
        let Some(eager) = steps_found(&maze, weight) else { continue };
        let detour = eager - distance(&maze, maze.start_pos());
        if detour > 0 && steps_found(&maze, 1) < Some(eager) {
            return sketch;
        } else if detour >= best.0 {
            best = (detour, sketch);
        }
    }
    best.1
}

/// Two ways round, `length` tiles long. The shorter by two steps sets out away from the goal,
/// which misleads an estimate that is too high by as little as `4 / length`.
pub(super) fn long_way_round(length: usize) -> Sketch {
    let rows = [
        ("..", '.', "....."),
        (".#", '#', "####."),
        ("S.", '.', ".#..G"),
        ("##", '#', ".#.##"),
        ("##", '#', ".#.##"),
        ("##", '#', "...##"),
    ];
    let row = |(left, middle, right): (&str, char, &str)| {
        format!("{left}{}{right}", String::from(middle).repeat(length.saturating_sub(7)))
    };
    Sketch::drawn(&rows.map(row).join("/"))
}

fn distance(maze: &Maze, from: Pos) -> usize {
    let to = |goal: Pos| goal.row.abs_diff(from.row) + goal.col.abs_diff(from.col);
    maze.goal_positions().map(to).min().unwrap_or(0)
}

/// The steps of the path that A* finds with its estimate multiplied by `weight`.
fn steps_found(maze: &Maze, weight: usize) -> Option<usize> {
    let grid = maze.grid();
    let mut least = vec![usize::MAX; grid.floor_map().len()];
    let mut open = BinaryHeap::from([Reverse((0, 0, maze.start()))]);
    least[maze.start().index()] = 0;
    while let Some(Reverse((_, steps, at))) = open.pop() {
        if maze.ends().is_goal(at) {
            return Some(steps);
        }
        for (_, to) in grid.neighbours(at) {
            if steps + 1 < least[to.index()] {
                least[to.index()] = steps + 1;
                open.push(Reverse((
                    steps + 1 + weight * distance(maze, grid.pos(to)),
                    steps + 1,
                    to,
                )));
            }
        }
    }
    None
}
