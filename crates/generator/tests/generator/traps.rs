//! Each trap springs on a solver with the fault that it is named for.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use mazelab_generator::{Family, Kind, Size};
use mazelab_grid::{Dir, Maze, Tile};
use proptest::prelude::*;

use crate::{config, kinds_of, measure, plain, sizes};

const TURTLE: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];
const ORDERS: [[Dir; 4]; 2] = [TURTLE, Dir::STRAIGHT];

/// Which tiles a depth-first search refuses to enter.
#[derive(Clone, Copy, PartialEq)]
enum Avoids {
    AllItHasSeen,
    ItsOwnPath,
    TheTileBefore,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Found { steps: usize, entered: usize },
    NoPath,
    StillSearching,
}

fn depth_first(maze: &Maze, order: [Dir; 4], avoids: Avoids) -> Outcome {
    let mut path = vec![(maze.start(), order.into_iter())];
    let (mut marked, mut entered) = (HashSet::from([maze.start()]), 1);
    while entered < 30 * maze.grid().floor_map().len() {
        let before = path.iter().rev().nth(1).map(|&(tile, _)| tile);
        let Some((tile, ways)) = path.last_mut() else { return Outcome::NoPath };
        if maze.ends().is_goal(*tile) {
            return Outcome::Found { steps: path.len() - 1, entered };
        }
        let mut may_enter = |next: Tile| match avoids {
            Avoids::TheTileBefore => Some(next) != before,
            _ => marked.insert(next),
        };
        let mut around = ways.map(|dir| maze.grid().step(*tile, dir));
        if let Some(next) = around.find(|&next| maze.grid().is_floor(next) && may_enter(next)) {
            path.push((next, order.into_iter()));
            entered += 1;
        } else {
            if avoids == Avoids::ItsOwnPath {
                marked.remove(tile);
            }
            path.pop();
        }
    }
    Outcome::StillSearching
}

/// The steps of the path found by always going on from the tile nearest the goal.
fn greedy(maze: &Maze) -> Option<usize> {
    let (grid, goal) = (maze.grid(), maze.goal_positions().next()?);
    let away = |tile| grid.pos(tile).row.abs_diff(goal.row) + grid.pos(tile).col.abs_diff(goal.col);
    let mut heap = BinaryHeap::from([(Reverse(away(maze.start())), maze.start(), 0)]);
    let mut seen = HashSet::from([maze.start()]);
    loop {
        let (_, tile, steps) = heap.pop()?;
        for (_, next) in grid.neighbours(tile).filter(|&(_, next)| seen.insert(next)) {
            if maze.ends().is_goal(next) {
                return Some(steps + 1);
            }
            heap.push((Reverse(away(next)), next, steps + 1));
        }
    }
}

/// Whether a hand on the wall leads to the goal. `hand` is 1 for the left and 3 for the right.
fn follows_wall_to_goal(maze: &Maze, mut facing: usize, hand: usize) -> bool {
    let (mut tile, mut seen) = (maze.start(), HashSet::new());
    while !maze.ends().is_goal(tile) && seen.insert((tile, facing)) {
        let mut turns = [hand, 0, 4 - hand, 2].into_iter().map(|turn| (facing + turn) % 4);
        facing = turns.find(|&way| maze.grid().can_step(tile, Dir::STRAIGHT[way])).unwrap();
        tile = maze.grid().step(tile, Dir::STRAIGHT[facing]);
    }
    maze.ends().is_goal(tile)
}

/// Whether a breadth-first search that marks tiles as they leave the queue lets it overflow.
fn late_marking_overflows(maze: &Maze) -> bool {
    let (mut queue, mut marked) = (VecDeque::from([maze.start()]), HashSet::new());
    let room = measure::floor(maze);
    while let Some(tile) = queue.pop_front().filter(|_| queue.len() <= room) {
        marked.insert(tile);
        let around = maze.grid().neighbours(tile).map(|(_, next)| next);
        queue.extend(around.filter(|next| !marked.contains(next)));
    }
    !queue.is_empty()
}

