//! Somebody's program as a [`Subject`]. No shell stands between, and it is no sandbox.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use mazelab_harness::ChildGroup;

use crate::{Ending, Limits, Run, Subject};

const STDERR_TAIL_BYTES: usize = 4096;

/// How long output is awaited after the program has gone. Only a process that left the group
/// can hold the pipes open that long.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// On a busy machine a run may take this many time limits, if it spent the excess waiting
/// for a processor.
const MOST_STRETCH: u32 = 4;

/// A command that gets each case on stdin, or in a file where an argument is `{}`.
///
/// ```no_run
/// use mazelab_check::{Check, Program, Settings};
/// use mazelab_plugin_api::Task;
///
/// let program = Program::new("python3", ["solver.py"], std::env::temp_dir());
/// let verdict = Check::new(Settings::new(Task::ShortestPath))?.run(&program, &|_| {})?;
/// assert!(verdict.failure.is_none());
/// # Ok::<(), mazelab_check::CheckError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Program {
    name: OsString,
    args: Vec<OsString>,
    scratch: PathBuf,
}

impl Program {
    /// The argument that stands for the file with the case.
    pub const FILE: &str = "{}";

    /// The command `name args...`. While a case runs, its file is in the folder `scratch`.
    pub fn new(
        name: impl Into<OsString>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
        scratch: impl Into<PathBuf>,
    ) -> Program {
        let args = args.into_iter().map(Into::into).collect();
        Program { name: name.into(), args, scratch: scratch.into() }
    }

    fn cannot_start(&self, error: io::Error) -> io::Error {
        let name = self.name.to_string_lossy();
        let help = match error.kind() {
            io::ErrorKind::NotFound if name.contains(' ') => {
                "no shell is used: give the program and each argument as words of their own"
            }
            io::ErrorKind::NotFound => "check the name; a program in this folder is ./NAME",
            _ => "make it executable, or name its interpreter first, as in `-- python3 solver.py`",
        };
        let problem = format!("cannot start `{}`: {error}\nhelp: {help}", name.escape_debug());
        io::Error::new(error.kind(), problem)
    }
}

impl Subject for Program {
    fn run(&self, input: &str, limits: &Limits) -> io::Result<Run> {
        // A file, unlike a pipe, does not mind a program that never reads it.
        let mut file =
            tempfile::Builder::new().prefix("case-").suffix(".txt").tempfile_in(&self.scratch)?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let is_file = |arg: &OsString| arg == Program::FILE;
        let stdin: Stdio =
            if self.args.iter().any(is_file) { Stdio::null() } else { file.reopen()?.into() };
        let args =
            self.args.iter().map(|arg| if is_file(arg) { file.path().as_os_str() } else { arg });
        let mut command = Command::new(&self.name);
        command.args(args).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child =
            ChildGroup::spawn(&mut command).map_err(|error| self.cannot_start(error))?;

        let mut output = Output::of(&mut child)?;
        let cut_short = watch(&mut child, &mut output, limits)?;
        let status = child.end()?;
        let gone = Instant::now();
        let is_flood = |output: &Output| output.stdout.len() > limits.output_bytes;
        while output.is_open && !is_flood(&output) && gone.elapsed() < LAST_WORDS {
            output.gather(LAST_WORDS / 10);
        }
        let by_itself = if is_flood(&output) { Ending::Flooded } else { ending_of(status) };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let ending = cut_short.unwrap_or(by_itself);
        Ok(Run { ending, stdout: text(&output.stdout), stderr: text(&output.stderr) })
    }
}

/// Waits for the child to exit, or says why it must be stopped.
fn watch(
    child: &mut ChildGroup,
    output: &mut Output,
    limits: &Limits,
) -> io::Result<Option<Ending>> {
    const LONGEST_NAP: Duration = Duration::from_millis(10);
    let started = Instant::now();
    let mut nap = Duration::from_micros(50);
    while !child.has_exited()? {
        let elapsed = started.elapsed();
        let is_late = elapsed > limits.time
            && (elapsed > limits.time * MOST_STRETCH || elapsed > limits.time + time_in_queue());
        if is_late || !(limits.is_wanted)() {
            return Ok(Some(Ending::TimedOut));
        } else if output.stdout.len() > limits.output_bytes {
            return Ok(Some(Ending::Flooded));
        } else if output.is_open {
            output.gather(LONGEST_NAP);
        } else {
            // The pipes close just before a program can be seen to have exited.
            thread::sleep(nap);
            nap = LONGEST_NAP.min(2 * nap);
        }
    }
    Ok(None)
}

/// The longest that a process under this thread was ready to run but had no processor.
/// Only Linux says.
fn time_in_queue() -> Duration {
    const MOST_PROCESSES: usize = 16;
    let words = |file: String| std::fs::read_to_string(file).unwrap_or_default();
    let mut family = vec!["/proc/thread-self".to_owned()];
    let mut longest = 0;
    for next in 0..MOST_PROCESSES {
        let Some(parent) = family.get(next) else { break };
        for id in words(format!("{parent}/children")).split_whitespace().take(MOST_PROCESSES) {
            let figures = words(format!("/proc/{id}/schedstat"));
            let waited = figures.split(' ').nth(1).and_then(|nanos| nanos.parse().ok());
            longest = longest.max(waited.unwrap_or(0));
            family.push(format!("/proc/{id}/task/{id}"));
        }
    }
    Duration::from_nanos(longest)
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(0) => Ending::Finished,
        Some(code) => Ending::Crashed(format!("it exited with status {code}")),
        None => Ending::Crashed(format!("it was ended by {status}").replace("signal:", "signal")),
    }
}

enum Chunk {
    Out(Vec<u8>),
    Err(Vec<u8>),
}

/// What the child has printed so far.
struct Output {
    chunks: Receiver<Chunk>,
    is_open: bool,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Output {
    fn of(child: &mut ChildGroup) -> io::Result<Output> {
        let (sender, chunks) = mpsc::sync_channel(16);
        let (_, stdout, stderr) = child.take_pipes();
        forward(stdout.expect("stdout is piped"), Chunk::Out, sender.clone())?;
        forward(stderr.expect("stderr is piped"), Chunk::Err, sender)?;
        Ok(Output { chunks, is_open: true, stdout: Vec::new(), stderr: Vec::new() })
    }

    fn gather(&mut self, patience: Duration) {
        match self.chunks.recv_timeout(patience) {
            Ok(Chunk::Out(bytes)) => self.stdout.extend(bytes),
            Ok(Chunk::Err(bytes)) => {
                self.stderr.extend(bytes);
                self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_TAIL_BYTES));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => self.is_open = false,
        }
    }
}

/// The thread is not joined: it ends with the pipe, or at the first chunk that nobody takes.
fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(filled @ 1..) = pipe.read(&mut buffer)
            && sender.send(wrap(buffer[..filled].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().stack_size(128 << 10).spawn(copy).map(drop)
}
