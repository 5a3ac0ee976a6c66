//! Lower bounds on the cost that is still to go.

use mazelab_grid::{Grid, Tile};

use crate::spot::Spot;

/// Guides the search. It must never overestimate.
pub(crate) trait Estimate: Default + 'static {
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
pub(crate) struct NoWalls {
    target: Spot,
}

impl Estimate for NoWalls {
    fn aim(&mut self, target: Spot) {
        self.target = target;
    }

    #[inline(always)]
    fn cost_to_go(&self, grid: &Grid, from: Tile) -> u64 {
        Spot::of(grid, from).span_to(self.target)
    }
}
