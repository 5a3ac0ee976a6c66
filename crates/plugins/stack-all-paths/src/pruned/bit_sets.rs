//! The pruned search for a graph whose junctions fit the bits of one word.
//!
//! Each fork keeps the set of junctions that can still reach the goal. Entering one takes it
//! out of the set, and a flood from the goal shows what else is lost with it. Many different
//! beginnings leave the same set behind, so a small cache answers most floods.

use mazelab_grid::junctions::Corridor;
use mazelab_plugin_api::GaveUp;

use super::{Search, Traveller};

/// The junctions and the goal.
pub(super) const MAX_NODES: usize = Set::BITS as usize;

/// 64 KiB of floods: more no longer fit the fastest caches of the processor.
const MAX_CACHE_BITS: usize = 12;

type Set = u64;

#[derive(Clone, Copy, Default)]
struct Junction {
    exits: [Corridor; 4],
    /// For each exit the set of just its far end; empty where there is no exit.
    far_ends: [Set; 4],
}

#[derive(Clone, Copy, Default)]
struct Fork {
    alive: Set,
    steps: u32,
    junction: u8,
    /// A bit for each exit that is still to be taken.
    exits_left: u8,
}

pub(super) fn run(
    search: Search,
    from: usize,
    behind: &[usize],
    traveller: &mut impl Traveller,
) -> Result<u64, GaveUp> {
    let goal = search.graph.goal();
    let mut junctions = vec![Junction::default(); goal];
    let mut floods = Floods::new(goal);
    for (number, junction) in junctions.iter_mut().enumerate() {
        for (exit, &corridor) in search.graph.exits(number).iter().enumerate() {
            junction.exits[exit] = corridor;
            junction.far_ends[exit] = 1 << corridor.to();
            floods.entrances[corridor.to()] |= 1 << number;
        }
    }

    let (mut stack, mut forks) = ([Fork::default(); MAX_NODES], 0);
    let mut alive = behind.iter().fold(Set::MAX, |set, junction| set & !(1 << junction));
    let (mut at, mut steps, mut tests) = (from, 0, 0);
    loop {
        tests += 1;
        alive = floods.reaching_goal(alive & !(1 << at));
        let ends = junctions[at].far_ends;
        let mut exits = (0..4).fold(0, |set, exit| set | u8::from(ends[exit] & alive != 0) << exit);
        if exits == 0 {
            // Only the first junction is entered untested.
            return Ok(tests);
        }
        loop {
            let corridor = junctions[at].exits[exits.trailing_zeros() as usize % 4];
            let exits_left = exits & (exits - 1);
            stack[forks] = Fork { alive, steps: steps as u32, junction: at as u8, exits_left };
            forks += usize::from(exits_left != 0);
            traveller.take(steps, corridor);
            if corridor.to() != goal {
                (at, steps) = (corridor.to(), steps + corridor.steps());
                break;
            }
            if traveller.arrive().is_break() || forks == 0 {
                return Ok(tests);
            }
            search.budget.check()?;
            forks -= 1;
            let fork = stack[forks];
            (alive, exits) = (fork.alive, fork.exits_left);
            (at, steps) = (fork.junction.into(), fork.steps as usize);
        }
    }
}

struct Floods {
    goal: usize,
    /// For each node, the junctions with a corridor to it.
    entrances: [Set; MAX_NODES],
    /// Pairs of question and answer. No question is the empty set, since all hold the goal.
    cache: Vec<(Set, Set)>,
    hash_shift: u32,
}

impl Floods {
    fn new(goal: usize) -> Floods {
        let bits = (goal / 2).clamp(1, MAX_CACHE_BITS);
        let (cache, hash_shift) = (vec![(0, 0); 1 << bits], Set::BITS - bits as u32);
        Floods { goal, entrances: [0; MAX_NODES], cache, hash_shift }
    }

    /// The nodes of `open` from which the goal can be reached without leaving `open`.
    #[inline]
    fn reaching_goal(&mut self, open: Set) -> Set {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let entry = &mut self.cache[(open.wrapping_mul(GOLDEN_RATIO) >> self.hash_shift) as usize];
        if entry.0 != open {
            let mut pending: Set = 1 << self.goal;
            let mut dry = open & !pending;
            while pending != 0 {
                let reached = self.entrances[pending.trailing_zeros() as usize] & dry;
                dry ^= reached;
                pending = pending & (pending - 1) | reached;
            }
            *entry = (open, open & !dry);
        }
        entry.1
    }
}
