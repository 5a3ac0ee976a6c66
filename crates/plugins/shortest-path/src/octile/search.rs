//! A* over whatever successors it is given.
//!
//! The open list orders nodes only roughly, so a tile may be expanded and then reached more
//! cheaply. It is then simply opened again, and the search ends only when no open node could
//! beat the best path to the target. The answer is therefore exact.

use std::iter::repeat_n;

use mazelab_grid::{Dir, Grid, Moves, Path};
use mazelab_plugin_api::{Event, FindPath, GaveUp, Limit, Observer, Query};

use super::buckets::Buckets;
use crate::cost::STRAIGHT;
use crate::course::Course;
use crate::spot::{Heading, Spot};

/// Where the search may go from a node.
pub(crate) trait Successors: Default + 'static {
    /// Works out what holds for the whole grid, whatever the ends.
    fn prepare(grid: &Grid) -> Self;

    /// The memory that this holds.
    fn bytes(&self) -> usize;

    /// Calls [`Expansion::reach`] for each successor.
    fn expand(&self, from: &mut Expansion);
}

/// One way of getting to a tile.
#[derive(Clone, Copy)]
struct Node {
    cost: u64,
    at: Spot,
    /// The node from which some diagonal steps and then some straight ones lead here.
    parent: u32,
    /// The last step, or `None` at a source.
    arrival: Option<Dir>,
}

/// Node 0 stands for "not reached", and is the parent of the sources.
const UNREACHED: u32 = 0;

/// The nodes of one search.
#[derive(Default)]
struct Tree {
    nodes: Vec<Node>,
    /// The cheapest node on each tile.
    best: Vec<u32>,
    open: Buckets,
    target: Spot,
}

impl Tree {
    fn restart(&mut self, grid: &Grid, course: &Course) {
        if self.best.is_empty() {
            self.best = vec![UNREACHED; grid.floor_map().len()];
        }
        for node in self.nodes.drain(..) {
            self.best[node.at.tile.index()] = UNREACHED;
        }
        let bare = |at, cost| Node { cost, at, parent: UNREACHED, arrival: None };
        self.nodes.push(bare(Spot::default(), u64::MAX));
        self.target = Spot::of(grid, course.target);
        let sources = || course.sources().map(|tile| Spot::of(grid, tile));
        self.open.restart(sources().map(|at| at.span_to(self.target)).min().unwrap_or(0));
        sources().for_each(|at| self.offer(bare(at, 0)));
    }

    #[inline(always)]
    fn offer(&mut self, node: Node) {
        let best = &mut self.best[node.at.tile.index()];
        if node.cost < self.nodes[*best as usize].cost {
            *best = self.nodes.len() as u32;
            self.nodes.push(node);
            self.open.push(node.cost + node.at.span_to(self.target));
        }
    }

    #[inline]
    fn best_at_target(&self) -> &Node {
        &self.nodes[self.best[self.target.tile.index()] as usize]
    }

    /// The moves from the target back to a source, if it was reached.
    fn way_back(&self) -> Option<Vec<Dir>> {
        let mut node = Some(self.best_at_target()).filter(|node| node.cost != u64::MAX)?;
        let mut moves = Vec::with_capacity((node.cost / STRAIGHT) as usize);
        while let Some(arrival) = node.arrival {
            let parent = &self.nodes[node.parent as usize];
            let (rows, cols) = (parent.at.row - node.at.row, parent.at.col - node.at.col);
            let (down, across) = (rows.unsigned_abs() as usize, cols.unsigned_abs() as usize);
            let diagonal = [[Dir::DownRight, Dir::DownLeft], [Dir::UpRight, Dir::UpLeft]]
                [usize::from(rows < 0)][usize::from(cols < 0)];
            moves.extend(repeat_n(arrival.opposite(), down.abs_diff(across)));
            moves.extend(repeat_n(diagonal, down.min(across)));
            node = parent;
        }
        Some(moves)
    }
}

/// A node that is being expanded.
pub(crate) struct Expansion<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) headings: &'a [Heading; 8],
    pub(crate) at: Spot,
    /// The last step of the way here, or `None` at a source.
    pub(crate) arrival: Option<Dir>,
    pub(crate) target: Spot,
    cost: u64,
    node: u32,
    tree: &'a mut Tree,
}

impl Expansion<'_> {
    /// Notes that `to` can be reached for `cost` more, by diagonal steps and then straight
    /// ones, of which the last is `arrival`.
    #[inline(always)]
    pub(crate) fn reach(&mut self, to: Spot, cost: u64, arrival: Dir) {
        let (cost, arrival) = (self.cost + cost, Some(arrival));
        self.tree.offer(Node { cost, at: to, parent: self.node, arrival });
    }
}

/// A* with eight moves.
#[derive(Default)]
pub(crate) struct BestFirst<S> {
    successors: S,
    tree: Tree,
}

impl<S: Successors> BestFirst<S> {
    /// How many nodes the budget leaves room for.
    fn most_nodes(&self, query: &Query) -> Result<usize, GaveUp> {
        // A node and its link in the open list, in vectors that grow by doubling.
        const NODE_BYTES: usize = 2 * (size_of::<Node>() + size_of::<u32>());
        let tables = self.successors.bytes() + query.grid.floor_map().len() * size_of::<u32>();
        query.budget.afford(tables)?;
        Ok(((query.budget.max_bytes() - tables) / NODE_BYTES).min(i32::MAX as usize))
    }
}

impl<S: Successors> FindPath for BestFirst<S> {
    fn prepare(&mut self, grid: &Grid, _: Moves) {
        self.successors = S::prepare(grid);
    }

    fn find(
        &mut self,
        query: &Query,
        observer: &mut impl Observer,
    ) -> Result<Option<Path>, GaveUp> {
        let most_nodes = self.most_nodes(query)?;
        let (grid, course, tree) = (query.grid, Course::of(query), &mut self.tree);
        tree.restart(grid, &course);
        let (headings, target) = (&Heading::all(grid), tree.target);
        // The cost of the best path so far.
        let mut bound = u64::MAX;
        while let Some(node) = tree.open.pop(bound) {
            let Node { cost, at, arrival, .. } = tree.nodes[node as usize];
            let is_outdone = tree.best[at.tile.index()] != node;
            if is_outdone || bound != u64::MAX && cost + at.span_to(target) >= bound {
                continue;
            }
            if tree.nodes.len() > most_nodes {
                return Err(GaveUp::at(Limit::Memory));
            }
            observer.on(Event::Tried(at.tile));
            if at.tile == target.tile {
                bound = cost;
            } else {
                let mut from = Expansion { grid, headings, at, arrival, target, cost, node, tree };
                self.successors.expand(&mut from);
            }
        }
        Ok(course.answer(tree.way_back(), observer))
    }
}
