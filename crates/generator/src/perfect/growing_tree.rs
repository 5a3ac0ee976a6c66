//! The growing tree.
//!
//! Keep a list of the maze's cells that may still have a fresh neighbour. Choose one, carve to
//! such a neighbour, and add that to the list. Always choosing the newest is the backtracker,
//! and a random one much like Prim's algorithm. Here a coin decides between the two each time.
//!
//! Cost: linear. Taking a finished cell from the middle of the list would not be, so those are
//! left in it and swept out together. Look: short winding runs that fan out from the first cell.

use crate::Random;
use crate::cells::{Cells, JOINED};

pub(crate) fn growing_tree(cells: &mut Cells, random: &mut Random) {
    let first = cells.any(random);
    cells.set_state(first, JOINED);
    let mut active = vec![first as u32];
    let mut misses = 0;
    while let Some(newest) = active.len().checked_sub(1) {
        let index = if random.chance(0.5) { newest } else { random.below(active.len()) };
        let cell = active[index] as usize;
        let ways = cells.fresh_ways(cell);
        if !ways.is_empty() {
            active.push(cells.carve(cell, ways.pick(random)) as u32);
        } else if index == newest {
            active.pop();
        } else if misses < active.len() / 4 {
            misses += 1;
        } else {
            active.retain(|&cell| !cells.fresh_ways(cell as usize).is_empty());
            misses = 0;
        }
    }
}
