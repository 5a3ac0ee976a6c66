//! Searches for an order of the nodes that keeps the frontier narrow.
//!
//! The frontier is the nodes that are not swept yet but have a swept neighbour. Each one more
//! nearly triples the states, so the order decides everything, and it pays to spend a part
//! of the time that the sweep would take on finding a better one.
//!
//! This is a beam search. It grows many orders side by side, a node at a time, and keeps
//! those with the narrowest frontiers. Each round starts elsewhere with a wider beam, until a
//! round would cost more than it is likely to save. Costs are estimated, never timed, so the
//! order is the same on every machine.

use mazelab_plugin_api::GaveUp;
use rustc_hash::FxHashSet;

use crate::allowance::Allowance;
use crate::mates::MAX_FRONTIER;
use crate::network::Network;

/// How the states of a frontier grow with each node in it.
const GROWTH: f64 = 2.6;

/// What it costs to grow one order by one node. The unit of cost is one state of a sweep.
const COST_OF_GROWING: f64 = 12.0;

/// The search may take this part of what the best sweep so far would.
const SHARE_FOR_SEARCH: f64 = 0.4;

/// Rounds from different first nodes, before the beam doubles.
const ROUNDS_PER_BEAM: usize = 3;

/// Keeps the search to seconds and megabytes where every sweep is hopeless.
const MAX_BEAM: usize = 2048;
const MAX_GROWN_PER_ROUND: usize = 1 << 22;

pub(crate) struct Order {
    /// Every node but the goal.
    pub(crate) nodes: Vec<usize>,
    pub(crate) cost: f64,
}

pub(crate) struct OrderSearch<'a> {
    network: &'a Network,
    /// For each node, the far ends of its links, but for the goal.
    neighbours: Vec<Neighbours>,
    /// `None` while each order tried was too wide for a sweep.
    pub(crate) best: Option<Order>,
    /// How many times an order was grown by a node.
    pub(crate) work: u64,
    rounds: usize,
}

#[derive(Clone, Copy, Default)]
struct Neighbours {
    nodes: [u32; 4],
    /// A bit for each place of `nodes` that is in use.
    present: u8,
}

/// A node of a frontier.
#[derive(Clone, Copy, Default)]
struct Waiting {
    node: u32,
    /// A bit for each of its neighbours that is not swept yet.
    unswept: u8,
}

/// The beginning of an order.
#[derive(Clone, Copy)]
struct Partial {
    frontier: [Waiting; MAX_FRONTIER],
    width: usize,
    cost: f64,
    /// Tells one set of swept nodes from another.
    fingerprint: u64,
}

/// A partial order and the node that it could take next.
struct Candidate {
    width: u8,
    cost: f64,
    fingerprint: u64,
    parent: u32,
    place: u8,
}

