//! What is to be solved: where the disks are, where they must go, and by which rule.

use crate::{Move, Peg, Position, Rule};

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
    /// A character of a position names no peg at all.
    #[error("{0:?} is not the letter of a peg")]
    NotAPeg(char),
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
        if start.disks() != goal.disks() {
            return Err(PuzzleError::DiskCount(start.disks(), goal.disks()));
        }
        if let Some(&peg) = start.pegs().iter().chain(goal.pegs()).find(|peg| peg.index() >= pegs) {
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
        self.start.disks()
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// Which moves are allowed.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether the rule lets a disk make this move, wherever the other disks are.
    pub fn allows(&self, step: Move) -> bool {
        let (from, to) = (step.from().index(), step.to().index());
        let is_by_the_rule = match self.rule {
            Rule::Classic => from != to,
            Rule::Cyclic => (from + 1) % self.pegs == to,
            Rule::Adjacent => from.abs_diff(to) == 1,
        };
        from < self.pegs && to < self.pegs && is_by_the_rule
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
            let peg = position.pegs().first().copied().unwrap_or(Peg::A);
            position.pegs().iter().all(|&other| other == peg).then_some(peg)
        };
        tower(&self.start).zip(tower(&self.goal))
    }

    /// Whether this takes one tower to another on three pegs by the classic rule.
    pub fn is_classic(&self) -> bool {
        self.pegs == 3 && self.rule == Rule::Classic && self.towers().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed(pegs: usize, rule: Rule) -> String {
        let none = || Position::tower(0, Peg::A);
        let puzzle = Puzzle::new(pegs, rule, none(), none()).unwrap();
        let all = || Peg::first(Peg::MAX_COUNT);
        let moves = all().flat_map(|from| all().map(move |to| Move::new(from, to)));
        let moves = moves.filter(|&step| puzzle.allows(step));
        Vec::from_iter(moves.map(|step| format!("{}{}", step.from(), step.to()))).join(" ")
    }

    #[test]
    fn each_rule_allows_its_own_moves() {
        assert_eq!(allowed(3, Rule::Classic), "AB AC BA BC CA CB");
        assert_eq!(allowed(3, Rule::Cyclic), "AB BC CA");
        assert_eq!(allowed(4, Rule::Cyclic), "AB BC CD DA");
        assert_eq!(allowed(4, Rule::Adjacent), "AB BA BC CB CD DC");
    }

    #[test]
    fn impossible_puzzles_are_refused() {
        let new = |pegs, start: &str, goal: &str| {
            Puzzle::new(pegs, Rule::Classic, start.parse().unwrap(), goal.parse().unwrap())
        };
        assert_eq!(new(2, "A", "B"), Err(PuzzleError::PegCount(2)));
        assert_eq!(new(9, "A", "B"), Err(PuzzleError::PegCount(9)));
        assert_eq!(new(3, "AA", "B"), Err(PuzzleError::DiskCount(2, 1)));
        assert_eq!(new(3, "A", "D").unwrap_err().to_string(), "there is no peg D");
    }
}
