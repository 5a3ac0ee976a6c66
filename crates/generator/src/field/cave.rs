//! Caves from a cellular automaton.
//!
//! Start with noise. In each round every tile becomes what most of the nine tiles around and on
//! it are, which melts specks and rounds off the rest. Sealed pockets stay, as in real maps.

use mazelab_grid::Grid;

use super::{dig, noise};
use crate::{Random, Size};

const ROUNDS: usize = 4;

pub(crate) fn cave(size: Size, density: Option<f64>, random: &mut Random) -> Grid {
    let mut grid = noise(size, density.unwrap_or(0.45), random);
    (0..ROUNDS).for_each(|_| smooth(&mut grid));
    dig::join_corners(&mut grid, size);
    grid
}

fn smooth(grid: &mut Grid) {
    let mut above = grid.row(0).to_vec();
    let mut floor_in_column = Vec::new();
    for row in 1..grid.rows() - 1 {
        let columns = above.iter().zip(grid.row(row)).zip(grid.row(row + 1));
        floor_in_column.clear();
        floor_in_column.extend(columns.map(|((&a, &b), &c)| a as u8 + b as u8 + c as u8));
        above.copy_from_slice(grid.row(row));
        for (floor, three) in grid.row_mut(row)[1..].iter_mut().zip(floor_in_column.windows(3)) {
            *floor = three[0] + three[1] + three[2] >= 5;
        }
    }
}
