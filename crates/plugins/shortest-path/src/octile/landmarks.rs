//! An estimate that knows about walls, from the true distances to a few landmarks.
//!
//! If a landmark is 90 from here and 30 from the target, then the target is at least 60 away,
//! or there would be a shorter way to the landmark. The bound is best with a landmark behind
//! either end, so they are placed far apart, which puts most of them on the rim of the map.

use mazelab_grid::{Grid, Tile};

use super::buckets::Buckets;
use super::estimate::{Estimate, NoWalls};
use crate::spot::{Heading, Spot};

/// Eight distances of 16 bits are compared in one vector instruction.
const LANDMARKS: usize = 8;

const UNREACHED: u64 = u64::MAX;

#[derive(Default)]
pub(crate) struct Landmarks<const MOVES: usize> {
    /// From each tile to each landmark, in `unit`s, rounded down. They are all 0 in the
    /// regions that have no landmarks, where they bound nothing.
    distances: Vec<[i16; LANDMARKS]>,
    unit: u64,
    from_target: [i16; LANDMARKS],
    no_walls: NoWalls<MOVES>,
}

impl<const MOVES: usize> Estimate for Landmarks<MOVES> {
    /// The distances, and while they are measured two tables of costs and an open list.
    const BITS_A_TILE: usize = 8 * (2 * LANDMARKS + 32);

    fn prepare(grid: &Grid) -> Self {
        let mut distances = vec![[0; LANDMARKS]; grid.floor_map().len()];
        let mut to_nearest = costs_in_a_large_region(grid, MOVES);
        // No two tiles are farther apart than twice the radius round any third.
        let radius = farthest(&to_nearest).map_or(0, |tile| to_nearest[tile.index()]);
        let unit = 2 * radius / i16::MAX as u64 + 1;
        for landmark in 0..LANDMARKS {
            let Some(tile) = farthest(&to_nearest) else { break };
            let tiles =
                distances.iter_mut().zip(&mut to_nearest).zip(costs_from(grid, MOVES, tile));
            for ((distances, nearest), cost) in tiles.filter(|&(_, cost)| cost != UNREACHED) {
                distances[landmark] = (cost / unit) as i16;
                *nearest = if landmark == 0 { cost } else { cost.min(*nearest) };
            }
        }
        Landmarks { distances, unit, ..Landmarks::default() }
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.distances[..])
    }

    fn aim(&mut self, target: Spot) {
        self.from_target = self.distances[target.tile.index()];
        self.no_walls.aim(target);
    }

    #[inline(always)]
    fn cost_to_go(&self, grid: &Grid, from: Tile) -> u64 {
        let pairs = self.distances[from.index()].iter().zip(&self.from_target);
        let gap = pairs.fold(0, |gap, (here, there)| (here - there).abs().max(gap));
        // Rounding may have widened the gap by up to a unit.
        let by_landmarks = (gap as u64).saturating_sub(1) * self.unit;
        by_landmarks.max(self.no_walls.cost_to_go(grid, from))
    }
}

/// The reached tile with the greatest cost.
fn farthest(costs: &[u64]) -> Option<Tile> {
    let reached = costs.iter().enumerate().filter(|&(_, &cost)| cost != UNREACHED);
    reached.max_by_key(|&(_, cost)| cost).map(|(index, _)| Tile::from_index(index))
}

/// [`costs_from`] a tile of the largest region that a few samples hit, so that the landmarks
/// are not wasted on a pocket.
fn costs_in_a_large_region(grid: &Grid, moves: usize) -> Vec<u64> {
    const SAMPLES: usize = 5;
    let floor = grid.floor_tiles().count();
    let (mut best, mut best_size) = (Vec::new(), 0);
    for tile in grid.floor_tiles().step_by(floor.div_ceil(SAMPLES).max(1)) {
        let costs = costs_from(grid, moves, tile);
        let size = costs.iter().filter(|&&cost| cost != UNREACHED).count();
        if size > best_size {
            (best, best_size) = (costs, size);
        }
        if 2 * best_size >= floor {
            break;
        }
    }
    best
}

/// The least cost from `source` to each tile, by Dijkstra's search.
fn costs_from(grid: &Grid, moves: usize, source: Tile) -> Vec<u64> {
    let headings = Heading::all(grid);
    let mut costs = vec![UNREACHED; grid.floor_map().len()];
    // Indexed by the numbers of the open list's items, which start at 1.
    let mut tiles = vec![source; 2];
    let mut open = Buckets::default();
    open.restart(0);
    open.push(0);
    costs[source.index()] = 0;
    while let Some(item) = open.pop(u64::MAX) {
        let tile = tiles[item as usize];
        for heading in &headings[..moves] {
            let (next, cost) = (grid.step(tile, heading.dir), costs[tile.index()] + heading.cost);
            if cost < costs[next.index()] && grid.can_step(tile, heading.dir) {
                costs[next.index()] = cost;
                tiles.push(next);
                open.push(cost);
            }
        }
    }
    costs
}
