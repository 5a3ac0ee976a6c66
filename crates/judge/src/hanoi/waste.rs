//! Finding the first move that does not bring the goal nearer.
//!
//! A move gains one step at most, so a loss is never made up. If the goal is a thousand
//! moves nearer after a thousand moves, none of them was wasted. The distance, which costs
//! far more than a move, is therefore measured only now and then, and the moves since the
//! last good measurement are kept, to be gone through one by one after a bad one.

use mazelab_hanoi::Move;

use super::distance::Distances;
use super::towers::Towers;

const MOVES_BETWEEN_MEASUREMENTS: usize = 16 << 10;

#[derive(Clone, Debug)]
pub(super) struct WasteWatch {
    distances: Distances,
    least: u128,
    /// The first so many moves are known to be good.
    good_moves: u64,
    /// The towers after them.
    good_towers: Towers,
    /// The legal moves that followed.
    unmeasured: Vec<Move>,
    /// One of those is known to be wasted, so no more need be kept.
    has_fallen_behind: bool,
}

impl WasteWatch {
    pub(super) fn new(distances: Distances, start: &Towers) -> WasteWatch {
        WasteWatch {
            least: distances.to_goal(&start.position()).expect("the start has a distance"),
            distances,
            good_moves: 0,
            good_towers: start.clone(),
            unmeasured: Vec::new(),
            has_fallen_behind: false,
        }
    }

    /// The least number of moves from the start.
    pub(super) fn least(&self) -> u128 {
        self.least
    }

    /// Takes note of legal moves, which led to `towers`.
    #[inline]
    pub(super) fn record(&mut self, played: &[Move], towers: &Towers) {
        if !self.has_fallen_behind {
            self.unmeasured.extend_from_slice(played);
            if self.unmeasured.len() >= MOVES_BETWEEN_MEASUREMENTS {
                self.measure(towers);
            }
        }
    }

    #[cold]
    fn measure(&mut self, towers: &Towers) {
        let moves = self.good_moves + self.unmeasured.len() as u64;
        if self.is_on_course(towers, moves) {
            (self.good_moves, self.good_towers) = (moves, towers.clone());
            self.unmeasured.clear();
        } else {
            self.has_fallen_behind = true;
        }
    }

    pub(super) fn first_wasted(&self) -> Option<u64> {
        let mut towers = self.good_towers.clone();
        for (number, &step) in (self.good_moves + 1..).zip(&self.unmeasured) {
            towers.play(step, None).expect("only legal moves are recorded");
            if !self.is_on_course(&towers, number) {
                return Some(number);
            }
        }
        None
    }

    /// Whether a shortest solution can be at `towers` after so many moves.
    fn is_on_course(&self, towers: &Towers, moves: u64) -> bool {
        let left = self.distances.to_goal(&towers.position());
        left.is_some_and(|left| u128::from(moves) + left == self.least)
    }
}

#[cfg(test)]
mod tests {
    use mazelab_hanoi::{Peg, Puzzle};

    use super::*;

    /// The moves that a watch still holds after it has seen `moves`.
    fn kept(puzzle: &Puzzle, moves: impl Iterator<Item = Move>) -> usize {
        let mut towers = Towers::at_start(puzzle);
        let mut watch = WasteWatch::new(Distances::of(puzzle).unwrap(), &towers);
        for step in moves {
            towers.play(step, None).unwrap();
            watch.record(&[step], &towers);
        }
        watch.unmeasured.len()
    }

    #[test]
    fn memory_does_not_grow_with_the_moves() {
        let peg = |index: usize| Peg::new(index % 3).unwrap();
        let best = (1..=40_000).map(|m: usize| Move::new(peg(m & (m - 1)), peg((m | (m - 1)) + 1)));
        assert_eq!(kept(&Puzzle::classic(17), best), 40_000 - 2 * 16_384);
        let in_circles = (0..40_000).map(|m| Move::new(peg(m), peg(m + 1)));
        assert_eq!(kept(&Puzzle::classic(17), in_circles), 16_384);
    }
}
