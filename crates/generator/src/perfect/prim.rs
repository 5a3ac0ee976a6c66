//! Prim's algorithm, in the form usual for mazes.
//!
//! The *frontier* is the cells beside the maze. Take a random one, join it to a random neighbour
//! in the maze, and add its fresh neighbours to the frontier.
//!
//! Cost: linear. Look: paths radiate from the first cell; over a third of cells are dead ends.

use mazelab_grid::Dir;

use crate::Random;
use crate::cells::{Cells, FRESH, JOINED, MARKED};

pub(crate) fn prim(cells: &mut Cells, random: &mut Random) {
    let mut cell = cells.any(random);
    cells.set_state(cell, JOINED);
    let mut frontier = Vec::new();
    loop {
        for dir in Dir::STRAIGHT {
            let next = cells.step(cell, dir);
            let state = cells.state(next);
            // Pushing and taking it back costs less than a branch that cannot be predicted.
            frontier.push(next as u32);
            frontier.truncate(frontier.len() - usize::from(state != FRESH));
            cells.set_state(next, state | MARKED);
        }
        if frontier.is_empty() {
            return;
        }
        cell = frontier.swap_remove(random.below(frontier.len())) as usize;
        cells.join(cell, cells.joined_ways(cell).pick(random));
    }
}
