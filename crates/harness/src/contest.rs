//! Timing the solvers of one case.
//!
//! They take turns in rounds, one at a time, so that a machine that drifts slows all alike.
//! Each turn is a fresh process: where its pages happen to land can change a time by
//! several per cent, and that should show in the spread, not hide in the median.

use std::io;
use std::time::Duration;

use mazelab_results::{Row, Status};

use crate::case::{Problem, Truth};
use crate::worker::{Failure, Job, Judged, Turn, Worker};

pub(crate) const MOST_ROUNDS: usize = 9;

/// A scenario that is made for other rules is wrong on most of its thousands of lines.
const MOST_FILE_ERRORS_TO_NAME: usize = 20;

/// A slow solver's time varies little, and is dear to repeat.
fn rounds_for(estimate: Duration) -> usize {
    match estimate.as_secs_f64() {
        ..0.1 => MOST_ROUNDS,
        ..0.5 => 5,
        ..5.0 => 3,
        _ => 1,
    }
}

pub(crate) struct Contest {
    pub(crate) name: String,
    pub(crate) problem: Problem,
    pub(crate) truth: Truth,
    pub(crate) timeout: Duration,
    pub(crate) max_bytes: usize,
    pub(crate) entries: Vec<Entry>,
    /// What the user has yet to be told.
    pub(crate) warnings: Vec<String>,
}

/// One solver in a contest.
pub(crate) struct Entry {
    /// It has a detail once the solver is out: skipped, or failed.
    row: Row,
    turns: Vec<Turn>,
}

impl Entry {
    pub(crate) fn new(row: Row) -> Entry {
        Entry { row, turns: Vec::new() }
    }

    fn judged(&self) -> Option<&Judged> {
        self.turns.first().map(|turn| &turn.judged)
    }

    fn turns_left(&self) -> usize {
        let rounds = self.judged().map_or(MOST_ROUNDS, |judged| rounds_for(judged.estimate));
        if self.row.detail.is_some() { 0 } else { rounds - self.turns.len() }
    }

    /// The row from the turns so far. There is none before the first has ended.
    pub(crate) fn into_row(self) -> Option<Row> {
        if self.row.detail.is_some() {
            return Some(self.row);
        }
        let Judged { work, peak_bytes, unchecked, .. } = self.judged()?.clone();
        let Entry { mut row, turns } = self;
        row.status = if unchecked.is_some() { Status::Unchecked } else { Status::Ok };
        (row.detail, row.work, row.peak_bytes) = (unchecked, Some(work), peak_bytes);
        row.prepare_ns = median(turns.iter().filter_map(|turn| turn.prepare_ns).collect());
        row.yardstick_ns = median(turns.iter().map(|turn| turn.yardstick_ns).collect());
        row.set_samples(turns.into_iter().flat_map(|turn| turn.samples_ns).collect());
        Some(row)
    }
}

fn median(mut values: Vec<u64>) -> Option<u64> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

impl Contest {
    pub(crate) fn rounds_left(&self) -> usize {
        self.entries.iter().map(Entry::turns_left).max().unwrap_or(0)
    }

    /// Gives a turn to each solver that has any left.
    pub(crate) fn play_round(&mut self, worker: &Worker) -> io::Result<()> {
        let mut file_errors = Vec::new();
        for entry in self.entries.iter_mut().filter(|entry| entry.turns_left() > 0) {
            loop {
                let job = Job {
                    solver: entry.row.solver.clone(),
                    truth: self.truth.clone(),
                    timeout: self.timeout,
                    max_bytes: self.max_bytes,
                    judged: entry.judged().cloned(),
                };
                match worker.run(&job, &self.problem)? {
                    Ok(turn) => break entry.turns.push(turn),
                    Err(Failure::Row(status, detail)) => {
                        break (entry.row.status, entry.row.detail) = (status, Some(detail));
                    }
                    // Each settling makes at least one more length exact, so this ends.
                    Err(Failure::Disputed(queries)) => {
                        let maze = self.problem.maze().expect("only mazes have queries");
                        file_errors.extend(self.truth.settle(maze, &queries));
                    }
                }
            }
        }
        self.warn_of(&file_errors);
        Ok(())
    }

    fn warn_of(&mut self, file_errors: &[(usize, String)]) {
        let name = &self.name;
        let named = file_errors.iter().take(MOST_FILE_ERRORS_TO_NAME);
        self.warnings.extend(named.map(|(line, error)| format!("{name}:{line}: {error}")));
        if file_errors.len() > MOST_FILE_ERRORS_TO_NAME {
            self.warnings.push(format!(
                "{name}: {} lengths are wrong in all, and the judge's own are used\n\
                 help: was the file made for another map, or for moves that cut corners?",
                file_errors.len()
            ));
        }
    }
}
