//! The binary tree.
//!
//! Each cell opens up or left on the toss of a coin. Along the top and the left there is no
//! choice.
//!
//! Cost: linear; one draw tosses 64 coins.
//! Look: two open sides, and a grain that runs to the top left corner.

use mazelab_grid::Dir;

use crate::Random;
use crate::cells::{Cells, passage};

/// The passages of eight cells, for each eight tosses.
const PASSAGES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (tosses, cell) = (entry / 8, entry % 8);
        table[tosses][cell] = passage(if tosses >> cell & 1 == 0 { Dir::Up } else { Dir::Left });
        entry += 1;
    }
    table
};

pub(crate) fn binary_tree(cells: &mut Cells, random: &mut Random) {
    cells.row_mut(0)[1..].fill(passage(Dir::Left));
    for row in 1..cells.size().height {
        let states = cells.row_mut(row);
        for block in states.chunks_mut(64) {
            let passages = random.bits().to_le_bytes().map(|tosses| PASSAGES[usize::from(tosses)]);
            block.copy_from_slice(&passages.as_flattened()[..block.len()]);
        }
        states[0] = passage(Dir::Up);
    }
}
