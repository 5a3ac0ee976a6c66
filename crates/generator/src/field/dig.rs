//! Making sure of a path, with the least change to the field.
//!
//! Flood all that the start reaches. Then step into the walls at the edge of the flood, and flood
//! again from those, until the goal is wet. The way back crosses as few walls as any can, and
//! only those are dug out: usually none, or a tile or two beside a corner.

use std::collections::VecDeque;
use std::mem;

use mazelab_grid::{Dir, Grid, Pos, Tile};

use crate::Size;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Floor,
    Wall,
    Border,
    Entered(Dir),
}

pub(super) fn join_corners(grid: &mut Grid, size: Size) {
    let (first, last) = size.corners();
    grid.set_floor(first, true);
    let (start, goal) = (grid.tile(first), grid.tile(last));
    let ground = flood(grid, start, goal);
    let mut tile = goal;
    while let Ground::Entered(dir) = ground[tile.index()] {
        grid.set_floor(grid.pos(tile), true);
        tile = grid.step(tile, dir.opposite());
    }
}

/// How each tile was entered, up to the goal. The start is marked as border, to end the way back.
fn flood(grid: &Grid, start: Tile, goal: Tile) -> Vec<Ground> {
    let mut ground = vec![Ground::Border; grid.floor_map().len()];
    for row in 1..grid.rows() - 1 {
        let inner = &grid.row(row)[1..grid.cols() - 1];
        let first = grid.tile(Pos::new(row, 1)).index();
        for (ground, &is_floor) in ground[first..].iter_mut().zip(inner) {
            *ground = if is_floor { Ground::Floor } else { Ground::Wall };
        }
    }
    ground[start.index()] = Ground::Border;
    let (mut wet, mut edge) = (VecDeque::from([start]), VecDeque::new());
    while matches!(ground[goal.index()], Ground::Floor | Ground::Wall) {
        let Some(tile) = wet.pop_front() else {
            mem::swap(&mut wet, &mut edge);
            continue;
        };
        for dir in Dir::STRAIGHT {
            let next = grid.step(tile, dir);
            match ground[next.index()] {
                Ground::Floor => wet.push_back(next),
                Ground::Wall => edge.push_back(next),
                Ground::Border | Ground::Entered(_) => continue,
            }
            ground[next.index()] = Ground::Entered(dir);
        }
    }
    ground
}
