//! Opening more walls of a perfect maze. Each one makes a loop.

use mazelab_grid::Dir;

use crate::Random;
use crate::cells::{Cells, Ways};

/// Opens `count` of the closed walls between cells, any choice as likely as any other.
///
/// One pass takes each wall with the chance "still wanted / still to come", so no list of the
/// walls is needed, and opening nearly all of them is no slower than opening a few.
pub(crate) fn open_walls(cells: &mut Cells, count: usize, random: &mut Random) {
    if count == 0 {
        return;
    }
    let walls = || cells.all().flat_map(|cell| [(cell, Dir::Down), (cell, Dir::Right)]);
    let mut to_come = walls().filter(|&(cell, dir)| cells.can_open(cell, dir)).count();
    let mut wanted = count;
    for (cell, dir) in walls() {
        if cells.can_open(cell, dir) {
            if random.below(to_come) < wanted {
                cells.open(cell, dir);
                wanted -= 1;
            }
            to_come -= 1;
        }
    }
}

/// Opens a wall of one random dead end after another, until `share` of them are gone.
pub(crate) fn braid(cells: &mut Cells, share: f64, random: &mut Random) {
    if share == 0.0 {
        return;
    }
    let mut dead_ends =
        Vec::from_iter(cells.all().filter(|&cell| is_dead_end(cells, cell)).map(|c| c as u32));
    random.shuffle(&mut dead_ends);
    // IEEE 754 fixes the result of one product and its rounding, on every platform.
    let mut to_remove = (share * dead_ends.len() as f64).round() as usize;
    for cell in dead_ends.into_iter().map(|cell| cell as usize) {
        if to_remove == 0 {
            break;
        }
        // A wall between two dead ends removes both, which is one too many for the last.
        let removes = |dir| 1 + usize::from(is_dead_end(cells, cells.step(cell, dir)));
        let ways = Ways::such_that(|dir| cells.can_open(cell, dir) && removes(dir) <= to_remove);
        if is_dead_end(cells, cell) && !ways.is_empty() {
            let dir = ways.pick(random);
            to_remove -= removes(dir);
            cells.open(cell, dir);
        }
    }
}

fn is_dead_end(cells: &Cells, cell: usize) -> bool {
    !Ways::such_that(|dir| cells.is_open(cell, dir)).has_several()
}
