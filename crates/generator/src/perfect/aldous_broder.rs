//! The algorithm of Aldous and of Broder.
//!
//! Walk at random until every cell has been seen, and open the wall by which each was first
//! entered. Every spanning tree is equally likely.
//!
//! Cost: about n log² n steps for a square of n cells.
//! Weak spot: a long thin maze takes steps in the square of its length.

use super::walk::Steps;
use crate::cells::{Cells, FRESH, JOINED};
use crate::{Random, Size};

pub(crate) fn aldous_broder(cells: &mut Cells, random: &mut Random) {
    let Size { width, height } = cells.size();
    let mut cell = cells.any(random);
    cells.set_state(cell, JOINED);
    let mut steps = Steps::new(random);
    for _ in 1..width * height {
        cell = loop {
            let dir = steps.draw();
            let next = cells.step(cell, dir);
            if cells.state(next) & JOINED != 0 {
                cell = next;
            } else if cells.state(next) == FRESH {
                break cells.carve(cell, dir);
            }
        };
    }
}
