//! One solver made of two: a search for four moves, and another for eight.

use mazelab_grid::{Grid, Moves, Path};
use mazelab_plugin_api::{FindPath, GaveUp, Observer, Query};

#[derive(Default)]
pub(crate) struct ByMoves<Four, Eight> {
    four: Four,
    eight: Eight,
}

impl<Four: FindPath, Eight: FindPath> FindPath for ByMoves<Four, Eight> {
    fn prepare(&mut self, grid: &Grid, moves: Moves) {
        match moves {
            Moves::Four => self.four.prepare(grid, moves),
            Moves::Eight => self.eight.prepare(grid, moves),
        }
    }

    fn preparation_bytes(grid: &Grid, moves: Moves) -> usize {
        match moves {
            Moves::Four => Four::preparation_bytes(grid, moves),
            Moves::Eight => Eight::preparation_bytes(grid, moves),
        }
    }

    fn find(
        &mut self,
        query: &Query,
        observer: &mut impl Observer,
    ) -> Result<Option<Path>, GaveUp> {
        match query.moves {
            Moves::Four => self.four.find(query, observer),
            Moves::Eight => self.eight.find(query, observer),
        }
    }
}
