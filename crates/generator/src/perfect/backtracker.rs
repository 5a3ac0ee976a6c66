//! The recursive backtracker, without the recursion.
//!
//! Walk to a random fresh neighbour until there is none, then go back to the latest cell that
//! still has one. Only cells that had a choice are stacked: no other can be worth going back to.
//!
//! Cost: linear. Look: long winding corridors; one cell in ten is a dead end.

use std::array;

use crate::Random;
use crate::cells::{Cells, JOINED, Ways, passage};

pub(crate) fn backtracker(cells: &mut Cells, random: &mut Random) {
    let first = cells.any(random);
    backtrack_from(cells, first, random);
}

/// Joins to `first` every fresh cell that can be reached from it.
pub(crate) fn backtrack_from(cells: &mut Cells, first: usize, random: &mut Random) {
    // Each step waits for the last, so all that can be is worked out ahead: for any draw and any
    // set of ways, how far the next cell is and what its state becomes.
    let moves: [_; Ways::DRAWS] = array::from_fn(|draw| {
        Ways::all()
            .map(|ways| ways.picked_by(draw))
            .map(|dir| (cells.offset(dir), JOINED | passage(dir.opposite())))
    });
    // A stack that never has to grow keeps the loop in registers. Its unused pages cost nothing.
    let mut forks = vec![0_u32; cells.table_len()];
    let (mut cell, mut depth) = (first, 0);
    cells.set_state(first, JOINED);
    loop {
        let ways = cells.fresh_ways(cell);
        if !ways.is_empty() {
            forks[depth] = cell as u32;
            depth += usize::from(ways.has_several());
            let (offset, state) = moves[random.below(Ways::DRAWS)][ways.index()];
            cell = cell.wrapping_add_signed(offset);
            cells.set_state(cell, state);
        } else if depth > 0 {
            depth -= 1;
            cell = forks[depth] as usize;
        } else {
            return;
        }
    }
}
