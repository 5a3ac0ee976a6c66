//! Wilson's algorithm.
//!
//! From a cell outside the maze, walk at random until the maze is hit, erase the walk's loops,
//! and add what is left. Every spanning tree is equally likely. The loops erase themselves: each
//! cell keeps only the way by which the walk last left it.
//!
//! Cost: about n log n steps for a square of n cells, most of them in the first few walks.
//! Weak spot: a long thin maze takes steps in the square of its length.

use super::walk::Steps;
use crate::Random;
use crate::cells::{Cells, FENCE, JOINED, dir_from_bits};

pub(crate) fn wilson(cells: &mut Cells, random: &mut Random) {
    // Any root gives the same odds, and the middle is the quickest to hit.
    let root = cells.at(cells.size().height / 2, cells.size().width / 2);
    cells.set_state(root, JOINED);
    let mut steps = Steps::new(random);
    for first in cells.all() {
        let mut cell = first;
        while cells.state(cell) & JOINED == 0 {
            let dir = steps.draw();
            let next = cells.step(cell, dir);
            if cells.state(next) != FENCE {
                cells.set_state(cell, dir as u8);
                cell = next;
            }
        }
        cell = first;
        while cells.state(cell) & JOINED == 0 {
            let dir = dir_from_bits(cells.state(cell).into());
            cells.join(cell, dir);
            cell = cells.step(cell, dir);
        }
    }
}
