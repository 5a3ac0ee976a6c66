//! Count in binary, and read each move off its number.
//!
//! Move m, from 1, takes the disk of m's lowest set bit. Each disk goes round the pegs in
//! one direction, odd and even disks against each other. With the pegs numbered 0, 1, 2 so
//! that the smallest disk goes first to peg 2, that comes down to:
//!
//! ```text
//! from = (m - lowest bit) mod 3        to = (m + lowest bit) mod 3
//! ```
//!
//! An odd tower ends on peg 2 and an even one on peg 1, which settles who is who.
//!
//! Order: that of `hanoi-recursive`.
//! Cost: two remainders for each move, and no memory at all.
//! Weak spot: the number of a move must fit 64 bits, so 64 disks is the most.

use std::ops::ControlFlow;

use mazelab_hanoi::{Move, Peg, Puzzle};
use mazelab_plugin_api::{MoveSink, SolveHanoi};

#[derive(Default)]
pub(crate) struct Iterative;

impl SolveHanoi for Iterative {
    fn supports(puzzle: &Puzzle) -> bool {
        puzzle.is_classic() && puzzle.disks() <= u64::BITS as usize
    }

    fn solve(&mut self, puzzle: &Puzzle, sink: &mut MoveSink) -> ControlFlow<()> {
        solve_with(puzzle, sink, Solution::fill)
    }
}

/// Has `fill` write the solution into one part of the sink's buffer after another.
pub(crate) fn solve_with(
    puzzle: &Puzzle,
    sink: &mut MoveSink,
    fill: impl Fn(&Solution, u64, &mut [Move]),
) -> ControlFlow<()> {
    let Some((from, to)) = puzzle.towers().filter(|(from, to)| from != to) else {
        return ControlFlow::Continue(());
    };
    let solution = Solution::new(puzzle.disks(), from, to);
    let total = u64::MAX >> (u64::BITS as usize - puzzle.disks());
    let mut made = 0;
    while made < total {
        let spare = sink.spare();
        let count = (total - made).min(spare.len() as u64) as usize;
        fill(&solution, made, &mut spare[..count]);
        made += count as u64;
        sink.commit(count)?;
    }
    ControlFlow::Continue(())
}

/// The moves of one solution, each to be had by its number.
pub(crate) struct Solution {
    /// The move for each value of `(m - lowest bit) mod 3` and `(m + lowest bit - 1) mod 3`.
    /// Without the `- 1`, the sum would overflow in the last half of 64 disks.
    moves: [[Move; 3]; 3],
}

impl Solution {
    fn new(disks: usize, from: Peg, to: Peg) -> Solution {
        let spare = from.third(to);
        let pegs = if disks % 2 == 1 { [from, spare, to] } else { [from, to, spare] };
        Solution { moves: pegs.map(|from| [1, 2, 0].map(|to| Move::new(from, pegs[to]))) }
    }

    /// Writes the moves that follow the first `made`.
    pub(crate) fn fill(&self, made: u64, part: &mut [Move]) {
        for (offset, slot) in part.iter_mut().enumerate() {
            let before = made + offset as u64;
            let (less, more) = ((before + 1) & before, (before + 1) | before);
            *slot = self.moves[(less % 3) as usize][(more % 3) as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_moves_of_64_disks_do_not_overflow() {
        let mut last = [Move::default(); 3];
        Solution::new(64, Peg::A, Peg::C).fill(u64::MAX - 3, &mut last);
        assert_eq!(last.map(|step| step.to_string()), ["A -> B", "A -> C", "B -> C"]);
    }
}
