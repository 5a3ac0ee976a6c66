//! Counters: the number is the known one, or at least the same every time.

use std::cmp::Ordering;

use mazelab_plugin_api::{BigUint, Counter, Query};
use xxhash_rust::xxh3::xxh3_64;

use super::{Failure, PREPARED, Pass, Setup, Stopwatch, Trial, abridged, uncounted};
use crate::case::MazeProblem;

pub(super) struct CountTrial<'a> {
    setup: Setup<'a>,
    maze: &'a MazeProblem,
    counter: Option<Counter>,
    /// The answer of the judged pass.
    count: BigUint,
}

impl<'a> CountTrial<'a> {
    pub(super) fn new(setup: Setup<'a>, maze: &'a MazeProblem) -> Self {
        CountTrial { setup, maze, counter: None, count: BigUint::ZERO }
    }

    fn judge(&self) -> Result<(), Failure> {
        let Some(right) = &self.setup.truth.count else { return Ok(()) };
        let counted = self.count.to_string();
        let detail = format!("counted {} of {} paths", abridged(&counted), abridged(right));
        match (counted.len(), &counted).cmp(&(right.len(), right)) {
            Ordering::Equal => Ok(()),
            Ordering::Less => Err(self.setup.shortfall(detail)),
            Ordering::Greater => Err(Failure::wrong(detail)),
        }
    }
}

impl Trial for CountTrial<'_> {
    fn prepare(&mut self, watch: &mut Stopwatch) -> bool {
        self.counter = watch.during(|_| self.setup.plugin.counter());
        false
    }

    fn run(&mut self, mut pass: Pass, watch: &mut Stopwatch) -> Result<u64, Failure> {
        let counter = self.counter.as_mut().expect(PREPARED);
        let query =
            Query::new(&self.maze.grid, &self.maze.queries[0]).with_budget(self.setup.budget);
        let mut counts = Vec::with_capacity(pass.repeats() as usize);
        watch.during(|watch| {
            (0..pass.repeats()).try_for_each(|_| {
                watch.next_call();
                counter.count(&query, pass.watch()).map(|count| counts.push(count))
            })
        })?;
        if pass.is_judged() {
            self.count.clone_from(&counts[0]);
            self.judge()?;
        }
        let digest = |count: &BigUint| xxh3_64(&count.to_bytes_le());
        Ok(counts.iter().map(digest).fold(0, u64::wrapping_add))
    }

    fn unchecked(&self) -> Option<String> {
        self.setup.truth.count.is_none().then(|| uncounted(&self.count))
    }
}
