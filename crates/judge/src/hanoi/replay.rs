//! Playing the moves as they come.

use mazelab_hanoi::{Move, Puzzle};

use super::distance::{Distances, best_known};
use super::towers::Towers;
use super::waste::WasteWatch;
use super::{Illegal, Verdict};

/// A game in progress. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct Replay {
    puzzle: Puzzle,
    towers: Towers,
    moves: u64,
    illegal: Option<(u64, Move, Illegal)>,
    /// `None` if the puzzle is too large for the judge to know its distances.
    waste: Option<WasteWatch>,
}

impl Replay {
    /// The most disks that can be replayed.
    pub const MAX_DISKS: usize = u64::BITS as usize;

    /// A game at the start of `puzzle`.
    ///
    /// On four or more pegs this searches all positions, if there are at most 2^22.
    ///
    /// # Panics
    ///
    /// If the puzzle has more than [`Replay::MAX_DISKS`] disks.
    pub fn new(puzzle: &Puzzle) -> Replay {
        assert!(puzzle.disks() <= Self::MAX_DISKS, "too many disks to replay");
        let towers = Towers::at_start(puzzle);
        let waste = Distances::of(puzzle).map(|distances| WasteWatch::new(distances, &towers));
        Replay { puzzle: puzzle.clone(), towers, moves: 0, illegal: None, waste }
    }

    /// Plays the next moves. After an illegal one, moves are only counted.
    pub fn feed(&mut self, moves: &[Move]) {
        if self.is_legal() {
            let mut legal = moves;
            for (index, &step) in moves.iter().enumerate() {
                if let Err(why) = self.towers.play(step, None) {
                    self.illegal = Some((self.moves + index as u64 + 1, step, why));
                    legal = &moves[..index];
                    break;
                }
            }
            self.watch(legal);
        }
        self.moves += moves.len() as u64;
    }

    /// Plays the next move. If it names a disk (from 1, the smallest), that must be on top.
    #[inline]
    pub fn feed_one(&mut self, step: Move, disk: Option<usize>) {
        self.moves += 1;
        if self.is_legal() {
            match self.towers.play(step, disk) {
                Ok(()) => self.watch(&[step]),
                Err(why) => self.illegal = Some((self.moves, step, why)),
            }
        }
    }

    #[inline]
    fn watch(&mut self, played: &[Move]) {
        if let Some(waste) = &mut self.waste {
            waste.record(played, &self.towers);
        }
    }

    /// Whether every move so far could be made.
    #[inline]
    pub fn is_legal(&self) -> bool {
        self.illegal.is_none()
    }

    /// The judgement of the moves so far, as if the list ended here.
    pub fn verdict(&self) -> Verdict {
        let position = self.towers.position();
        let solved = self.is_legal() && position == *self.puzzle.goal();
        let (least, proven) = match &self.waste {
            Some(waste) => (Some(waste.least()), true),
            None => {
                let least = best_known(&self.puzzle);
                (least, least.is_some() && self.puzzle.pegs() == 4)
            }
        };
        let optimal = if !solved || least.is_some_and(|least| u128::from(self.moves) > least) {
            Some(false)
        } else {
            proven.then_some(true)
        };
        Verdict {
            legal: self.is_legal(),
            solved,
            optimal,
            moves: self.moves,
            first_illegal: self.illegal.map(|(number, ..)| number),
            illegal: self.illegal.map(|(_, step, why)| (step, why)),
            first_wasted: self.waste.as_ref().and_then(WasteWatch::first_wasted),
            waste_checked: self.waste.is_some() || optimal == Some(true),
            least,
            proven,
            position,
        }
    }
}
