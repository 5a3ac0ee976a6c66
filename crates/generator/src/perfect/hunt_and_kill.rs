//! Hunt and kill.
//!
//! Walk to a random fresh neighbour until there is none. Then hunt, in reading order, for a
//! fresh cell beside the maze, join it, and walk on from there.
//!
//! Cost: linear. The first walk begins in the top left corner, so the first fresh cell always
//! lies beside the maze, and each hunt can go on where the last one stopped.
//! Look: corridors as long as the backtracker's, but a more direct solution.

use crate::Random;
use crate::cells::{Cells, FRESH, JOINED};

pub(crate) fn hunt_and_kill(cells: &mut Cells, random: &mut Random) {
    let corner = cells.at(0, 0);
    cells.set_state(corner, JOINED);
    walk_until_stuck(cells, corner, random);
    for cell in corner..cells.table_len() {
        if cells.state(cell) == FRESH {
            cells.join(cell, cells.joined_ways(cell).pick(random));
            walk_until_stuck(cells, cell, random);
        }
    }
}

#[inline]
fn walk_until_stuck(cells: &mut Cells, mut cell: usize, random: &mut Random) {
    loop {
        let ways = cells.fresh_ways(cell);
        if ways.is_empty() {
            return;
        }
        cell = cells.carve(cell, ways.pick(random));
    }
}
