//! The recursion with its call stack made explicit.
//!
//! An entry of the stack is a tower whose smaller disks are being moved aside. When they
//! are, the entry is popped, its largest disk crosses, and the second half of its work
//! takes its place, as a tail call would.
//!
//! Order: that of `hanoi-recursive`.
//! Cost: a push and a pop for each move, and an entry for each disk.
//! Weak spot: it saves the calls but not the work.

use std::ops::ControlFlow;

use mazelab_hanoi::{Move, Peg, Puzzle};
use mazelab_plugin_api::{MoveSink, SolveHanoi};

#[derive(Default)]
pub(crate) struct Stack;

#[derive(Clone, Copy)]
struct Tower {
    disks: usize,
    from: Peg,
    to: Peg,
}

impl SolveHanoi for Stack {
    fn solve(&mut self, puzzle: &Puzzle, sink: &mut MoveSink) -> ControlFlow<()> {
        let Some((from, to)) = puzzle.towers().filter(|(from, to)| from != to) else {
            return ControlFlow::Continue(());
        };
        let mut waiting = Vec::with_capacity(puzzle.disks());
        let mut tower = Tower { disks: puzzle.disks(), from, to };
        loop {
            while tower.disks > 0 {
                waiting.push(tower);
                tower = Tower { disks: tower.disks - 1, to: tower.from.third(tower.to), ..tower };
            }
            let Some(Tower { disks, from, to }) = waiting.pop() else {
                return ControlFlow::Continue(());
            };
            sink.push(Move::new(from, to))?;
            tower = Tower { disks: disks - 1, from: from.third(to), to };
        }
    }
}
