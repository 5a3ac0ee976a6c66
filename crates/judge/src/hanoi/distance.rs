//! The least number of moves from a position to the goal, as the judge works it out.
//!
//! Two facts hold for every rule and number of pegs, because leaving out the moves of the
//! largest disk never makes another move illegal: large disks that are already home stay
//! there, and the largest disk that has to move never comes back to a peg.

use std::collections::VecDeque;

use mazelab_hanoi::{Move, Peg, Position, Puzzle, Rule};

/// The most positions that are searched, at two bytes each.
const MAX_POSITIONS: usize = 1 << 22;

#[derive(Clone, Debug)]
pub(super) enum Distances {
    ThreePegs(Puzzle),
    /// The distance of every position of the smallest `disks` disks, by [`index`].
    Searched {
        puzzle: Puzzle,
        disks: usize,
        table: Vec<u16>,
    },
}

impl Distances {
    /// `None` if the puzzle has more than three pegs and is too large to search.
    pub(super) fn of(puzzle: &Puzzle) -> Option<Distances> {
        if puzzle.pegs() == 3 {
            return Some(Distances::ThreePegs(puzzle.clone()));
        }
        let disks = disks_to_move(puzzle.start(), puzzle.goal());
        let positions = puzzle.pegs().checked_pow(disks as u32)?;
        (positions <= MAX_POSITIONS).then(|| {
            let table = search_back_from_goal(puzzle, disks, positions);
            Distances::Searched { puzzle: puzzle.clone(), disks, table }
        })
    }

    /// `None` for a position that was not searched, since no shortest solution passes it.
    pub(super) fn to_goal(&self, position: &Position) -> Option<u128> {
        match self {
            Distances::ThreePegs(puzzle) => Some(on_three_pegs(puzzle, position)),
            Distances::Searched { puzzle, disks, table } => {
                let is_searched = disks_to_move(position, puzzle.goal()) <= *disks;
                is_searched.then(|| table[index(&position.pegs()[..*disks], puzzle.pegs())].into())
            }
        }
    }
}

/// The number of the largest disk that is not home, or 0.
fn disks_to_move(position: &Position, goal: &Position) -> usize {
    let mut pairs = position.pegs().iter().zip(goal.pegs());
    pairs.rposition(|(at, home)| at != home).map_or(0, |index| index + 1)
}

/// The costs of some smallest disks on three pegs, by the index of a peg.
#[derive(Clone, Copy, Default)]
struct Costs {
    /// From where they are to where they belong.
    whole: u128,
    /// From where they are to a tower.
    gather: [u128; 3],
    /// From a tower to where they belong.
    scatter: [u128; 3],
    /// From a tower to a tower.
    tower: [[u128; 3]; 3],
}

/// Adds one disk at a time. While it moves, all smaller disks stand on the third peg, and
/// it has only two ways to go: straight, or by that third peg.
fn on_three_pegs(puzzle: &Puzzle, position: &Position) -> u128 {
    let allows = |from, to| puzzle.allows(Move::new(from, to));
    let mut smaller = Costs::default();
    for (&at, &home) in position.pegs().iter().zip(puzzle.goal().pegs()) {
        // `before` and `after` are what the smaller disks cost, by the peg where they wait.
        let cross = |from: Peg, to: Peg, before: [u128; 3], after: [u128; 3]| {
            let via = from.third(to);
            let (f, t, v) = (from.index(), to.index(), via.index());
            let straight = allows(from, to).then(|| before[v] + 1 + after[v]);
            let round = (allows(from, via) && allows(via, to))
                .then(|| before[t] + 1 + smaller.tower[t][f] + 1 + after[f]);
            straight.into_iter().chain(round).min().expect("every rule joins all pegs")
        };
        let from_tower = |peg: Peg| smaller.tower[peg.index()];
        let to_tower = |peg: Peg| smaller.tower.map(|from| from[peg.index()]);
        let mut costs = smaller;
        if at != home {
            costs.whole = cross(at, home, smaller.gather, smaller.scatter);
        }
        for peg in Peg::first(3) {
            if peg != at {
                costs.gather[peg.index()] = cross(at, peg, smaller.gather, to_tower(peg));
            }
            if peg != home {
                costs.scatter[peg.index()] = cross(peg, home, from_tower(peg), smaller.scatter);
            }
            for to in Peg::first(3).filter(|&to| to != peg) {
                costs.tower[peg.index()][to.index()] =
                    cross(peg, to, from_tower(peg), to_tower(to));
            }
        }
        smaller = costs;
    }
    smaller.whole
}

/// A position as a number with a digit for each disk, the smallest disk lowest.
fn index(position: &[Peg], pegs: usize) -> usize {
    position.iter().rev().fold(0, |index, peg| index * pegs + peg.index())
}

/// Breadth-first search, taking moves back.
fn search_back_from_goal(puzzle: &Puzzle, disks: usize, positions: usize) -> Vec<u16> {
    const UNSEEN: u16 = u16::MAX;
    let pegs = Vec::from_iter(Peg::first(puzzle.pegs()));
    let goal = index(&puzzle.goal().pegs()[..disks], pegs.len());
    let mut table = vec![UNSEEN; positions];
    table[goal] = 0;
    let mut queue = VecDeque::from([goal as u32]);
    while let Some(here) = queue.pop_front().map(|here| here as usize) {
        let mut holds_smaller = [false; Peg::MAX_COUNT];
        for place in (0..disks).map(|disk| pegs.len().pow(disk as u32)) {
            let to = here / place % pegs.len();
            if std::mem::replace(&mut holds_smaller[to], true) {
                continue;
            }
            for from in (0..pegs.len()).filter(|&from| !holds_smaller[from]) {
                let before = here - to * place + from * place;
                if table[before] == UNSEEN && puzzle.allows(Move::new(pegs[from], pegs[to])) {
                    table[before] = table[here] + 1;
                    queue.push_back(before as u32);
                }
            }
        }
    }
    table
}

/// The length of Frame and Stewart's solution, if the disks that have to move go from one
/// tower to another by the classic rule. It is proven least for up to four pegs.
pub(super) fn best_known(puzzle: &Puzzle) -> Option<u128> {
    let disks = disks_to_move(puzzle.start(), puzzle.goal());
    let is_tower = |position: &Position| position.pegs()[..disks].windows(2).all(|w| w[0] == w[1]);
    if puzzle.rule() != Rule::Classic || !is_tower(puzzle.start()) || !is_tower(puzzle.goal()) {
        return None;
    }
    // Some top disks move aside and back with all pegs, and the rest with one peg fewer.
    let mut fewer_pegs = Vec::from_iter((0..=disks).map(|height| (1u128 << height) - 1));
    for _ in 3..puzzle.pegs() {
        let mut all_pegs = vec![0];
        for height in 1..=disks {
            let splits = (0..height).map(|top| 2 * all_pegs[top] + fewer_pegs[height - top]);
            all_pegs.push(splits.min()?);
        }
        fewer_pegs = all_pegs;
    }
    Some(fewer_pegs[disks])
}
