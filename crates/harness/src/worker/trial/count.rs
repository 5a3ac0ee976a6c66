//! Counters: the number is the known one, or at least the same every time.

use mazelab_plugin_api::{BigUint, Counter, Query};
use xxhash_rust::xxh3::xxh3_64;

use super::{Failure, PREPARED, Pass, Setup, Stopwatch, Trial, UNCOUNTED};
use crate::case::MazeProblem;

pub(super) struct CountTrial<'a> {
    setup: Setup<'a>,
    maze: &'a MazeProblem,
    counter: Option<Counter>,
}

impl<'a> CountTrial<'a> {
    pub(super) fn new(setup: Setup<'a>, maze: &'a MazeProblem) -> Self {
        CountTrial { setup, maze, counter: None }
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
        match &self.setup.truth.count {
            Some(right) if pass.is_judged() && counts[0].to_string() != *right => {
                Err(Failure::wrong(format_args!("counted {} of {right} paths", counts[0])))
            }
            _ => {
                let digest = |count: &BigUint| xxh3_64(&count.to_bytes_le());
                Ok(counts.iter().map(digest).fold(0, u64::wrapping_add))
            }
        }
    }

    fn unchecked(&self) -> Option<String> {
        self.setup.truth.count.is_none().then(|| UNCOUNTED.to_owned())
    }
}
