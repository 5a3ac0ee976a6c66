//! The judge's own count of the paths: backtracking that remembers.
//!
//! Dead ends are filled in, and each corridor becomes one link between two junctions.
//! The ways on from a junction depend only on which junctions can still be reached from
//! it, so that list is the key to a table of counts already made. If it holds no goal the
//! count is 0 at once, which keeps the search out of rooms that lead nowhere.
//!
//! This copes with long chains of loops and with open rooms to about 6 x 6. Past
//! [`Census::EFFORT`] it gives up.

use std::collections::HashMap;
use std::num::Wrapping;

use mazelab_grid::{Ends, Grid, Tile};
use num_bigint::BigUint;

use crate::fingerprint::{self, Fingerprint};

/// How many paths a maze has, and a fingerprint of the whole set.
///
/// ```
/// use mazelab_grid::Maze;
/// use mazelab_judge::Census;
///
/// let maze = Maze::sketch(&["S..", "...", "..G"]);
/// assert_eq!(Census::take(maze.grid(), maze.ends()).unwrap().count, 12u8.into());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The number of paths.
    pub count: BigUint,
    /// What a complete [`Listing`](crate::Listing) adds up to.
    pub fingerprint: u64,
}

impl Census {
    /// The most junctions that a census looks at. It bounds the time, and the memory
    /// to some 200 MB.
    pub const EFFORT: usize = 20_000_000;

    /// Counts the paths with four moves. `None` if that takes more than [`Census::EFFORT`].
    pub fn take(grid: &Grid, ends: &Ends) -> Option<Census> {
        let junctions = junctions(&without_dead_ends(grid, ends), ends);
        let is_blocked = vec![false; junctions.len()];
        Search { junctions, is_blocked, known: HashMap::new(), effort: Census::EFFORT }.from(0)
    }
}

fn is_end(ends: &Ends, tile: Tile) -> bool {
    tile == ends.start() || ends.is_goal(tile)
}

fn without_dead_ends(grid: &Grid, ends: &Ends) -> Grid {
    let mut left = grid.clone();
    for tile in grid.floor_tiles() {
        let mut next = Some(tile);
        while let Some(at) = next.filter(|&at| !is_end(ends, at) && left.neighbours(at).count() < 2)
        {
            next = left.neighbours(at).next().map(|(_, only)| only).filter(|_| left.is_floor(at));
            left.set_floor(grid.pos(at), false);
        }
    }
    left
}

struct Junction {
    is_goal: bool,
    /// The junction at the far end of each corridor from here, and that corridor's fingerprint.
    links: Vec<(u32, Fingerprint)>,
}

/// The junctions that the start reaches, the start first. Nothing leads on from a goal.
fn junctions(grid: &Grid, ends: &Ends) -> Vec<Junction> {
    let mut tiles = vec![ends.start()];
    let mut numbers = HashMap::from([(ends.start(), 0)]);
    let mut junctions = Vec::new();
    while let Some(&tile) = tiles.get(junctions.len()) {
        let is_goal = ends.is_goal(tile);
        let exits = grid.neighbours(tile).filter(|_| !is_goal);
        let links = exits.map(|(_, first)| {
            let corridor = corridor(grid, ends, tile, first);
            let far_end = corridor[corridor.len() - 1];
            let number = *numbers.entry(far_end).or_insert_with(|| {
                tiles.push(far_end);
                tiles.len() as u32 - 1
            });
            (number, fingerprint::of_path(&corridor))
        });
        junctions.push(Junction { is_goal, links: links.collect() });
    }
    junctions
}

/// The tiles from the junction `from`, by way of `first`, to the next junction or end.
fn corridor(grid: &Grid, ends: &Ends, from: Tile, first: Tile) -> Vec<Tile> {
    let (mut tiles, mut last, mut at) = (vec![from, first], from, first);
    while !is_end(ends, at) && grid.neighbours(at).count() == 2 {
        let (_, next) = grid.neighbours(at).find(|&(_, tile)| tile != last).expect("two exits");
        (last, at) = (at, next);
        tiles.push(at);
    }
    tiles
}

struct Search {
    junctions: Vec<Junction>,
    /// The junctions of the path so far.
    is_blocked: Vec<bool>,
    known: HashMap<Vec<u32>, Census>,
    effort: usize,
}

impl Search {
    /// The ways from the junction `at` to a goal that avoid the path so far.
    fn from(&mut self, at: u32) -> Option<Census> {
        if self.junctions[at as usize].is_goal {
            return Some(Census { count: BigUint::from(1u8), fingerprint: 1 });
        }
        let region = self.reachable(at);
        self.effort = self.effort.checked_sub(region.len())?;
        if !region.iter().any(|&junction| self.junctions[junction as usize].is_goal) {
            return Some(Census::default());
        }
        if let Some(known) = self.known.get(&region) {
            return Some(known.clone());
        }
        let mut total = Census::default();
        self.is_blocked[at as usize] = true;
        for (to, corridor) in self.junctions[at as usize].links.clone() {
            if !self.is_blocked[to as usize] {
                let onward = stacker::maybe_grow(0x1_0000, 0x10_0000, || self.from(to))?;
                let through_corridor = corridor * Wrapping(onward.fingerprint);
                total.fingerprint = total.fingerprint.wrapping_add(through_corridor.0);
                total.count += onward.count;
            }
        }
        self.is_blocked[at as usize] = false;
        self.known.insert(region, total.clone());
        Some(total)
    }

    /// `from`, and then the junctions that it reaches without touching the path so far.
    fn reachable(&mut self, from: u32) -> Vec<u32> {
        let mut region = vec![from];
        self.is_blocked[from as usize] = true;
        for next in 0.. {
            let Some(&at) = region.get(next) else { break };
            for &(to, _) in &self.junctions[at as usize].links {
                if !std::mem::replace(&mut self.is_blocked[to as usize], true) {
                    region.push(to);
                }
            }
        }
        for &junction in &region {
            self.is_blocked[junction as usize] = false;
        }
        region
    }
}
