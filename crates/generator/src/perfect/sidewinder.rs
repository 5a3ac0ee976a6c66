//! The sidewinder.
//!
//! The top row is one corridor. Every other row is cut into runs by a coin toss for each wall,
//! and one random cell of each run opens upward.
//!
//! Cost: linear; one draw tosses 64 coins, and the runs are read off its bits.
//! Look: the way to the top never goes down.

use mazelab_grid::Dir;

use crate::cells::{Cells, passage};
use crate::{Random, Size};

pub(crate) fn sidewinder(cells: &mut Cells, random: &mut Random) {
    let Size { width, height } = cells.size();
    cells.row_mut(0)[..width - 1].fill(passage(Dir::Right));
    for row in 1..height {
        let states = cells.row_mut(row);
        states.fill(passage(Dir::Right));
        let mut run_start = 0;
        for first in (0..width).step_by(64) {
            let mut run_ends = random.bits();
            if width - first <= 64 {
                let last = 1 << (width - 1 - first);
                run_ends = (run_ends & (last - 1)) | last;
            }
            while run_ends != 0 {
                let run_end = first + run_ends.trailing_zeros() as usize;
                states[run_end] = 0;
                states[run_start + random.below(run_end + 1 - run_start)] |= passage(Dir::Up);
                run_start = run_end + 1;
                run_ends &= run_ends - 1;
            }
        }
    }
}
