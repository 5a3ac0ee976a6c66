//! Time-outs, with solvers that say how long they would take.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use mazelab_check::{Ending, FailureKind, Run, Settings};
use mazelab_plugin_api::Task;

use crate::check;
use crate::solvers::*;

#[test]
fn one_slow_start_is_forgiven() {
    let is_warm = AtomicBool::new(false);
    let (verdict, runs) = check(Settings::new(Task::ShortestPath), |input, _| {
        match is_warm.swap(true, Ordering::Relaxed) {
            true => run(BFS.answer(&Field::parse(input))),
            false => Run::ending(Ending::TimedOut),
        }
    });
    assert!(verdict.failure.is_none() && runs > verdict.cases);
}

#[test]
fn a_shrunk_hang_is_held_to_the_whole_time_limit() {
    let mut settings = Settings::new(Task::ShortestPath);
    settings.timeout = Duration::from_secs(50);
    let (verdict, _) = check(settings, |input, limits| {
        let field = Field::parse(input);
        let seconds = steps(&field).unwrap_or(0) as u64;
        if Duration::from_secs(seconds) > limits.time {
            Run::ending(Ending::TimedOut)
        } else {
            run(BFS.answer(&field))
        }
    });
    let failure = verdict.failure.unwrap();
    assert_eq!(
        (failure.kind, failure.reason.as_str()),
        (FailureKind::Timeout, "it did not end within 50 s")
    );
    let field = Field::parse(&failure.input);
    assert!(steps(&field) > Some(50) && field.rows * field.cols <= 2 * 52, "{}", failure.input);
}

/// What a breadth-first search enqueues if it marks tiles late: each shortest way to each tile.
fn entries_when_marking_late(field: &Field) -> f64 {
    let (mut seen, mut entries) = (HashSet::new(), 0.0);
    let mut ways = HashMap::from([(field.start, 1.0)]);
    while !ways.is_empty() && !seen.contains(&field.goal) {
        entries += ways.values().sum::<f64>();
        seen.extend(ways.keys().copied());
        for (at, count) in std::mem::take(&mut ways) {
            let onward = MOVES[..4].iter().map(|(_, step)| (at.0 + step.0, at.1 + step.1));
            for to in onward.filter(|to| field.is_floor(*to) && !seen.contains(to)) {
                *ways.entry(to).or_default() += count;
            }
        }
    }
    entries
}

#[test]
fn an_exponential_solver_is_shrunk_in_a_few_time_limits() {
    const ENTRIES_A_SECOND: f64 = 1e6;
    let mut settings = Settings::new(Task::ShortestPath);
    settings.jobs = NonZeroUsize::MIN;
    let waited = Mutex::new(0.0);
    let (verdict, _) = check(settings, |input, limits| {
        let field = Field::parse(input);
        let seconds = entries_when_marking_late(&field) / ENTRIES_A_SECOND;
        *waited.lock().unwrap() += seconds.min(limits.time.as_secs_f64());
        match seconds > limits.time.as_secs_f64() {
            true => Run::ending(Ending::TimedOut),
            false => run(BFS.answer(&field)),
        }
    });
    let (input, waited) = (verdict.failure.unwrap().input, waited.into_inner().unwrap());
    let field = Field::parse(&input);
    assert!(entries_when_marking_late(&field) > 5.0 * ENTRIES_A_SECOND);
    // An open field of 12 x 13 is too much, and none of 12 x 12 or less.
    assert!(field.rows * field.cols <= 2 * 156 && waited < 30.0, "{waited} s for\n{input}");
}

#[test]
fn slowness_on_the_longest_path_is_no_fault() {
    let (verdict, _) = check(Settings::new(Task::ShortestPath), |input, _| {
        let field = Field::parse(input);
        run(if steps(&field) > Some(30_000) { Err(Ending::TimedOut) } else { BFS.answer(&field) })
    });
    assert!(verdict.failure.is_none() && verdict.skipped_overflows);
}

#[test]
fn shrinking_says_when_its_time_ran_out() {
    let mut settings = Settings::new(Task::ShortestPath);
    settings.shrink_time = Duration::ZERO;
    let (verdict, _) = check(settings, |input, _| {
        let field = Field::parse(input);
        run(if field.rows > 12 { crash() } else { BFS.answer(&field) })
    });
    let failure = verdict.failure.unwrap();
    let field = Field::parse(&failure.input);
    assert!(failure.ran_out_of_time);
    assert_eq!(failure.original_size, Some((field.rows as usize, field.cols as usize)));
}
