//! The iterative solution, shared out among the cores.
//!
//! A move depends on nothing but its number, so the buffer is cut into parts, and each
//! part starts from the number of its own first move.
//!
//! Order: that of `hanoi-recursive`.
//! Cost: that of `hanoi-iterative` over the number of cores, and a wait for all of them
//! each time that the buffer is full.
//! Weak spot: it takes dozens of cores to catch up with `hanoi-blocks` on one.

use std::ops::ControlFlow;

use mazelab_hanoi::Puzzle;
use mazelab_plugin_api::{MoveSink, SolveHanoi};
use rayon::prelude::*;

use crate::iterative::{Iterative, solve_with};

/// Enough moves to be worth waking a thread for.
const PART_MOVES: usize = 16 << 10;

#[derive(Default)]
pub(crate) struct Parallel;

impl SolveHanoi for Parallel {
    fn supports(puzzle: &Puzzle) -> bool {
        Iterative::supports(puzzle)
    }

    fn solve(&mut self, puzzle: &Puzzle, sink: &mut MoveSink) -> ControlFlow<()> {
        solve_with(puzzle, sink, |solution, made, moves| {
            moves.par_chunks_mut(PART_MOVES).enumerate().for_each(|(index, part)| {
                solution.fill(made + (index * PART_MOVES) as u64, part);
            });
        })
    }
}
