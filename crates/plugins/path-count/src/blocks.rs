//! Splits the junctions at those that every path must pass.
//!
//! Take any one path. Going along it, explore whatever hangs on each of its junctions, and
//! note how far ahead that rejoins the path. A junction that nothing leaps over ends a block.
//! A whole path is any path through each block in turn, so the blocks' counts multiply.

use mazelab_grid::junctions::{Corridor, Junctions};

const NOWHERE: usize = usize::MAX;

pub(crate) struct Blocks<'a> {
    graph: &'a Junctions,
    /// The junctions, block after block, and the goal last.
    sequence: Vec<usize>,
    /// Where each junction is in `sequence`.
    places: Vec<usize>,
    /// The places of the start, of the junctions between blocks, and of the goal.
    cuts: Vec<usize>,
}

/// Its nodes are numbered from 0, where paths come in, to [`Block::last`], where they leave.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    blocks: &'a Blocks<'a>,
    first_place: usize,
    pub(crate) last: usize,
}

impl<'a> Blocks<'a> {
    /// Its own tables, and those that it holds while it is made.
    pub(crate) const BYTES_PER_JUNCTION: usize = size_of::<[usize; 8]>();

    /// `None` if there is no path.
    pub(crate) fn new(graph: &'a Junctions) -> Option<Blocks<'a>> {
        let (path, nodes) = (some_path(graph)?, graph.goal() + 1);
        let mut along_path = vec![NOWHERE; nodes];
        path.iter().enumerate().for_each(|(index, &junction)| along_path[junction] = index);

        let (mut sequence, mut places) = (Vec::with_capacity(nodes), vec![NOWHERE; nodes]);
        let (mut cuts, mut farthest) = (Vec::new(), 0);
        for (index, &junction) in path.iter().enumerate() {
            let mut explored = sequence.len();
            if index == farthest {
                cuts.push(explored);
            }
            places[junction] = explored;
            sequence.push(junction);
            while let Some(&from) = sequence.get(explored).filter(|&&from| from != graph.goal()) {
                explored += 1;
                for to in graph.exits(from).iter().map(|exit| exit.to()) {
                    if along_path[to] != NOWHERE {
                        farthest = farthest.max(along_path[to]);
                    } else if places[to] == NOWHERE {
                        places[to] = sequence.len();
                        sequence.push(to);
                    }
                }
            }
        }
        Some(Blocks { graph, sequence, places, cuts })
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Block<'_>> {
        let between =
            |cuts: &[usize]| Block { blocks: self, first_place: cuts[0], last: cuts[1] - cuts[0] };
        self.cuts.windows(2).map(between)
    }
}

/// A corridor of a block, from the lower of its two nodes.
pub(crate) struct Edge {
    pub(crate) from: usize,
    pub(crate) to: usize,
    /// The number of `from` in the whole graph.
    pub(crate) junction: usize,
    pub(crate) corridor: Corridor,
}

impl<'a> Block<'a> {
    pub(crate) fn graph(self) -> &'a Junctions {
        self.blocks.graph
    }

    pub(crate) fn edges(self) -> impl Iterator<Item = Edge> {
        (0..self.last).flat_map(move |from| {
            let junction = self.blocks.sequence[self.first_place + from];
            self.graph().exits(junction).iter().filter_map(move |&corridor| {
                let to = self.blocks.places[corridor.to()].checked_sub(self.first_place)?;
                (to > from).then_some(Edge { from, to, junction, corridor })
            })
        })
    }
}

/// The nodes of a path from the start to the goal, by breadth-first search.
fn some_path(graph: &Junctions) -> Option<Vec<usize>> {
    let mut parents = vec![NOWHERE; graph.goal() + 1];
    let (mut queue, mut next) = (vec![Junctions::START], 0);
    parents[Junctions::START] = Junctions::START;
    while parents[graph.goal()] == NOWHERE {
        let from = *queue.get(next)?;
        next += 1;
        for exit in graph.exits(from) {
            if parents[exit.to()] == NOWHERE {
                parents[exit.to()] = from;
                queue.push(exit.to());
            }
        }
    }
    let back = |&node: &usize| (node != Junctions::START).then(|| parents[node]);
    let mut path = Vec::from_iter(std::iter::successors(Some(graph.goal()), back));
    path.reverse();
    Some(path)
}
