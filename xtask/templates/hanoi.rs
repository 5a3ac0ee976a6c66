//! The plain recursion, to be turned into yours.
//!
//! Say here what the idea is, what it costs, and where it is weak.

use std::ops::ControlFlow;

use mazelab_hanoi::{Move, Peg, Puzzle};
use mazelab_plugin_api::{MoveSink, Plugin, SolveHanoi};

/// The solver `NAME`.
pub fn plugin() -> Plugin {
    Plugin::TASK::<Solver>("NAME", "The plain recursion")
}

#[derive(Default)]
struct Solver;

impl SolveHanoi for Solver {
    fn solve(&mut self, puzzle: &Puzzle, sink: &mut MoveSink) -> ControlFlow<()> {
        let (from, to) = puzzle.towers().expect("by default only classic puzzles are asked");
        carry(if from == to { 0 } else { puzzle.disks() }, from, to, sink)
    }
}

fn carry(disks: usize, from: Peg, to: Peg, sink: &mut MoveSink) -> ControlFlow<()> {
    if disks == 0 {
        return ControlFlow::Continue(());
    }
    let spare = Peg::new(3 - from.index() - to.index()).expect("the third of three pegs");
    carry(disks - 1, from, spare, sink)?;
    sink.push(Move::new(from, to))?;
    carry(disks - 1, spare, to, sink)
}
