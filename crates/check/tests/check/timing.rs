//! Time-outs, with solvers that say how long they would take.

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
    assert_eq!(steps(&Field::parse(&failure.input)), Some(51));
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
