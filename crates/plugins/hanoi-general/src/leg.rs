//! The one kind of piece that every plan is made of: a tower that goes from peg to peg.

use mazelab_hanoi::{Move, Peg, Puzzle};
use num_bigint::BigUint;

use crate::frame_stewart::Splits;
use crate::three_pegs::Route;

/// A set of pegs, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PegSet(u8);

impl PegSet {
    pub(crate) fn first(count: usize) -> PegSet {
        PegSet(u8::MAX >> (Peg::MAX_COUNT - count))
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn without(self, peg: Peg) -> PegSet {
        PegSet(self.0 & !(1 << peg.index()))
    }

    /// The first peg that is neither end of `step`.
    pub(crate) fn spare(self, step: Move) -> Peg {
        let others = self.without(step.from()).without(step.to());
        Peg::new(others.0.trailing_zeros() as usize).expect("a tower has three pegs or more")
    }
}

/// Disks of consecutive sizes go from one peg to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    /// How many disks are smaller than these. They are out of the way.
    pub(crate) smaller: usize,
    pub(crate) height: usize,
    pub(crate) ends: Move,
    /// The pegs that hold no smaller disk.
    pub(crate) pegs: PegSet,
}

impl Leg {
    /// The smallest `height` disks, with every peg of the puzzle to use.
    pub(crate) fn tower(puzzle: &Puzzle, height: usize, from: Peg, to: Peg) -> Leg {
        Leg { smaller: 0, height, ends: Move::new(from, to), pegs: PegSet::first(puzzle.pegs()) }
    }

    /// One move, which the rule allows, of the disk with this number.
    pub(crate) fn step(disk: usize, step: Move) -> Leg {
        let pegs = PegSet(1 << step.from().index() | 1 << step.to().index());
        Leg { smaller: disk - 1, height: 1, ends: step, pegs }
    }

    /// Whether it is a single move, and so cannot be split.
    pub(crate) fn is_step(&self) -> bool {
        self.pegs.len() == 2
    }

    /// Whether it takes no move at all.
    pub(crate) fn is_empty(&self) -> bool {
        self.height == 0 || self.ends.from() == self.ends.to()
    }
}

/// How long the legs of one puzzle are, and how each splits into shorter ones.
#[derive(Clone, Debug)]
pub(crate) struct Legs {
    puzzle: Puzzle,
    /// By height, on three pegs: where the rule allows a move between the two ends, and
    /// where it does not. Each rule is so symmetric that nothing else matters.
    on_three_pegs: [Vec<BigUint>; 2],
    on_more_pegs: Splits,
}

impl Legs {
    /// The tables for legs of up to `height` disks.
    pub(crate) fn new(puzzle: &Puzzle, height: usize) -> Legs {
        let mut legs = Legs {
            puzzle: puzzle.clone(),
            on_three_pegs: [vec![BigUint::ZERO], vec![BigUint::ZERO]],
            on_more_pegs: Splits::default(),
        };
        let mut parts = Vec::new();
        for height in 1..=height {
            for to in [Peg::B, Peg::C] {
                let leg = Leg { pegs: PegSet::first(3), ..Leg::tower(puzzle, height, Peg::A, to) };
                if legs.on_three_pegs[legs.kind(&leg)].len() == height {
                    parts.clear();
                    legs.split(leg, &mut parts);
                    let length = legs.total(&parts);
                    legs.on_three_pegs[legs.kind(&leg)].push(length);
                }
            }
        }
        legs.on_more_pegs = Splits::new(&legs.on_three_pegs[0], puzzle.pegs());
        legs
    }

    fn kind(&self, leg: &Leg) -> usize {
        usize::from(!self.puzzle.allows(leg.ends))
    }

    /// The number of moves of `leg`.
    pub(crate) fn length(&self, leg: &Leg) -> BigUint {
        match leg.pegs.len() {
            _ if leg.is_empty() => BigUint::ZERO,
            2 => BigUint::from(1u8),
            3 => self.on_three_pegs[self.kind(leg)][leg.height].clone(),
            _ => self.on_more_pegs.length(leg).clone(),
        }
    }

    pub(crate) fn total(&self, legs: &[Leg]) -> BigUint {
        legs.iter().map(|leg| self.length(leg)).sum()
    }

    /// Appends the parts of a leg that is neither empty nor a step, in order.
    fn split(&self, leg: Leg, parts: &mut Vec<Leg>) {
        if leg.pegs.len() > 3 {
            return parts.extend(self.on_more_pegs.split(leg));
        }
        let route = Route::shortest(&self.puzzle, leg.ends, leg.pegs);
        let rest = |from, to| Leg { height: leg.height - 1, ends: Move::new(from, to), ..leg };
        parts.push(rest(leg.ends.from(), route.first_wait()));
        route.cross(leg.smaller + leg.height, rest, parts);
        parts.push(rest(route.last_wait(), leg.ends.to()));
    }

    /// Takes the next leg off `stack`, and splits it until it is a step or `is_small`.
    pub(crate) fn next(
        &self,
        stack: &mut Vec<Leg>,
        is_small: impl Fn(&Leg) -> bool,
    ) -> Option<Leg> {
        loop {
            let leg = stack.pop()?;
            if leg.is_empty() {
                continue;
            }
            if leg.is_step() || is_small(&leg) {
                return Some(leg);
            }
            let first_part = stack.len();
            self.split(leg, stack);
            stack[first_part..].reverse();
        }
    }
}
