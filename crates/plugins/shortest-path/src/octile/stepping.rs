//! The successors of plain A*: the neighbours of a tile.

use mazelab_grid::{Dir, Grid};

use super::search::{Expansion, Successors};

/// Goes one step in each direction that is open.
#[derive(Default)]
pub(crate) struct Stepping;

impl Successors for Stepping {
    fn prepare(_: &Grid) -> Stepping {
        Stepping
    }

    fn bytes(&self) -> usize {
        0
    }

    #[inline]
    fn expand(&self, from: &mut Expansion) {
        let (grid, at) = (from.grid, from.at);
        let floor_bit = |dir| u32::from(grid.is_floor(grid.step(at.tile, dir))) << dir as u32;
        let floor = Dir::ALL.into_iter().map(floor_bit).sum::<u32>();
        // Diagonal 4 + n lies between the straight directions n and n + 1, and needs both.
        let straight = floor & 0xf;
        let between = straight & (straight >> 1 | straight << 3);
        let mut open = floor & (between << 4 | 0xf);
        while open != 0 {
            let heading = &from.headings[open.trailing_zeros() as usize % 8];
            from.reach(at.moved(heading, 1), heading.cost, heading.dir);
            open &= open - 1;
        }
    }
}
