//! What is to be solved: where the disks are, where they must go, and by which rule.

use std::fmt;

use crate::Peg;

/// Which moves are allowed, besides that no disk goes on a smaller one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// From any peg to any other.
    #[default]
    Classic,
    /// Only from A to B, from B to C and from C to A.
    Cyclic,
    /// Only between neighbouring pegs.
    Adjacent,
}

/// The peg of each disk, smallest first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Vec<Peg>);

impl Position {
    /// All disks on one peg.
    pub fn tower(disks: usize, peg: Peg) -> Position {
        Position(vec![peg; disks])
    }

    /// The peg of each disk, smallest first.
    pub fn pegs(&self) -> &[Peg] {
        &self.0
    }
}

impl From<Vec<Peg>> for Position {
    fn from(pegs: Vec<Peg>) -> Position {
        Position(pegs)
    }
}

/// A letter for each disk, smallest first: `CCA`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|peg| peg.fmt(f))
    }
}

/// There is no such puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Too few or too many pegs.
    #[error("a puzzle has 3 to {most} pegs, not {0}", most = Peg::MAX_COUNT)]
    PegCount(usize),
    /// A disk is on a peg that the puzzle lacks.
    #[error("there is no peg {0}")]
    UnknownPeg(Peg),
    /// The start and the goal differ in their number of disks.
    #[error("the start has {0} disks and the goal {1}")]
    DiskCount(usize, usize),
}

/// A start, a goal, the pegs and the rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pegs: usize,
    rule: Rule,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// The puzzle from `start` to `goal` on `pegs` pegs.
    pub fn new(
        pegs: usize,
        rule: Rule,
        start: Position,
        goal: Position,
    ) -> Result<Puzzle, PuzzleError> {
        if !(3..=Peg::MAX_COUNT).contains(&pegs) {
            return Err(PuzzleError::PegCount(pegs));
        }
        if start.0.len() != goal.0.len() {
            return Err(PuzzleError::DiskCount(start.0.len(), goal.0.len()));
        }
        if let Some(&peg) = start.0.iter().chain(&goal.0).find(|peg| peg.index() >= pegs) {
            return Err(PuzzleError::UnknownPeg(peg));
        }
        Ok(Puzzle { pegs, rule, start, goal })
    }

    /// The puzzle as it is usually set: a tower from A to C on three pegs.
    pub fn classic(disks: usize) -> Puzzle {
        let (start, goal) = (Position::tower(disks, Peg::A), Position::tower(disks, Peg::C));
        Puzzle { pegs: 3, rule: Rule::Classic, start, goal }
    }

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.start.0.len()
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// Which moves are allowed.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Where the disks are.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where the disks must go.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// The pegs of the start and the goal, if each is one tower. Zero disks stand on A.
    pub fn towers(&self) -> Option<(Peg, Peg)> {
        let tower = |position: &Position| {
            let peg = position.0.first().copied().unwrap_or(Peg::A);
            position.0.iter().all(|&other| other == peg).then_some(peg)
        };
        tower(&self.start).zip(tower(&self.goal))
    }

    /// Whether this takes one tower to another on three pegs by the classic rule.
    pub fn is_classic(&self) -> bool {
        self.pegs == 3 && self.rule == Rule::Classic && self.towers().is_some()
    }
}
