//! Plans against a search of all positions, and against known numbers.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;

use mazelab_hanoi::{Move, Peg, Position, Puzzle, Rule};
use mazelab_hanoi_general::{Plan, hanoi_general};
use mazelab_judge::hanoi::Replay;
use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn towers(pegs: usize, rule: Rule, disks: usize) -> Puzzle {
    let last = Peg::new(pegs - 1).unwrap();
    Puzzle::new(pegs, rule, Position::tower(disks, Peg::A), Position::tower(disks, last)).unwrap()
}

fn count(puzzle: &Puzzle) -> BigUint {
    Plan::new(puzzle).unwrap().moves()
}

fn solve(puzzle: &Puzzle) -> Vec<Move> {
    let (mut mover, mut moves) = (hanoi_general().mover().unwrap(), Vec::new());
    let _ = mover.solve(puzzle, &mut [Move::default(); 100], &mut |batch| {
        moves.extend(batch);
        ControlFlow::Continue(())
    });
    moves
}

fn searched_distance(puzzle: &Puzzle) -> usize {
    let mut distances = HashMap::from([(puzzle.start().clone(), 0)]);
    let mut queue = VecDeque::from([puzzle.start().clone()]);
    while let Some(here) = queue.pop_front() {
        for from in Peg::first(puzzle.pegs()) {
            for step in Peg::first(puzzle.pegs()).map(|to| Move::new(from, to)) {
                let mut next = here.clone();
                if puzzle.allows(step)
                    && next.apply(step).is_some()
                    && !distances.contains_key(&next)
                {
                    distances.insert(next.clone(), distances[&here] + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    distances[puzzle.goal()]
}

/// Checks that the moves are legal and reach the goal, and that the plan knows each of them.
fn check_against_plan(puzzle: &Puzzle) -> usize {
    let (plan, moves) = (Plan::new(puzzle).unwrap(), solve(puzzle));
    let mut position = puzzle.start().clone();
    for (number, &step) in (1u32..).zip(&moves) {
        assert!(puzzle.allows(step));
        let disk = position.apply(step).unwrap();
        let planned = plan.at(&number.into()).unwrap();
        assert_eq!((planned.disk, planned.step, &planned.position), (disk, step, &position));
    }
    assert_eq!((&position, plan.moves()), (puzzle.goal(), moves.len().into()));
    assert_eq!((plan.at(&BigUint::ZERO), plan.at(&(plan.moves() + 1u8))), (None, None));
    moves.len()
}

fn puzzles(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Puzzle> {
    (sizes, prop::sample::select(Rule::ALL)).prop_flat_map(|((pegs, disks), rule)| {
        let peg = prop::sample::select(Vec::from_iter(Peg::first(pegs)));
        let position = prop::collection::vec(peg, disks);
        (position.clone(), position).prop_map(move |(start, goal)| {
            Puzzle::new(pegs, rule, start.into(), goal.into()).unwrap()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_rule_takes_as_few_moves_as_a_search(
        puzzle in puzzles(prop_oneof![(3..=3usize, 0..=6usize), (4..=4usize, 0..=5usize), (5..=8usize, 0..=3usize)]),
    ) {
        prop_assert_eq!(check_against_plan(&puzzle), searched_distance(&puzzle));
    }

    #[test]
    fn the_judge_agrees_on_large_puzzles(puzzle in puzzles((3..=3usize, 7..=64usize))) {
        prop_assert_eq!(count(&puzzle), Replay::new(&puzzle).verdict().least.unwrap().into());
    }
}

#[test]
fn the_largest_disk_may_move_twice() {
    let puzzle = Puzzle::new(3, Rule::Classic, "CCA".parse().unwrap(), "AAC".parse().unwrap());
    let moves =
        solve(&puzzle.unwrap()).into_iter().map(|step| format!("{}{}", step.from(), step.to()));
    assert_eq!(Vec::from_iter(moves), ["AB", "CB", "CA", "BA", "BC"]);
}

#[test]
fn towers_on_more_pegs_are_as_short_as_the_judge_knows() {
    for (pegs, disks) in (4..=8).flat_map(|pegs| [1, 2, 5, 13, 29, 64].map(|disks| (pegs, disks))) {
        let puzzle = towers(pegs, Rule::Classic, disks);
        let least = Replay::new(&puzzle).verdict().least.unwrap();
        assert_eq!(check_against_plan(&puzzle) as u128, least);
        assert_eq!(Plan::is_only_best_known(&puzzle), pegs > 4);
    }
}

#[test]
fn counts_are_the_known_ones() {
    let cyclic = [1, 2, 3, 4, 5].map(|disks| count(&towers(3, Rule::Cyclic, disks)));
    assert_eq!(cyclic, [2u8, 7, 21, 59, 163].map(BigUint::from));
    assert_eq!(count(&towers(3, Rule::Adjacent, 500)), BigUint::from(3u8).pow(500) - 1u8);
    assert_eq!(count(&towers(4, Rule::Classic, 64)), BigUint::from(18_433u32));
}

#[test]
fn ten_thousand_disks_need_no_deep_stack() {
    let work = || {
        for (pegs, rule) in
            [(3, Rule::Classic), (3, Rule::Cyclic), (4, Rule::Classic), (8, Rule::Classic)]
        {
            let puzzle = towers(pegs, rule, 10_000);
            let plan = Plan::new(&puzzle).unwrap();
            assert_eq!(plan.at(&plan.moves()).unwrap().position, *puzzle.goal());
            let third = plan.moves() / 3u8;
            let (mut before, next) = (plan.at(&third).unwrap(), plan.at(&(third + 1u8)).unwrap());
            assert_eq!(before.position.apply(next.step), Some(next.disk));
            assert_eq!(before.position, next.position);
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_search_past_the_stated_size_is_refused() {
    for (pegs, most) in [(4, 11), (5, 9), (6, 8), (7, 7), (8, 7)] {
        assert!(hanoi_general().supports_puzzle(&towers(pegs, Rule::Adjacent, most)));
        let too_large = towers(pegs, Rule::Adjacent, most + 1);
        assert!(!hanoi_general().supports_puzzle(&too_large));
        assert!(
            Plan::new(&too_large)
                .unwrap_err()
                .to_string()
                .contains(&format!("at most {most} disks"))
        );
    }
}
