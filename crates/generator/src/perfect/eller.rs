//! Eller's algorithm.
//!
//! Work down the rows, knowing only which cells of the current row are already connected. Join
//! neighbours that are not, on the toss of a coin. Then let each cell open downward on another
//! toss; the last hope of a set must. The bottom row joins all that is still apart.
//!
//! Each set is a ring of its columns, in order. Passages cannot cross, so two neighbours are in
//! one set exactly when one follows the other in a ring, and merging two sets is one splice.
//!
//! Cost: linear. Look: like Kruskal's, but for a long corridor at the bottom.

use mazelab_grid::Dir;

use crate::cells::{Cells, passage};
use crate::{Random, Size};

pub(crate) fn eller(cells: &mut Cells, random: &mut Random) {
    let Size { width, height } = cells.size();
    let mut sets = Rings::apart(width);
    for row in 0..height {
        let is_bottom = row + 1 == height;
        let states = cells.row_mut(row);
        for (col, state) in states[..width - 1].iter_mut().enumerate() {
            if sets.after(col) != col + 1 && (is_bottom || random.chance(0.5)) {
                sets.merge_with_next(col);
                *state |= passage(Dir::Right);
            }
        }
        if is_bottom {
            return;
        }
        for (col, state) in states.iter_mut().enumerate() {
            if sets.after(col) == col || random.chance(0.5) {
                *state |= passage(Dir::Down);
            } else {
                sets.leave(col);
            }
        }
    }
}

struct Rings {
    before: Vec<u32>,
    after: Vec<u32>,
}

impl Rings {
    fn apart(width: usize) -> Rings {
        let themselves = Vec::from_iter(0..width as u32);
        Rings { before: themselves.clone(), after: themselves }
    }

    fn after(&self, col: usize) -> usize {
        self.after[col] as usize
    }

    fn link(&mut self, from: usize, to: usize) {
        (self.after[from], self.before[to]) = (to as u32, from as u32);
    }

    fn merge_with_next(&mut self, col: usize) {
        self.link(self.before[col + 1] as usize, self.after(col));
        self.link(col, col + 1);
    }

    fn leave(&mut self, col: usize) {
        self.link(self.before[col] as usize, self.after(col));
        self.link(col, col);
    }
}
