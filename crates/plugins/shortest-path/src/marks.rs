//! All that a search with four moves knows about a tile, in one byte.
//!
//! ```text
//!   7     6     5 4     3 2 1 0
//!   goal  start parent  L U R D
//!   \_ side _/          \ exits /
//! ```
//!
//! The exits say which neighbours are floor, so one load replaces four. The side says which
//! end's search has settled the tile, and the parent is the direction back towards that end.

use std::hint::select_unpredictable;
use std::ops::Range;

use mazelab_grid::{Dir, Grid, Tile};
use mazelab_plugin_api::{GaveUp, Query};

const EXITS: u8 = 0xf;

/// The end from which a search spreads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Start = 1 << 6,
    Goal = 1 << 7,
}

/// How a search came to a tile: the way back, both as a parent and as an exit not to take.
#[derive(Clone, Copy, Default)]
pub(crate) struct Arrival(u8);

impl Arrival {
    /// At an end, which was not come to at all.
    pub(crate) const NONE: Arrival = Arrival(0);

    #[inline]
    pub(crate) const fn by(step: Dir) -> Arrival {
        let back = step.opposite() as u8;
        Arrival(back << 4 | 1 << back)
    }

    #[inline]
    pub(crate) fn back(self) -> Dir {
        Mark(self.0).parent()
    }
}

/// The byte of one tile.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mark(u8);

impl Mark {
    #[inline]
    pub(crate) fn is_settled(self) -> bool {
        self.0 > EXITS
    }

    #[inline]
    pub(crate) fn is_settled_by(self, side: Side) -> bool {
        self.0 & side as u8 != 0
    }

    /// Claims the tile for `side`, and returns the exits that lead on, a bit for each
    /// direction. A tile that is already settled stays as it is, and has none.
    #[inline]
    pub(crate) fn settle(&mut self, side: Side, arrival: Arrival) -> u8 {
        let (old, is_settled) = (self.0, self.is_settled());
        self.0 = select_unpredictable(is_settled, old, old | arrival.0 | side as u8);
        select_unpredictable(is_settled, 0, old ^ arrival.0) & EXITS
    }

    #[inline]
    fn parent(self) -> Dir {
        Dir::STRAIGHT[usize::from(self.0 >> 4 & 3)]
    }
}

/// The marks of a grid, kept from one query to the next.
#[derive(Default)]
pub(crate) struct Marks {
    marks: Vec<Mark>,
    /// What the last search may have written to.
    stale: Range<usize>,
}

impl Marks {
    /// A mark for each tile, none of them settled.
    pub(crate) fn fresh(&mut self, query: &Query) -> Result<&mut [Mark], GaveUp> {
        let (floor, stride) = (query.grid.floor_map(), query.grid.stride());
        query.budget.afford(floor.len())?;
        let inside = stride..floor.len() - stride;
        if self.marks.is_empty() {
            self.marks.resize(floor.len(), Mark::default());
            self.stale = inside.clone();
        }
        let Range { start, end } = std::mem::replace(&mut self.stale, inside);
        let shifted =
            |dir| &floor[start.wrapping_add_signed(query.grid.offset(dir))..][..end - start];
        let [down, right, up, left] = Dir::STRAIGHT.map(shifted);
        for (index, mark) in self.marks[start..end].iter_mut().enumerate() {
            let bit = |floor: &[bool], dir| u8::from(floor[index]) << dir as u8;
            mark.0 = bit(down, Dir::Down)
                | bit(right, Dir::Right)
                | bit(up, Dir::Up)
                | bit(left, Dir::Left);
        }
        Ok(&mut self.marks)
    }

    /// Says that the search stayed within `steps` of the ends, so that a short query on a
    /// large grid leaves little to wipe.
    pub(crate) fn stayed_within(&mut self, steps: usize, query: &Query) {
        let (start, goals) = (query.ends.start(), query.ends.goals());
        let first = goals.first().map_or(start, |&goal| goal.min(start)).index();
        let last = goals.last().map_or(start, |&goal| goal.max(start)).index();
        let reach = steps.saturating_mul(query.grid.stride());
        self.stale.start = self.stale.start.max(first.saturating_sub(reach));
        self.stale.end = self.stale.end.min((last + 1).saturating_add(reach));
    }

    /// The moves from a settled tile to its end, which is `steps` away.
    pub(crate) fn way_back(
        &self,
        grid: &Grid,
        from: Tile,
        steps: usize,
    ) -> impl Iterator<Item = Dir> {
        let offsets = Dir::STRAIGHT.map(|dir| grid.offset(dir));
        let mut at = from.index();
        (0..steps).map(move |_| {
            let back = self.marks[at].parent();
            at = at.wrapping_add_signed(offsets[back as usize]);
            back
        })
    }
}
