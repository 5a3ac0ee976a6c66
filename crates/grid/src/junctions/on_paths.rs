//! Finds the tiles that lie on some path from the start to a goal.
//!
//! Join the goals into one node and give it an edge to the start. A tile is on a path exactly
//! if it shares a cycle with that edge, that is, if it is in the same biconnected block. One
//! depth-first search finds the block (Hopcroft and Tarjan): a branch that touches nothing
//! older than the tile that it hangs from has that tile as its only door, and is dropped.

use super::TILES_PER_CHECK;
use crate::{Dir, Ends, Grid, Tile};

const UNSEEN: u32 = 0;
/// Older than every tile, as if the search had begun at the goals.
pub(super) const GOAL: u32 = 1;
/// A wall, or a tile on no path.
pub(super) const DROPPED: u32 = u32::MAX;
const START: u32 = 2;

pub(super) struct OnPaths {
    /// The start, then the other tiles on paths, but for the goals.
    pub(super) tiles: Vec<Tile>,
    /// By [`Tile::index`]. Around `tiles`, whatever is on no path is [`DROPPED`].
    pub(super) labels: Vec<u32>,
    pub(super) tiles_searched: usize,
}

/// A tile that the search has entered and not left.
struct Visit {
    tile: Tile,
    /// The label of the oldest tile that its finished branches touch.
    oldest: u32,
}

impl OnPaths {
    pub(super) fn find<E>(
        grid: &Grid,
        ends: &Ends,
        check: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<OnPaths, E> {
        let size = grid.floor_map().len();
        let bytes_with = |kept: usize| {
            // Twice over, since a vector that grows may be copied.
            let stacks = 2 * (size_of::<Tile>() + size_of::<Visit>());
            size_of::<u32>() * size + stacks * size.min(kept + TILES_PER_CHECK)
        };
        check(bytes_with(0))?;
        let label_of = |&is_floor: &bool| if is_floor { UNSEEN } else { DROPPED };
        let mut labels = Vec::from_iter(grid.floor_map().iter().map(label_of));
        for goal in ends.goals() {
            labels[goal.index()] = GOAL;
        }

        // A kept tile's label is its place in `tiles`, counted from `START`.
        let mut tiles = Vec::with_capacity(size.min(TILES_PER_CHECK));
        let mut visits = Vec::with_capacity(size.min(TILES_PER_CHECK));
        let (mut visit, mut tiles_searched) = (Visit { tile: ends.start(), oldest: START }, 1);
        labels[visit.tile.index()] = START;
        tiles.push(visit.tile);
        loop {
            let around = Dir::STRAIGHT.map(|dir| grid.step(visit.tile, dir));
            if let Some(&tile) = around.iter().find(|tile| labels[tile.index()] == UNSEEN) {
                let label = START + tiles.len() as u32;
                labels[tile.index()] = label;
                tiles.push(tile);
                visits.push(visit);
                visit = Visit { tile, oldest: label };
                tiles_searched += 1;
                if tiles_searched % TILES_PER_CHECK == 0 {
                    check(bytes_with(tiles.len()))?;
                }
                continue;
            }
            let Some(mut parent) = visits.pop() else {
                return Ok(OnPaths { tiles, labels, tiles_searched });
            };
            let oldest =
                around.iter().fold(visit.oldest, |old, tile| old.min(labels[tile.index()]));
            if oldest < labels[parent.tile.index()] {
                parent.oldest = parent.oldest.min(oldest);
            } else {
                let branch = (labels[visit.tile.index()] - START) as usize;
                tiles.drain(branch..).for_each(|tile| labels[tile.index()] = DROPPED);
            }
            visit = parent;
        }
    }
}