fn sizes_of(kind: Kind) -> impl Strategy<Value = Size> {
    sizes(kind.smallest().width, 20)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..config() })]

    #[test]
    fn the_corridors_take_a_search_as_deep_as_there_are_tiles(size in sizes(1, 20)) {
        let tiles = 2 * size.width * size.height - 1;
        for kind in [Kind::Serpentine, Kind::Spiral] {
            let outcome = depth_first(&plain(kind, size, 0), TURTLE, Avoids::AllItHasSeen);
            prop_assert_eq!(outcome, Outcome::Found { steps: tiles - 1, entered: tiles });
        }
    }

    #[test]
    fn a_comb_draws_depth_first_search_into_every_tooth(size in sizes_of(Kind::Comb)) {
        let maze = plain(Kind::Comb, size, 0);
        let (steps, entered) = (2 * (size.width + size.height - 2), measure::floor(&maze));
        for order in ORDERS {
            let outcome = depth_first(&maze, order, Avoids::AllItHasSeen);
            prop_assert_eq!(outcome, Outcome::Found { steps, entered });
        }
    }

    #[test]
    fn open_ground_floods_a_queue_that_marks_too_late(size in sizes(8, 20)) {
        let maze = plain(Kind::Open, size, 0);
        prop_assert_eq!(measure::floor(&maze), (size.rows() - 2) * (size.cols() - 2));
        prop_assert!(late_marking_overflows(&maze));
        prop_assert!(!late_marking_overflows(&plain(Kind::Wilson, size, 0)));
    }

    #[test]
    fn each_diamond_doubles_the_paths(size in sizes_of(Kind::Diamonds)) {
        let (maze, rings) = (plain(Kind::Diamonds, size, 0), (size.width / 2) * (size.height / 2));
        prop_assert!(measure::is_connected(&maze));
        prop_assert_eq!(measure::loops(&maze), rings);
        prop_assert_eq!(measure::paths(&maze), (1_u128 << rings).to_string());
    }

    #[test]
    fn plain_backtracking_is_lost_in_the_dead_room(size in sizes(8, 14), seed: u64) {
        let maze = plain(Kind::DeadRoom, size, seed);
        prop_assert_eq!(measure::paths(&maze), "1");
        for order in ORDERS {
            prop_assert_eq!(depth_first(&maze, order, Avoids::ItsOwnPath), Outcome::StillSearching);
        }
    }

    #[test]
    fn no_wall_follower_reaches_the_island(size in sizes_of(Kind::Island), seed: u64) {
        let (island, perfect) = (plain(Kind::Island, size, seed), plain(Kind::Prim, size, seed));
        prop_assert!(measure::is_connected(&island));
        for (facing, hand) in (0..4).flat_map(|facing| [(facing, 1), (facing, 3)]) {
            prop_assert!(!follows_wall_to_goal(&island, facing, hand), "{island:?}");
            prop_assert!(follows_wall_to_goal(&perfect, facing, hand));
        }
    }

    #[test]
    fn no_exit_keeps_a_forgetful_search_circling(size in sizes_of(Kind::NoExit), seed: u64) {
        let maze = plain(Kind::NoExit, size, seed);
        let reached = measure::distances(maze.grid(), maze.start());
        prop_assert_eq!(reached.len(), measure::floor(&maze) - 1);
        prop_assert_eq!(depth_first(&maze, TURTLE, Avoids::AllItHasSeen), Outcome::NoPath);
        prop_assert_eq!(depth_first(&maze, TURTLE, Avoids::TheTileBefore), Outcome::StillSearching);
    }

    #[test]
    fn the_decoy_doubles_greedy_and_depth_first_paths(size in sizes_of(Kind::Decoy)) {
        let maze = plain(Kind::Decoy, size, 0);
        let twice = 2 * measure::shortest(&maze).unwrap();
        prop_assert!(greedy(&maze).unwrap() >= twice, "{maze:?}");
        for order in ORDERS {
            let outcome = depth_first(&maze, order, Avoids::AllItHasSeen);
            let is_long = matches!(outcome, Outcome::Found { steps, .. } if steps >= twice);
            prop_assert!(is_long, "{outcome:?}");
        }
    }
}

/// The paths that a search finds if it never unmarks a tile.
fn paths_without_unmarking(maze: &Maze, tile: Tile, marked: &mut HashSet<Tile>) -> usize {
    if maze.ends().is_goal(tile) {
        return 1;
    }
    if !marked.insert(tile) {
        return 0;
    }
    maze.grid().neighbours(tile).map(|(_, next)| paths_without_unmarking(maze, next, marked)).sum()
}

/// The counts are those of sequence A007764 in the OEIS.
#[test]
fn a_lattice_has_paths_that_are_missed_without_unmarking() {
    for (side, paths) in [(3, 12), (4, 184), (5, 8512)] {
        let maze = plain(Kind::Lattice, Size::square(side), 0);
        assert_eq!(measure::paths(&maze), paths.to_string());
        assert_eq!(paths_without_unmarking(&maze, maze.start(), &mut HashSet::new()), 2);
    }
}

#[test]
fn sixteen_by_sixteen_diamonds_overflow_64_bits() {
    let paths = measure::paths(&plain(Kind::Diamonds, Size::square(16), 0));
    assert!(paths.parse::<u64>().is_err(), "{paths}");
}

#[test]
fn every_trap_works_from_its_smallest_size_and_only_no_exit_has_no_path() {
    for kind in kinds_of(Family::Trap) {
        let least = kind.smallest().width;
        assert!(least <= 8);
        for size in (0..16).map(|n| Size { width: least + n % 4, height: least + n / 4 }) {
            let maze = plain(kind, size, 1);
            assert!(measure::has_closed_border(&maze), "{kind} {maze:?}");
            assert_eq!(measure::shortest(&maze).is_none(), kind == Kind::NoExit, "{kind} {maze:?}");
        }
    }
}
