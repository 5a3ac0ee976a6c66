//! The disks on their pegs, and what makes a move legal.

use mazelab_hanoi::{Move, Peg, Position, Puzzle};

use super::Illegal;

/// A set of disks for each peg. Disk 1 is the lowest bit, so that bit is the top of the peg.
#[derive(Clone, Debug)]
pub(super) struct Towers {
    piles: [u64; Peg::MAX_COUNT],
    is_allowed: [[bool; Peg::MAX_COUNT]; Peg::MAX_COUNT],
    disks: usize,
}

impl Towers {
    pub(super) fn at_start(puzzle: &Puzzle) -> Towers {
        let mut piles = [0; Peg::MAX_COUNT];
        for (bit, peg) in puzzle.start().pegs().iter().enumerate() {
            piles[peg.index()] += 1 << bit;
        }
        let mut is_allowed = [[false; Peg::MAX_COUNT]; Peg::MAX_COUNT];
        for from in Peg::first(puzzle.pegs()) {
            for to in Peg::first(puzzle.pegs()) {
                is_allowed[from.index()][to.index()] = puzzle.allows(Move::new(from, to));
            }
        }
        Towers { piles, is_allowed, disks: puzzle.disks() }
    }

    /// Makes the move, or says why not and changes nothing.
    #[inline]
    pub(super) fn play(&mut self, step: Move, named: Option<usize>) -> Result<(), Illegal> {
        let (from, to) = (step.from().index(), step.to().index());
        if !self.is_allowed[from][to] {
            return Err(if from == to { Illegal::SamePeg } else { Illegal::AgainstTheRule });
        }
        let (source, target) = (self.piles[from], self.piles[to]);
        if source == 0 {
            return Err(Illegal::EmptyPeg);
        }
        if let Some(named) = named.filter(|&named| named != top(source)) {
            return Err(Illegal::NotOnTop { named, top: top(source) });
        }
        let bit = source & source.wrapping_neg();
        if target & (bit - 1) != 0 {
            return Err(Illegal::OntoSmaller { disk: top(source), onto: top(target) });
        }
        (self.piles[from], self.piles[to]) = (source - bit, target + bit);
        Ok(())
    }

    pub(super) fn position(&self) -> Position {
        let peg_of = |bit| {
            let holds = |peg: &Peg| self.piles[peg.index()] >> bit & 1 == 1;
            Peg::first(Peg::MAX_COUNT).find(holds).expect("every disk is on a peg")
        };
        Vec::from_iter((0..self.disks).map(peg_of)).into()
    }
}

#[inline]
fn top(pile: u64) -> usize {
    pile.trailing_zeros() as usize + 1
}
