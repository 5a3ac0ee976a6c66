//! The judge against a search of all positions, and against verdicts worked out by hand.

use std::collections::{HashMap, VecDeque};

use mazelab_hanoi::{Move, Peg, Position, Puzzle, Rule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::distance::{Distances, best_known};
use super::{Illegal, Replay, Verdict};

fn puzzle(pegs: usize, rule: Rule, start: &str, goal: &str) -> Puzzle {
    Puzzle::new(pegs, rule, start.parse().unwrap(), goal.parse().unwrap()).unwrap()
}

fn towers(pegs: usize, disks: usize) -> Puzzle {
    puzzle(pegs, Rule::Classic, &"A".repeat(disks), &"B".repeat(disks))
}

/// Moves written as `AC AB`.
fn moves(pairs: &str) -> Vec<Move> {
    let peg = |letter: u8| Peg::from_letter(letter.into()).unwrap();
    let step = |pair: &str| Move::new(peg(pair.as_bytes()[0]), peg(pair.as_bytes()[1]));
    pairs.split_whitespace().map(step).collect()
}

fn judge(puzzle: &Puzzle, moves: &[Move]) -> Verdict {
    let mut replay = Replay::new(puzzle);
    replay.feed(moves);
    replay.verdict()
}

/// The moves of a tower, trying every number of top disks to move aside.
fn tower_moves(height: usize, from: Peg, to: Peg, spares: &[Peg]) -> Vec<Move> {
    if height <= 1 {
        return vec![Move::new(from, to); height];
    }
    let (aside, others) = (spares[0], &spares[1..]);
    let best = (1..height).filter(|&top| !others.is_empty() || top == height - 1).map(|top| {
        let there = tower_moves(top, from, aside, &[others, &[to]].concat());
        let back = tower_moves(top, aside, to, &[others, &[from]].concat());
        [there, tower_moves(height - top, from, to, others), back].concat()
    });
    best.min_by_key(Vec::len).unwrap()
}

fn all_moves(pegs: usize) -> impl Iterator<Item = Move> {
    Peg::first(pegs).flat_map(move |from| Peg::first(pegs).map(move |to| Move::new(from, to)))
}

fn after(puzzle: &Puzzle, position: &Position, step: Move) -> Option<Position> {
    let mut next = position.clone();
    (puzzle.allows(step) && next.apply(step).is_some()).then_some(next)
}

/// The distance of every position to the goal.
fn searched(puzzle: &Puzzle) -> HashMap<Position, u128> {
    let mut distances = HashMap::from([(puzzle.goal().clone(), 0)]);
    let mut queue = VecDeque::from([puzzle.goal().clone()]);
    while let Some(here) = queue.pop_front() {
        for step in all_moves(puzzle.pegs()).filter(|&step| puzzle.allows(step)) {
            let mut before = here.clone();
            let is_undone = before.apply(Move::new(step.to(), step.from())).is_some();
            if is_undone && !distances.contains_key(&before) {
                distances.insert(before.clone(), distances[&here] + 1);
                queue.push_back(before);
            }
        }
    }
    distances
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let sizes =
        prop_oneof![(Just(3usize), 0..=6usize), (4..=5usize, 0..=4usize), (6..=8usize, 1..=3usize)];
    (sizes, prop::sample::select(Rule::ALL)).prop_flat_map(|((pegs, disks), rule)| {
        let position =
            prop::collection::vec(prop::sample::select(Vec::from_iter(Peg::first(pegs))), disks);
        (position.clone(), position).prop_map(move |(start, goal)| {
            Puzzle::new(pegs, rule, start.into(), goal.into()).unwrap()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn distances_are_those_of_a_search(puzzle in any_puzzle()) {
        let (distances, truth) = (Distances::of(&puzzle).unwrap(), searched(&puzzle));
        prop_assert_eq!(truth.len(), puzzle.pegs().pow(puzzle.disks() as u32));
        for (position, &distance) in &truth {
            let known = distances.to_goal(position);
            prop_assert!(known == Some(distance) || (known.is_none() && puzzle.pegs() > 3));
        }
    }

    /// A player makes the best move but for some slips, which may or may not be legal.
    #[test]
    fn verdicts_are_those_of_a_search(
        puzzle in any_puzzle(),
        slips in prop::collection::hash_map(0..30u64, 0..64usize, 0..4),
        patience in 0..200u64,
    ) {
        let (truth, choices) = (searched(&puzzle), Vec::from_iter(all_moves(puzzle.pegs())));
        let (mut position, mut list) = (puzzle.start().clone(), Vec::new());
        let (mut first_illegal, mut first_wasted) = (None, None);
        for number in 1..=patience {
            let gains = |step: &Move| after(&puzzle, &position, *step).is_some_and(|next| truth[&next] < truth[&position]);
            let slip = slips.get(&number).map(|choice| choices[choice % choices.len()]);
            let Some(step) = slip.or(choices.iter().copied().find(gains)) else { break };
            list.push(step);
            let is_gain = gains(&step);
            match after(&puzzle, &position, step) {
                _ if first_illegal.is_some() => {}
                None => first_illegal = Some(number),
                Some(next) => {
                    first_wasted = first_wasted.or((!is_gain).then_some(number));
                    position = next;
                }
            }
        }
        let verdict = judge(&puzzle, &list);
        let solved = first_illegal.is_none() && position == *puzzle.goal();
        let optimal = solved && first_wasted.is_none();
        prop_assert_eq!((verdict.first_illegal, verdict.first_wasted), (first_illegal, first_wasted));
        prop_assert_eq!((verdict.legal, verdict.solved), (first_illegal.is_none(), solved));
        prop_assert_eq!((verdict.optimal, verdict.fault().is_none()), (Some(optimal), optimal));
        prop_assert_eq!((verdict.moves, &verdict.position), (list.len() as u64, &position));
        prop_assert_eq!(verdict.least, Some(truth[puzzle.start()]));
        prop_assert!(verdict.proven && verdict.waste_checked);

        let (mut one_by_one, mut in_threes) = (Replay::new(&puzzle), Replay::new(&puzzle));
        list.iter().for_each(|&step| one_by_one.feed_one(step, None));
        list.chunks(3).for_each(|steps| in_threes.feed(steps));
        prop_assert_eq!(&one_by_one.verdict(), &verdict);
        prop_assert_eq!(&in_threes.verdict(), &verdict);
    }
}

#[test]
fn each_fault_has_its_sentence() {
    let (classic, cyclic) = (Puzzle::classic(3), puzzle(3, Rule::Cyclic, "A", "C"));
    for (puzzle, list, sentence) in [
        (&classic, "AA", "move 1 (A -> A) is illegal: it ends on the peg where it starts"),
        (&classic, "AD", "move 1 (A -> D) is illegal: the rule allows no such move"),
        (&cyclic, "AC", "move 1 (A -> C) is illegal: the rule allows no such move"),
        (&classic, "AC BC", "move 2 (B -> C) is illegal: it takes from an empty peg"),
        (&classic, "AC AB AB", "move 3 (A -> B) is illegal: it puts disk 3 on the smaller disk 2"),
        (&classic, "AC", "after 1 move the disks are at CAA, which is not the goal"),
        (&classic, "", "after 0 moves the disks are at AAA, which is not the goal"),
        (
            &cyclic,
            "AB BC CA AB BC",
            "it takes 5 moves, but can be done in 2; move 3 is the first that is wasted",
        ),
    ] {
        assert_eq!(judge(puzzle, &moves(list)).fault().unwrap(), sentence);
    }
}

#[test]
fn a_named_disk_must_be_on_top() {
    let mut replay = Replay::new(&Puzzle::classic(3));
    for (step, disk) in moves("AC AB CB").into_iter().zip([1, 3, 1]) {
        replay.feed_one(step, Some(disk));
    }
    let verdict = replay.verdict();
    assert_eq!(verdict.illegal.unwrap().1, Illegal::NotOnTop { named: 3, top: 2 });
    assert_eq!(
        verdict.fault().unwrap(),
        "move 2 (A -> B) is illegal: it names disk 3, but disk 2 is on top"
    );
    assert_eq!((verdict.moves, verdict.position.to_string()), (3, "CAA".to_owned()));
}

#[test]
fn an_illegal_move_at_the_goal_undoes_the_solution() {
    let verdict = judge(&Puzzle::classic(1), &moves("AC AB"));
    assert_eq!((verdict.solved, verdict.optimal), (false, Some(false)));
}

#[test]
fn a_wasted_move_is_found_anywhere_in_a_long_list() {
    let best = tower_moves(16, Peg::A, Peg::C, &[Peg::B]);
    for made in [1, 16_383, 16_384, 16_385, 40_000, best.len()] {
        let last = best[made - 1];
        let list =
            [&best[..made], &[Move::new(last.to(), last.from()), last], &best[made..]].concat();
        for batch in [1, 5000] {
            let mut replay = Replay::new(&Puzzle::classic(16));
            list.chunks(batch).for_each(|steps| replay.feed(steps));
            let verdict = replay.verdict();
            assert_eq!((verdict.solved, verdict.first_wasted), (true, Some(made as u64 + 1)));
        }
    }
}

#[test]
fn the_largest_puzzles_have_their_known_lengths() {
    let least = |puzzle: &Puzzle| judge(puzzle, &[]).least.unwrap();
    assert_eq!(least(&Puzzle::classic(64)), u64::MAX.into());
    let adjacent = puzzle(3, Rule::Adjacent, &"A".repeat(64), &"C".repeat(64));
    assert_eq!(least(&adjacent), 3u128.pow(64) - 1);
    assert_eq!([towers(4, 64), towers(5, 30)].map(|puzzle| least(&puzzle)), [18_433, 271]);
}

#[test]
#[should_panic(expected = "too many disks")]
fn more_disks_than_bits_are_refused() {
    Replay::new(&Puzzle::classic(65));
}

#[test]
fn frame_stewart_is_least_where_a_search_can_tell() {
    for (pegs, disks) in (4..=6).flat_map(|pegs| (0..=6).map(move |disks| (pegs, disks))) {
        let puzzle = towers(pegs, disks);
        assert_eq!(best_known(&puzzle), judge(&puzzle, &[]).least);
    }
}

#[test]
fn the_search_goes_up_to_its_stated_size() {
    assert!(Distances::of(&towers(4, 11)).is_some());
    for (pegs, disks) in [(4, 12), (5, 10), (6, 9), (7, 8), (8, 8), (8, 64)] {
        assert!(Distances::of(&towers(pegs, disks)).is_none());
    }
}

#[test]
fn large_disks_that_are_home_do_not_count_and_must_not_move() {
    let home = "D".repeat(30);
    let low = puzzle(4, Rule::Classic, &format!("AB{home}"), &format!("BB{home}"));
    assert_eq!(judge(&low, &moves("AB")).optimal, Some(true));
    assert_eq!(judge(&low, &moves("AB DC")).first_wasted, Some(2));
    let high = puzzle(4, Rule::Classic, &("A".repeat(12) + &home), &("B".repeat(12) + &home));
    assert_eq!(judge(&high, &[]).least, Some(81));
}

#[test]
fn beyond_the_search_the_verdict_says_what_is_not_known() {
    let known = |puzzle: &Puzzle, list: &[Move]| {
        let verdict = judge(puzzle, list);
        assert!(verdict.solved && verdict.first_wasted.is_none());
        (
            verdict.optimal,
            verdict.least,
            verdict.proven,
            verdict.waste_checked,
            verdict.fault().is_some(),
        )
    };
    let spares = Vec::from_iter(Peg::first(5).skip(2));
    let longer = |list: &[Move]| [list, &moves("BC CB")].concat();

    let best = tower_moves(12, Peg::A, Peg::B, &spares[..2]);
    assert_eq!(known(&towers(4, 12), &best), (Some(true), Some(81), true, true, false));
    assert_eq!(known(&towers(4, 12), &longer(&best)), (Some(false), Some(81), true, false, true));

    let list = tower_moves(10, Peg::A, Peg::B, &spares);
    assert_eq!(known(&towers(5, 10), &list), (None, Some(31), false, false, false));
    assert_eq!(known(&towers(5, 10), &longer(&list)), (Some(false), Some(31), false, false, true));

    let (on_a, on_b) = ("A".repeat(12), "B".repeat(12));
    let from_mixed = puzzle(4, Rule::Classic, &on_a.replacen('A', "C", 1), &on_b);
    let to_mixed = puzzle(4, Rule::Classic, &on_a, &on_b.replacen('B', "C", 1));
    let unknown = (None, None, false, false, false);
    assert_eq!(known(&from_mixed, &[&moves("CA"), &best[..]].concat()), unknown);
    assert_eq!(known(&to_mixed, &[&best[..], &moves("BC")].concat()), unknown);
    assert_eq!(judge(&puzzle(4, Rule::Adjacent, &on_a, &on_b), &[]).least, None);
}
