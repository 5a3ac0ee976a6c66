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

const ROUNDS: usize = 5;

/// A slow solver's time varies little, and is dear to repeat.
fn rounds_for(estimate: Duration) -> usize {
    match estimate.as_secs_f64() {
        ..0.5 => ROUNDS,
        ..5.0 => 3,
        _ => 1,
    }
}

pub(crate) struct Contest<'a> {
    pub(crate) worker: &'a Worker,
    pub(crate) problem: &'a Problem,
    pub(crate) truth: Truth,
    pub(crate) timeout: Duration,
    pub(crate) max_bytes: usize,
    /// Where a scenario file turned out to be wrong: the line, and how.
    pub(crate) file_errors: Vec<(usize, String)>,
}

/// A solver's turns so far, or the status and detail that ended them.
type Record = Result<Vec<Turn>, (Status, String)>;

impl Contest<'_> {
    /// Fills in how the solver of each row fares.
    pub(crate) fn run(&mut self, rows: &mut [&mut Row]) -> io::Result<()> {
        let mut records = Vec::from_iter(rows.iter().map(|_| Record::Ok(Vec::new())));
        for round in 0..ROUNDS {
            for (row, record) in rows.iter().zip(&mut records) {
                let Ok(turns) = record else { continue };
                let judged = turns.first().map(|turn| &turn.judged);
                if judged.is_none_or(|judged| round < rounds_for(judged.estimate)) {
                    match self.turn(&row.solver, judged)? {
                        Ok(turn) => turns.push(turn),
                        Err(failure) => *record = Err(failure),
                    }
                }
            }
        }
        rows.iter_mut().zip(records).for_each(|(row, record)| fill(row, record));
        Ok(())
    }

    fn turn(
        &mut self,
        solver: &str,
        judged: Option<&Judged>,
    ) -> io::Result<Result<Turn, (Status, String)>> {
        loop {
            let job = Job {
                solver: solver.to_owned(),
                truth: self.truth.clone(),
                timeout: self.timeout,
                max_bytes: self.max_bytes,
                judged: judged.cloned(),
            };
            match self.worker.run(&job, self.problem)? {
                Ok(turn) => return Ok(Ok(turn)),
                Err(Failure::Row(status, detail)) => return Ok(Err((status, detail))),
                // Each settling makes at least one more length exact, so this ends.
                Err(Failure::Disputed(queries)) => {
                    let maze = self.problem.maze().expect("only mazes have queries");
                    self.file_errors.extend(self.truth.settle(maze, &queries));
                }
            }
        }
    }
}

fn fill(row: &mut Row, record: Record) {
    let turns = match record {
        Ok(turns) => turns,
        Err((status, detail)) => return (row.status, row.detail) = (status, Some(detail)),
    };
    let Judged { work, peak_bytes, unchecked, .. } = turns[0].judged.clone();
    row.status = if unchecked.is_some() { Status::Unchecked } else { Status::Ok };
    (row.detail, row.work, row.peak_bytes) = (unchecked, Some(work), peak_bytes);
    let mut preparations = Vec::from_iter(turns.iter().filter_map(|turn| turn.prepare_ns));
    preparations.sort_unstable();
    row.prepare_ns = preparations.get(preparations.len() / 2).copied();
    row.set_samples(turns.into_iter().flat_map(|turn| turn.samples_ns).collect());
}
