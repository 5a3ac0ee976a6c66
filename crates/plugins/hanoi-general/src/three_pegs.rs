//! Any position to any other on three pegs, by any rule.
//!
//! While a disk moves, all smaller disks must wait on the third peg. And a disk gains
//! nothing by coming back to a peg, unless a larger one needs the room. So the largest disk
//! that has to move goes straight or by the third peg, and that choice fixes all the rest:
//! gather the smaller disks into a tower, cross, and scatter them to where they belong.
//!
//! Both routes are tried, for the longer one can win. From `CCA` to `AAC`, disk 3 goes by B
//! and the whole takes 5 moves, where going straight takes 7. In gathering and scattering
//! one end is a tower, and there the straight route is best wherever the rule allows it.
//!
//! Cost: at most eight legs for each disk.
//! Weak spot: with a fourth peg, the smaller disks need not wait in one tower.

use mazelab_hanoi::{Move, Peg, Puzzle};

use crate::leg::{Leg, Legs, PegSet};

/// The way of one disk between two of three pegs.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    from: Peg,
    to: Peg,
    third: Peg,
    is_straight: bool,
}

impl Route {
    pub(crate) fn shortest(puzzle: &Puzzle, ends: Move, pegs: PegSet) -> Route {
        let is_straight = puzzle.allows(ends);
        Route { from: ends.from(), to: ends.to(), third: pegs.spare(ends), is_straight }
    }

    fn between(puzzle: &Puzzle, from: Peg, to: Peg) -> Route {
        Route::shortest(puzzle, Move::new(from, to), PegSet::first(3))
    }

    /// Where the smaller disks wait during the first move.
    pub(crate) fn first_wait(self) -> Peg {
        if self.is_straight { self.third } else { self.to }
    }

    /// Where they wait during the last.
    pub(crate) fn last_wait(self) -> Peg {
        if self.is_straight { self.third } else { self.from }
    }

    /// Appends the legs from the first move of `disk` to its last. `rest` makes the leg of
    /// the smaller disks between two pegs.
    pub(crate) fn cross(self, disk: usize, rest: impl Fn(Peg, Peg) -> Leg, legs: &mut Vec<Leg>) {
        let Route { from, to, third, is_straight } = self;
        let step = |from, to| Leg::step(disk, Move::new(from, to));
        if is_straight {
            legs.push(step(from, to));
        } else {
            legs.extend([step(from, third), rest(to, from), step(third, to)]);
        }
    }
}

/// A shortest solution, given the largest `disk` that is not where it belongs.
pub(crate) fn solve(puzzle: &Puzzle, disk: usize, lengths: &Legs) -> Vec<Leg> {
    let (from, to) = (puzzle.start().pegs()[disk - 1], puzzle.goal().pegs()[disk - 1]);
    let shortest = Route::between(puzzle, from, to);
    let hops = [Move::new(from, shortest.third), Move::new(shortest.third, to)];
    let has_detour = shortest.is_straight && hops.into_iter().all(|hop| puzzle.allows(hop));
    let detour = has_detour.then_some(Route { is_straight: false, ..shortest });
    let plans = [shortest].into_iter().chain(detour).map(|route| {
        let mut legs = gather(puzzle, disk - 1, route.first_wait());
        route.cross(disk, |from, to| Leg::tower(puzzle, disk - 1, from, to), &mut legs);
        legs.extend(scatter(puzzle, disk - 1, route.last_wait()));
        legs
    });
    plans.min_by_key(|legs| lengths.total(legs)).expect("there is a route")
}

/// Brings the smallest `disks` disks from the start into a tower on `target`.
fn gather(puzzle: &Puzzle, disks: usize, mut target: Peg) -> Vec<Leg> {
    // A larger disk says where the smaller ones must go, but they go there before it moves.
    let mut routes = Vec::new();
    for disk in (1..=disks).rev() {
        let at = puzzle.start().pegs()[disk - 1];
        if at != target {
            let route = Route::between(puzzle, at, target);
            routes.push((disk, route));
            target = route.first_wait();
        }
    }
    let mut legs = Vec::new();
    for (disk, route) in routes.into_iter().rev() {
        let rest = |from, to| Leg::tower(puzzle, disk - 1, from, to);
        route.cross(disk, rest, &mut legs);
        legs.push(rest(route.last_wait(), route.to));
    }
    legs
}

/// Brings the smallest `disks` disks from a tower on `at` to the goal.
fn scatter(puzzle: &Puzzle, disks: usize, mut at: Peg) -> Vec<Leg> {
    let mut legs = Vec::new();
    for disk in (1..=disks).rev() {
        let home = puzzle.goal().pegs()[disk - 1];
        if at != home {
            let route = Route::between(puzzle, at, home);
            let rest = |from, to| Leg::tower(puzzle, disk - 1, from, to);
            legs.push(rest(at, route.first_wait()));
            route.cross(disk, rest, &mut legs);
            at = route.last_wait();
        }
    }
    legs
}