impl<'a> OrderSearch<'a> {
    pub(crate) fn new(network: &'a Network) -> OrderSearch<'a> {
        let neighbours_of = |node| {
            let mut neighbours = Neighbours::default();
            for (place, link) in network.links(node).iter().enumerate() {
                neighbours.nodes[place] = link.to as u32;
                neighbours.present |= u8::from(link.to != network.goal()) << place;
            }
            neighbours
        };
        let neighbours = (0..network.goal()).map(neighbours_of).collect();
        OrderSearch { network, neighbours, best: None, work: 0, rounds: 0 }
    }

    pub(crate) fn best_cost(&self) -> f64 {
        self.best.as_ref().map_or(f64::INFINITY, |order| order.cost)
    }

    /// Whether another round is worth it, if the best sweep that is known costs `cost`.
    pub(crate) fn is_worth_a_round(&self, cost: f64, allowance: Allowance) -> bool {
        let grown = self.beam().saturating_mul(self.network.goal());
        let per_partial = 4 * size_of::<Partial>() + 2 * MAX_FRONTIER * size_of::<Candidate>();
        self.beam() <= MAX_BEAM
            && grown <= MAX_GROWN_PER_ROUND.max(self.network.goal())
            && (self.work as f64 + grown as f64) * COST_OF_GROWING < cost * SHARE_FOR_SEARCH
            && allowance.has_room_for(self.beam() * per_partial + grown * size_of::<[u32; 2]>())
    }

    fn beam(&self) -> usize {
        1 << (self.rounds / ROUNDS_PER_BEAM)
    }

    pub(crate) fn run_round(&mut self, allowance: Allowance) -> Result<(), GaveUp> {
        // Where a good order ends is the far side of the network, and so a good place to begin.
        let first = match (&self.best, self.rounds % ROUNDS_PER_BEAM) {
            _ if self.rounds == 0 => Network::START,
            (Some(best), 1) => best.nodes[best.nodes.len() - 1],
            _ => (scramble(self.rounds as u64) % self.network.goal() as u64) as usize,
        };
        if let Some(order) = self.beam_search(first, allowance)? {
            self.best = Some(order);
        }
        self.rounds += 1;
        Ok(())
    }

    /// An order that begins with `first`, if one is found that beats the best.
    fn beam_search(&mut self, first: usize, allowance: Allowance) -> Result<Option<Order>, GaveUp> {
        let (nodes, beam, to_beat) = (self.network.goal(), self.beam(), self.best_cost());
        let mut states = [1.0; MAX_FRONTIER + 1];
        (1..states.len()).for_each(|width| states[width] = states[width - 1] * GROWTH);

        let mut frontier = [Waiting::default(); MAX_FRONTIER];
        frontier[0] = Waiting { node: first as u32, unswept: self.neighbours[first].present };
        let mut partials = vec![Partial { frontier, width: 1, cost: 0.0, fingerprint: 0 }];
        // For each partial order that was ever kept: its parent's place here, and its last node.
        let mut history = Vec::new();
        allowance.reserve(&mut history, nodes * beam + 1)?;
        history.push((0_u32, 0_u32));
        let (mut candidates, mut next, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        let mut is_waiting = vec![false; nodes + 1];
        let salt = scramble(!(self.rounds as u64));
        for _ in 0..nodes {
            allowance.check_time()?;
            self.work += partials.len() as u64;
            for (parent, partial) in partials.iter().enumerate() {
                let (frontier, before) = (&partial.frontier[..partial.width], candidates.len());
                frontier.iter().for_each(|waiting| is_waiting[waiting.node as usize] = true);
                for (place, waiting) in frontier.iter().enumerate() {
                    let joining = self.unswept(*waiting).filter(|&node| !is_waiting[node]).count();
                    let width = partial.width - 1 + joining;
                    let Some(states) = states.get(width) else { continue };
                    let cost = partial.cost + states;
                    let fingerprint =
                        partial.fingerprint ^ scramble(salt ^ u64::from(waiting.node));
                    let (parent, place) = (parent as u32, place as u8);
                    let candidate =
                        Candidate { width: width as u8, cost, fingerprint, parent, place };
                    if joining <= 1 {
                        // A step that does not widen the frontier is never worth putting off.
                        candidates.truncate(before);
                        candidates.push(candidate);
                        break;
                    }
                    candidates.push(candidate);
                }
                frontier.iter().for_each(|waiting| is_waiting[waiting.node as usize] = false);
            }

            candidates.retain(|candidate| candidate.cost < to_beat);
            candidates.sort_unstable_by_key(|it| {
                (it.width, it.cost.to_bits(), it.fingerprint, it.parent)
            });
            let first_parent = (history.len() - partials.len()) as u32;
            seen.clear();
            for candidate in
                candidates.drain(..).filter(|it| seen.insert(it.fingerprint)).take(beam)
            {
                let parent = &partials[candidate.parent as usize];
                let node = parent.frontier[usize::from(candidate.place)].node;
                history.push((first_parent + candidate.parent, node));
                next.push(self.grow(parent, &candidate));
            }
            if next.is_empty() {
                return Ok(None);
            }
            std::mem::swap(&mut partials, &mut next);
            next.clear();
        }

        let (mut order, mut place) = (vec![0; nodes], history.len() - 1);
        for node in order.iter_mut().rev() {
            (place, *node) = (history[place].0 as usize, history[place].1 as usize);
        }
        Ok(Some(Order { nodes: order, cost: partials[0].cost }))
    }

    fn grow(&self, parent: &Partial, candidate: &Candidate) -> Partial {
        let mut child =
            Partial { cost: candidate.cost, fingerprint: candidate.fingerprint, ..*parent };
        let place = usize::from(candidate.place);
        let swept = child.frontier[place];
        child.frontier.copy_within(place + 1..child.width, place);
        child.width -= 1;
        for node in self.unswept(swept) {
            let Neighbours { nodes, present } = self.neighbours[node];
            let known =
                child.frontier[..child.width].iter().position(|it| it.node as usize == node);
            let place = known.unwrap_or_else(|| {
                child.frontier[child.width] = Waiting { node: node as u32, unswept: present };
                child.width += 1;
                child.width - 1
            });
            let back =
                nodes.iter().position(|&other| other == swept.node).expect("links go both ways");
            child.frontier[place].unswept &= !(1 << back);
        }
        child
    }

    fn unswept(&self, waiting: Waiting) -> impl Iterator<Item = usize> {
        let nodes = self.neighbours[waiting.node as usize].nodes;
        (0..4)
            .filter(move |place| waiting.unswept >> place & 1 == 1)
            .map(move |place| nodes[place] as usize)
    }
}

/// The finaliser of SplitMix64: numbers that look random, with no generator to carry around.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}
