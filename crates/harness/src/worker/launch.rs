//! The parent's side: start a worker, and make an outcome of however it ends.

use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;

use mazelab_results::Status;

use super::{ANSWER_MARK, Failure, Job, Outcome, WORKER_FLAG};
use crate::case::Problem;
use crate::child::{self, ChildGroup};

/// How much of the end of a worker's output is kept. A long list of disputed queries fits.
const KEPT_BYTES: usize = 16 << 20;
const MAX_DETAIL_CHARS: usize = 300;

/// The program that runs the solvers. It must call [`serve_if_worker`](crate::serve_if_worker)
/// with a registry that has them.
#[derive(Clone, Debug)]
pub struct Worker(PathBuf);

impl Worker {
    /// The program at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Worker {
        Worker(path.into())
    }

    /// The program that is running. Under `cargo test` that is the test runner, which
    /// is no worker.
    pub fn this_program() -> io::Result<Worker> {
        std::env::current_exe().map(Worker)
    }

    /// An error is the harness's own trouble, or Ctrl-C, and never the solver's.
    pub(crate) fn run(&self, job: &Job, problem: &Problem) -> io::Result<Outcome> {
        let mut command = Command::new(&self.0);
        command.arg(WORKER_FLAG).env("RUST_BACKTRACE", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = ChildGroup::spawn(&mut command).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot start {}: {error}", self.0.display()))
        })?;
        let (Some(stdin), Some(stdout), Some(stderr)) = child.take_pipes() else {
            unreachable!("all three are piped")
        };
        let (said, complaint) = thread::scope(|scope| {
            let complaint = scope.spawn(|| tail(stderr));
            // If the worker dies before it has read this, its death says more than the pipe.
            let _ = send(job, problem, BufWriter::with_capacity(1 << 16, stdin));
            (tail(stdout), complaint.join().expect("reading does not panic"))
        });
        let exit = child.end()?;
        if child::were_all_ended() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let answer = said.rsplit_once(ANSWER_MARK).and_then(|(_, rest)| rest.lines().next());
        match answer.map(serde_json::from_str) {
            Some(outcome) => Ok(outcome?),
            None => Ok(Err(post_mortem(exit, &complaint, job.max_bytes))),
        }
    }
}

fn send(job: &Job, problem: &Problem, mut out: impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut out, job)?;
    writeln!(out)?;
    problem.write(&mut out)?;
    out.flush()
}

/// Reads to the end in bounded memory.
fn tail(mut pipe: impl Read) -> String {
    let mut kept = Vec::new();
    while pipe.by_ref().take(KEPT_BYTES as u64).read_to_end(&mut kept).is_ok_and(|read| read > 0) {
        kept.drain(..kept.len().saturating_sub(KEPT_BYTES));
    }
    String::from_utf8_lossy(&kept).into_owned()
}

/// A stack overflow and a failed allocation both abort, and differ only in their last words.
fn post_mortem(exit: ExitStatus, stderr: &str, max_bytes: usize) -> Failure {
    // The second is the panic of `stacker`, when it gets no memory for more stack.
    const NO_MEMORY: [&str; 2] = ["memory allocation of", "mmap failed"];
    if stderr.contains("has overflowed its stack") {
        return Failure::Row(Status::StackOverflow, "too deep".to_owned());
    }
    if NO_MEMORY.iter().any(|words| stderr.contains(words)) {
        return Failure::out_of_memory(max_bytes);
    }
    let detail = match stderr.rsplit_once("panicked at ") {
        Some((_, panic)) => {
            let mut lines = panic.lines();
            let place = lines.next().unwrap_or_default().trim_end_matches(':');
            format!("{} (at {place})", lines.next().unwrap_or_default())
        }
        None => format!("ended with {exit}. {}", stderr.lines().last().unwrap_or_default()),
    };
    Failure::Row(Status::Crash, detail.trim_end().chars().take(MAX_DETAIL_CHARS).collect())
}
