//! The recursive backtracker, without the recursion.
//!
//! Walk to a random fresh neighbour until there is none, then go back to the latest cell that
//! still has one. Only cells that had a choice are stacked: no other can be worth going back to.
//!
//! Cost: linear. Look: long winding corridors; one cell in ten is a dead end.

use crate::Random;
use crate::cells::{Cells, JOINED};

pub(crate) fn backtracker(cells: &mut Cells, random: &mut Random) {
    let first = cells.any(random);
    backtrack_from(cells, first, random);
}

/// Joins to `first` every fresh cell that can be reached from it.
pub(crate) fn backtrack_from(cells: &mut Cells, first: usize, random: &mut Random) {
    cells.set_state(first, JOINED);
    let mut forks = vec![first as u32];
    while let Some(fork) = forks.pop() {
        let mut cell = fork as usize;
        loop {
            let ways = cells.fresh_ways(cell);
            if ways.is_empty() {
                break;
            }
            // Pushing and taking it back costs less than a branch that cannot be predicted.
            forks.push(cell as u32);
            forks.truncate(forks.len() - usize::from(!ways.has_several()));
            cell = cells.carve(cell, ways.pick(random));
        }
    }
}
