//! Recursive division, without the recursion.
//!
//! Start with no inner walls. Cut a chamber's longer side by a wall at a random place, leave one
//! random door in it, and do the same to both halves, until all are one cell wide.
//!
//! Cost: linear. Nearly all chambers are tiny, and the time would go on mispredicted ends of short
//! loops. So they wait in piles of like shape, and each pile is worked off in one go.
//! Look: boxes within boxes, and long straight walls.

use std::hint::select_unpredictable;

use mazelab_grid::Dir;

use crate::cells::{Cells, passage};
use crate::{Random, Size};

// The piles. Those of strips go by length, and those of chambers by the shorter side.
const CORRIDORS: usize = 0;
const STRIPS: usize = 1;
const CHAMBERS: usize = 6;
const LARGE: usize = 10;

/// So many large chambers are divided in a round, which keeps all piles small enough for the cache.
const BATCH: usize = 64;

/// One side of a chamber.
#[derive(Clone, Copy)]
struct Side {
    cells: u32,
    /// What a step along it adds to the index of a cell.
    step: u32,
}

impl Side {
    fn backward(self) -> Dir {
        select_unpredictable(self.step == 1, Dir::Left, Dir::Up)
    }
}

/// A rectangle of cells with no wall inside.
#[derive(Clone, Copy)]
struct Chamber {
    corner: u32,
    sides: [Side; 2],
}

impl Chamber {
    /// Where it waits, if it is one of the halves that [`divide`] gives.
    fn pile(&self) -> usize {
        let [cut, kept] = self.sides.map(|side| side.cells as usize);
        let of_strip = (STRIPS + kept - 3).min(CHAMBERS - 1);
        let of_chamber = (CHAMBERS + cut.min(kept) - 3).min(LARGE);
        select_unpredictable(
            cut > 2,
            of_chamber,
            select_unpredictable(cut == 2, of_strip, CORRIDORS),
        )
    }
}

pub(crate) fn division(cells: &mut Cells, random: &mut Random) {
    let Size { width, height } = cells.size();
    for row in 0..height {
        let up = if row == 0 { 0 } else { passage(Dir::Up) };
        cells.row_mut(row).fill(up | passage(Dir::Left));
        cells.row_mut(row)[0] = up;
    }
    if width == 1 || height == 1 {
        return;
    }
    let across = Side { cells: width as u32, step: 1 };
    let down = Side { cells: height as u32, step: (cells.at(1, 0) - cells.at(0, 0)) as u32 };
    let sides = if width == 2 { [across, down] } else { [down, across] };
    let whole = Chamber { corner: cells.at(0, 0) as u32, sides };
    if width == 2 || height == 2 {
        return divide_strip(cells, whole, random);
    }
    let mut piles: [Vec<Chamber>; LARGE + 1] = Default::default();
    piles[LARGE].push(whole);
    let mut batch = Vec::new();
    while piles.iter().any(|pile| !pile.is_empty()) {
        for pile in (STRIPS..=LARGE).rev() {
            let left_for_later =
                if pile == LARGE { piles[pile].len().saturating_sub(BATCH) } else { 0 };
            batch.extend(piles[pile].drain(left_for_later..));
            for chamber in batch.drain(..) {
                if pile < CHAMBERS {
                    divide_strip(cells, chamber, random);
                } else {
                    for half in divide(cells, chamber, random.bits()) {
                        piles[half.pile()].push(half);
                    }
                }
            }
        }
        piles[CORRIDORS].clear();
    }
}

/// Builds one wall with its door, in a chamber of at least three cells each way. The first side
/// of each half is the one that was cut.
#[inline]
fn divide(cells: &mut Cells, chamber: Chamber, draw: u64) -> [Chamber; 2] {
    // One draw is enough for three choices: each takes the whole part of a product with the
    // number of options, and leaves the fraction for the next.
    let mut fraction = draw;
    let mut below = |bound: u32| {
        let product = u128::from(fraction) * u128::from(bound);
        fraction = product as u64;
        (product >> 64) as u32
    };
    let [one, other] = chamber.sides;
    let is_longer = one.cells + below(2) > other.cells;
    let (long, short) = select_unpredictable(is_longer, (one, other), (other, one));
    let cut = 1 + below(long.cells - 1);

    let beyond = chamber.corner + cut * long.step;
    let back = long.backward();
    let door = below(short.cells);
    for nth in 1..short.cells {
        let piece = nth - u32::from(nth <= door);
        cells.close((beyond + piece * short.step) as usize, back);
    }

    let half = |corner, cells| Chamber { corner, sides: [Side { cells, ..long }, short] };
    [half(chamber.corner, cut), half(beyond, long.cells - cut)]
}

/// Divides to the end a chamber whose first side is two cells, in one pass along it.
///
/// Cutting at random places again and again is the same as giving every place a random turn.
/// A place whose turn comes after those on both sides finds a square of 2 x 2 cells, and only
/// there may the wall run the other way. Each wall is one piece beside its door.
#[inline]
fn divide_strip(cells: &mut Cells, strip: Chamber, random: &mut Random) {
    let [across, along] = strip.sides;
    let (mut before, mut turn) = (0, random.bits());
    for place in 0..along.cells - 1 {
        let after = if place + 2 < along.cells { random.bits() } else { 0 };
        // The two lowest bits have next to no say in the order, and serve as coins.
        let is_turned = (turn > before) & (turn > after) & (turn & 2 == 0);
        let (cut, wall) = select_unpredictable(is_turned, (across, along), (along, across));
        let beyond = strip.corner + place * along.step + cut.step;
        cells.close((beyond + (turn & 1) as u32 * wall.step) as usize, cut.backward());
        (before, turn) = (turn, after);
    }
}
