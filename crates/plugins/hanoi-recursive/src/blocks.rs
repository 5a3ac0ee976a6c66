//! The recursion, stopped at towers of 12 disks, whose moves are copied from a table.
//!
//! A tower of a given height can go only six ways between three pegs, so nearly all of a
//! long solution is six runs of moves, repeated. The runs are built at the start of each
//! solve, each from two runs of the height below.
//!
//! Order: that of `hanoi-recursive`.
//! Cost: one `memcpy` for 4,096 moves. A solution uses three of the runs, and their 12 KiB
//! stay in the first-level cache, so the speed is that of writing to memory.
//! Weak spot: for a few disks, building the table is more work than the answer.

use std::ops::ControlFlow;

use mazelab_hanoi::{Move, Peg, Puzzle};
use mazelab_plugin_api::{MoveSink, SolveHanoi};

const BLOCK_DISKS: usize = 12;

#[derive(Default)]
pub(crate) struct Blocks;

impl SolveHanoi for Blocks {
    fn solve(&mut self, puzzle: &Puzzle, sink: &mut MoveSink) -> ControlFlow<()> {
        let Some((from, to)) = puzzle.towers().filter(|(from, to)| from != to) else {
            return ControlFlow::Continue(());
        };
        let height = puzzle.disks().min(BLOCK_DISKS);
        let runs = (0..height).fold(Runs::default(), |runs, _| runs.one_disk_higher());
        runs.move_tower(puzzle.disks() - height, from, to, sink)
    }
}

/// The moves of a tower of one height, by its first and its last peg.
#[derive(Default)]
struct Runs([[Vec<Move>; 3]; 3]);

impl Runs {
    fn between(&self, from: Peg, to: Peg) -> &[Move] {
        &self.0[from.index()][to.index()]
    }

    fn one_disk_higher(&self) -> Runs {
        let mut higher = Runs::default();
        for from in Peg::first(3) {
            for to in Peg::first(3).filter(|&to| to != from) {
                let (spare, largest) = (from.third(to), [Move::new(from, to)]);
                higher.0[from.index()][to.index()] =
                    [self.between(from, spare), &largest, self.between(spare, to)].concat();
            }
        }
        higher
    }

    /// Moves a tower that is `extra` disks higher than these runs.
    fn move_tower(&self, extra: usize, from: Peg, to: Peg, sink: &mut MoveSink) -> ControlFlow<()> {
        if extra == 0 {
            return sink.extend(self.between(from, to));
        }
        self.move_tower(extra - 1, from, from.third(to), sink)?;
        sink.push(Move::new(from, to))?;
        self.move_tower(extra - 1, from.third(to), to, sink)
    }
}
