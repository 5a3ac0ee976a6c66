//! Rooms and doors, after the room maps of the Moving AI benchmarks.
//!
//! The rooms are the cells of a small maze with many loops, so each can be reached, and about
//! four in five of the walls between rooms have a door. Walls and doors are one tile wide.

use mazelab_grid::{Dir, Grid, Pos};

use crate::cells::Cells;
use crate::{Random, Size, loops, perfect};

/// In cells a side. With its wall such a room is 32 tiles across.
const LARGEST_USUAL_ROOM: usize = 16;

pub(crate) fn rooms(size: Size, density: Option<f64>, random: &mut Random) -> Grid {
    let side = match density {
        // A room of n cells a side is 2n tiles, of which a row and a column are wall.
        Some(share) => (1.0 / share.abs()).round().min(u32::MAX.into()) as usize,
        None => (size.width.max(size.height) / 4).clamp(2, LARGEST_USUAL_ROOM),
    };
    let (wall_rows, wall_cols) = (walls(size.height, side), walls(size.width, side));
    let mut plan = Cells::new(Size { width: wall_cols.len() - 1, height: wall_rows.len() - 1 });
    perfect::backtracker(&mut plan, random);
    let more_doors = plan.size().most_loops() * 3 / 5;
    loops::open_walls(&mut plan, more_doors, random);

    let mut grid = size.walled();
    let mut across_rooms = vec![true; size.cols()];
    wall_cols.iter().for_each(|&col| across_rooms[col] = false);
    for (row, (top, bottom)) in spans(&wall_rows).enumerate() {
        (top + 1..bottom).for_each(|row| grid.row_mut(row).copy_from_slice(&across_rooms));
        for (col, (left, right)) in spans(&wall_cols).enumerate() {
            let mut between = |low: usize, high: usize| low + 1 + random.below(high - low - 1);
            if plan.is_open(plan.at(row, col), Dir::Right) {
                grid.set_floor(Pos::new(between(top, bottom), right), true);
            }
            if plan.is_open(plan.at(row, col), Dir::Down) {
                grid.set_floor(Pos::new(bottom, between(left, right)), true);
            }
        }
    }
    grid
}

/// The tiles, border included, that cut `cells` evenly into rooms of about `side` cells.
fn walls(cells: usize, side: usize) -> Vec<usize> {
    let rooms = ((cells + side / 2) / side).max(1) as u64;
    Vec::from_iter((0..=rooms).map(|nth| 2 * (nth * cells as u64 / rooms) as usize))
}

fn spans(walls: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    walls.windows(2).map(|pair| (pair[0], pair[1]))
}
