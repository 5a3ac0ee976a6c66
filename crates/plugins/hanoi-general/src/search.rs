//! Breadth-first search of all positions, for the puzzles that no formula solves.
//!
//! A position is a number with a digit for each disk. It indexes a table of the move that
//! first reached it, and those moves, taken back from the goal, are a shortest solution.
//!
//! Order: by the peg that a move leaves, then by the peg that it reaches.
//! Cost: a byte for each of the pegs^disks positions, and the positions of two levels.
//! Weak spot: each disk multiplies that by the number of pegs.

use mazelab_hanoi::{Move, Peg, Puzzle};

use crate::leg::Leg;

const MAX_POSITIONS: u32 = 1 << 22;

/// The most disks that are searched on so many pegs.
pub(crate) fn max_disks(pegs: usize) -> usize {
    MAX_POSITIONS.ilog(pegs as u32) as usize
}

/// A shortest solution that moves only the smallest `disks` disks.
pub(crate) fn solve(puzzle: &Puzzle, disks: usize) -> Vec<Leg> {
    let space = Space::new(puzzle.pegs(), disks);
    let (start, goal) = (space.number(puzzle.start().pegs()), space.number(puzzle.goal().pegs()));
    let pegs = || Peg::first(puzzle.pegs());
    let moves = pegs().flat_map(|from| pegs().map(move |to| Move::new(from, to)));
    let moves = Vec::from_iter(moves.filter(|&step| puzzle.allows(step)));

    let unreached = Move::new(Peg::A, Peg::A);
    let mut reached_by = vec![unreached; space.places[disks] as usize];
    reached_by[start as usize] = Move::new(Peg::B, Peg::B);
    let mut level = vec![start];
    while reached_by[goal as usize] == unreached {
        assert!(!level.is_empty(), "every rule joins all positions");
        for here in std::mem::take(&mut level) {
            let tops = space.tops(here);
            for &step in &moves {
                let disk = tops[step.from().index()];
                if disk < tops[step.to().index()] {
                    let next = space.moved(here, disk, step.from(), step.to());
                    if reached_by[next as usize] == unreached {
                        reached_by[next as usize] = step;
                        level.push(next);
                    }
                }
            }
        }
    }

    let (mut legs, mut here) = (Vec::new(), goal);
    while here != start {
        let step = reached_by[here as usize];
        let disk = space.tops(here)[step.to().index()];
        legs.push(Leg::step(disk + 1, step));
        here = space.moved(here, disk, step.to(), step.from());
    }
    legs.reverse();
    legs
}

/// The numbering of positions. Disks count from 0 here.
struct Space {
    pegs: u32,
    disks: usize,
    /// The value of each disk's digit, and then the number of positions.
    places: Vec<u32>,
}

impl Space {
    fn new(pegs: usize, disks: usize) -> Space {
        let pegs = pegs as u32;
        Space { pegs, disks, places: (0..=disks as u32).map(|disk| pegs.pow(disk)).collect() }
    }

    fn number(&self, position: &[Peg]) -> u32 {
        (0..self.disks).map(|disk| position[disk].index() as u32 * self.places[disk]).sum()
    }

    /// The top disk of each peg. An empty peg is as good as one with a huge disk.
    fn tops(&self, mut number: u32) -> [usize; Peg::MAX_COUNT] {
        let mut tops = [usize::MAX; Peg::MAX_COUNT];
        for disk in 0..self.disks {
            let top = &mut tops[(number % self.pegs) as usize];
            *top = disk.min(*top);
            number /= self.pegs;
        }
        tops
    }

    fn moved(&self, number: u32, disk: usize, from: Peg, to: Peg) -> u32 {
        number - from.index() as u32 * self.places[disk] + to.index() as u32 * self.places[disk]
    }
}
