//! Lower bounds on the cost that is still to go.

use mazelab_grid::{Grid, Tile};

use crate::cost::STRAIGHT;
use crate::spot::Spot;

/// Guides the search. It must never overestimate.
pub(crate) trait Estimate: Default + 'static {
    /// The most that `prepare` takes.
    const BITS_A_TILE: usize = 0;

    /// Works out what holds for the whole grid, whatever the ends.
    fn prepare(_grid: &Grid) -> Self {
        Self::default()
    }

    /// The memory that this holds.
    fn bytes(&self) -> usize {
        0
    }

    /// Called before each search.
    fn aim(&mut self, target: Spot);

    fn cost_to_go(&self, grid: &Grid, from: Tile) -> u64;
}

/// The cost if there were no walls.
#[derive(Default)]
pub(crate) struct NoWalls<const MOVES: usize = 8> {
    target: Spot,
}

impl<const MOVES: usize> Estimate for NoWalls<MOVES> {
    fn aim(&mut self, target: Spot) {
        self.target = target;
    }

    #[inline(always)]
    fn cost_to_go(&self, grid: &Grid, from: Tile) -> u64 {
        let from = Spot::of(grid, from);
        if MOVES == 8 {
            from.span_to(self.target)
        } else {
            from.steps_to(self.target) as u64 * STRAIGHT
        }
    }
}
