//! Where the disks are.

use std::fmt;
use std::str::FromStr;

use crate::{Move, Peg, PuzzleError};

/// The peg of each disk, smallest first. Disks are numbered from 1, the smallest.
///
/// ```
/// use mazelab_hanoi::{Move, Peg, Position};
///
/// let mut position: Position = "CAA".parse()?;
/// assert_eq!(position.apply(Move::new(Peg::A, Peg::C)), None);
/// assert_eq!(position.apply(Move::new(Peg::A, Peg::B)), Some(2));
/// assert_eq!(position.to_string(), "CBA");
/// # Ok::<(), mazelab_hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Vec<Peg>);

impl Position {
    /// All disks on one peg.
    pub fn tower(disks: usize, peg: Peg) -> Position {
        Position(vec![peg; disks])
    }

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.0.len()
    }

    /// The peg of each disk, smallest first.
    pub fn pegs(&self) -> &[Peg] {
        &self.0
    }

    /// The disk on top of `peg`, if it has any.
    #[inline]
    pub fn top(&self, peg: Peg) -> Option<usize> {
        self.0.iter().position(|&other| other == peg).map(|index| index + 1)
    }

    /// Makes a move and returns the disk that moved.
    ///
    /// Returns `None` and changes nothing if there is no disk to take, or if it would not
    /// land on a larger disk or an empty peg. For the rule, ask [`Puzzle::allows`].
    ///
    /// [`Puzzle::allows`]: crate::Puzzle::allows
    #[inline]
    pub fn apply(&mut self, step: Move) -> Option<usize> {
        let smallest = self.0.iter().position(|&peg| peg == step.from() || peg == step.to())?;
        (self.0[smallest] != step.to()).then(|| {
            self.0[smallest] = step.to();
            smallest + 1
        })
    }
}

impl From<Vec<Peg>> for Position {
    fn from(pegs: Vec<Peg>) -> Position {
        Position(pegs)
    }
}

/// Reads a letter for each disk, smallest first, in either case.
impl FromStr for Position {
    type Err = PuzzleError;

    fn from_str(letters: &str) -> Result<Position, PuzzleError> {
        let peg = |letter| Peg::from_letter(letter).ok_or(PuzzleError::NotAPeg(letter));
        letters.chars().map(peg).collect::<Result<_, _>>().map(Position)
    }
}

/// A letter for each disk, smallest first: `CCA`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.iter().map(|peg| peg.letter())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_impossible_move_changes_nothing() {
        let mut position: Position = "baa".parse().unwrap();
        for (from, to) in [(Peg::C, Peg::A), (Peg::A, Peg::B), (Peg::B, Peg::B), (Peg::C, Peg::C)] {
            assert_eq!(position.apply(Move::new(from, to)), None);
        }
        assert_eq!(position.to_string(), "BAA");
        assert_eq!([Peg::A, Peg::B, Peg::C].map(|peg| position.top(peg)), [Some(2), Some(1), None]);
    }

    #[test]
    fn only_peg_letters_are_read() {
        for letter in ['I', '1', 'é', ' '] {
            assert_eq!(format!("A{letter}").parse::<Position>(), Err(PuzzleError::NotAPeg(letter)));
        }
    }
}
