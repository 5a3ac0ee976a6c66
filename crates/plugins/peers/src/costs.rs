//! Step costs and estimates for the peers' A*.

use mazelab_grid::{Dir, Pos};
use mazelab_plugin_api::Query;
use pathfinding::num_traits::Zero;
use petgraph::algo::Measure;

/// How one set of moves measures distance.
pub(crate) trait Metric {
    /// The narrowest integer that is exact on every grid.
    type Cost: Measure + Zero + Ord + Copy;

    const DIRS: &[Dir];

    fn step(dir: Dir) -> Self::Cost;

    /// The cost of going this many rows and columns with no wall in the way.
    fn span(rows: usize, cols: usize) -> Self::Cost;
}

/// Four moves.
pub(crate) struct Manhattan;

impl Metric for Manhattan {
    type Cost = u32;

    const DIRS: &[Dir] = &Dir::STRAIGHT;

    #[inline]
    fn step(_: Dir) -> u32 {
        1
    }

    #[inline]
    fn span(rows: usize, cols: usize) -> u32 {
        (rows + cols) as u32
    }
}

/// Eight moves. Unlike floats, integers keep ties exact, and both crates gain much by how
/// they break ties.
pub(crate) struct Octile;

impl Octile {
    // No fraction with a denominator under 2^30 lies between their ratio and √2.
    const STRAIGHT: u64 = 1_311_738_121;
    const DIAGONAL: u64 = 1_855_077_841;
}

impl Metric for Octile {
    type Cost = u64;

    const DIRS: &[Dir] = &Dir::ALL;

    #[inline]
    fn step(dir: Dir) -> u64 {
        if dir.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }
    }

    #[inline]
    fn span(rows: usize, cols: usize) -> u64 {
        rows.min(cols) as u64 * Self::DIAGONAL + rows.abs_diff(cols) as u64 * Self::STRAIGHT
    }
}

/// Estimates the cost to the nearest goal.
pub(crate) struct Estimator {
    /// Empty if there are so many that going through them costs more than it saves.
    goals: Vec<Pos>,
}

impl Estimator {
    const MOST_GOALS: usize = 32;

    pub(crate) fn new(query: &Query) -> Estimator {
        let goals = query.ends.goals();
        let few = if goals.len() <= Self::MOST_GOALS { goals } else { &[] };
        Estimator { goals: few.iter().map(|&goal| query.grid.pos(goal)).collect() }
    }

    #[inline]
    pub(crate) fn estimate<M: Metric>(&self, at: Pos) -> M::Cost {
        let to = |goal: &Pos| M::span(at.row.abs_diff(goal.row), at.col.abs_diff(goal.col));
        match &self.goals[..] {
            [only] => to(only),
            goals => goals.iter().map(to).min().unwrap_or_default(),
        }
    }
}
