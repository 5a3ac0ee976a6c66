//! Counting the shortest paths: breadth-first search that adds up the ways to each tile.
//!
//! The shortest ways to a tile are those to its neighbours one step nearer the start. The
//! search ends with the first ring of tiles that holds a goal.
//!
//! Cost: an addition for each step between two rings. Only two rings of numbers are kept.

use mazelab_plugin_api::{BigUint, GaveUp, Query};

use crate::allowance::Allowance;
use crate::counts::{self, Counts};

const UNSEEN: u32 = u32::MAX;

/// The number of paths that are as short as any path to any goal, with four moves.
///
/// It is 0 with no path, and 1 if the start is a goal.
pub fn count_shortest(query: &Query) -> Result<BigUint, GaveUp> {
    let mut steps = 0;
    search(query, &mut steps).map_err(|gave_up| {
        gave_up.because(format!("the search was {steps} steps from the start, and at no goal yet"))
    })
}

fn search(query: &Query, steps: &mut usize) -> Result<BigUint, GaveUp> {
    let (grid, tiles) = (query.grid, query.grid.floor_map().len());
    let allowance = Allowance::new(query.budget);
    // For each tile, how many were reached before it.
    let mut turns = Vec::new();
    allowance.reserve(&mut turns, tiles)?;
    let allowance = allowance.less(tiles * size_of::<u32>())?;
    turns.resize(tiles, UNSEEN);
    turns[query.ends.start().index()] = 0;

    let (mut ring, mut next_ring) = (vec![query.ends.start()], Vec::new());
    let (mut ways, mut next_ways, mut reached) = (Counts::new(), Counts::new(), 1);
    ways.reset(1);
    ways.push_zeros(1);
    ways.get_mut(0)[0] = 1;
    while !ring.is_empty() {
        let goals = (0..ring.len()).filter(|&place| query.ends.is_goal(ring[place]));
        let paths: BigUint = goals.map(|place| counts::to_big(ways.get(place))).sum();
        if paths != BigUint::ZERO {
            return Ok(paths);
        }
        // Each tile passes its ways on to at most four others.
        next_ways.reset(ways.measure() + 2);
        let allowance = allowance.less(ways.bytes() + 16 * size_of_val(&ring[..]))?;
        if next_ways.capacity() < 4 * ring.len() {
            next_ways.reserve(5 * ring.len(), allowance)?;
        }
        for (place, &tile) in ring.iter().enumerate() {
            for (_, neighbour) in grid.neighbours(tile) {
                let turn = &mut turns[neighbour.index()];
                if *turn == UNSEEN {
                    *turn = reached + next_ring.len() as u32;
                    next_ring.push(neighbour);
                    next_ways.push_zeros(1);
                }
                if let Some(next_place) = turn.checked_sub(reached) {
                    counts::add(next_ways.get_mut(next_place as usize), ways.get(place));
                }
            }
        }
        reached += next_ring.len() as u32;
        *steps += 1;
        std::mem::swap(&mut ring, &mut next_ring);
        std::mem::swap(&mut ways, &mut next_ways);
        next_ring.clear();
    }
    Ok(BigUint::ZERO)
}
