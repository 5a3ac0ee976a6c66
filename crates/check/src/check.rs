//! A check from start to end: the user's mazes, then ours, then shrinking.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use mazelab_grid::Maze;
use mazelab_plugin_api::Task;

use crate::case::Case;
use crate::medium::{Medium, Weight};
use crate::race::{Finding, Racer, Rules};
use crate::{CheckError, Ending, Failure, FailureKind, Settings, Subject, Verdict, cases, shrink};

const FLOOD_SAMPLE_CHARS: usize = 4096;

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// So many cases are passed.
    Passed(usize),
    /// The smallest maze known to fail has these rows and columns.
    Shrunk(usize, usize),
}

/// Cases for one task, ready to be put to a subject. See the [crate] for an example.
#[derive(Clone, Debug)]
pub struct Check {
    settings: Settings,
    chosen: Vec<Case>,
}

impl Check {
    /// A check, if the settings go together.
    pub fn new(settings: Settings) -> Result<Check, CheckError> {
        settings.check()?;
        Ok(Check { settings, chosen: Vec::new() })
    }

    /// Adds a maze to those that run first. The error says why it cannot be a case.
    pub fn add_case(&mut self, name: &str, maze: Maze) -> Result<(), String> {
        if self.settings.task == Task::Hanoi {
            return Err("hanoi gets a number of disks, not a maze".to_owned());
        }
        self.chosen.push(Medium::new(&self.settings).case(maze, name, Weight::Any)?);
        Ok(())
    }

    /// Runs the cases up to the first failure, and shrinks that.
    pub fn run(
        &self,
        subject: &dyn Subject,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Verdict, CheckError> {
        let (settings, medium) = (&self.settings, Medium::new(&self.settings));
        let racer = Racer::new(subject, settings);
        let shown = AtomicUsize::new(0);
        let on_pass =
            &|_: &Case| progress(Progress::Passed(shown.fetch_add(1, Ordering::Relaxed) + 1));
        let rules = Rules { on_pass, ..Rules::within(settings.timeout) };

        let all = || self.chosen.iter().cloned().chain(cases::all(medium));
        let mut passed = 0;
        let mut found = loop {
            let (more, found) = racer.first_failure(all().skip(passed), rules)?;
            passed += more;
            // A first start can be slow, and runs side by side can starve each other.
            match found {
                Some(late) if late.fault.kind == FailureKind::Timeout => {
                    match racer.alone(late.case, rules)? {
                        None => passed += 1,
                        again => break again,
                    }
                }
                found => break found,
            }
        };
        let mut skipped_overflows = false;
        if found.is_none() {
            let rules = Rules { limit: racer.short_limit(Duration::from_secs(1)), ..rules };
            let (more, large) = racer.first_failure(cases::overflows::all(medium), rules)?;
            skipped_overflows =
                large.as_ref().is_some_and(|large| large.fault.kind == FailureKind::Timeout);
            (passed, found) = (passed + more, large.filter(|_| !skipped_overflows));
        }
        let cases = passed + usize::from(found.is_some());
        if cases == 0 {
            let problem = format!("no maze in the format {} is that small", settings.inputs[0]);
            return Err(CheckError::unfit(problem, "raise --max-size"));
        }
        let failure = found.map(|first| self.shrunk(first, &racer, progress)).transpose()?;
        Ok(Verdict { cases, failure, skipped_overflows })
    }

    fn shrunk(
        &self,
        first: Finding,
        racer: &Racer,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Failure, CheckError> {
        let origin = first.case.origin.clone();
        let original_size = first.case.maze().map(|maze| (maze.grid().rows(), maze.grid().cols()));
        let (Finding { case, run, fault }, ran_out_of_time) =
            shrink::shrink(first, racer, Medium::new(&self.settings), progress)?;
        let mut got = run.stdout;
        if run.ending == Ending::Flooded {
            got = got.chars().take(FLOOD_SAMPLE_CHARS).collect();
        }
        Ok(Failure {
            kind: fault.kind,
            reason: fault.reason,
            help: fault.help,
            expected: case.expected(&self.settings),
            got,
            stderr: run.stderr,
            maze: case.maze().cloned(),
            input: case.input,
            path: fault.path.map(|path| *path),
            origin,
            original_size,
            ran_out_of_time,
        })
    }
}
