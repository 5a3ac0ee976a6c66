//! A folder to run `mazelab` in.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{fs, thread};

pub(crate) struct Scratch(tempfile::TempDir);

/// What a run printed.
pub(crate) struct Run {
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Scratch {
    pub(crate) fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Scratch {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `mazelab` in this folder, with no arguments yet.
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
        command.current_dir(self.0.path());
        command
    }

    /// Runs `mazelab` with the words of `line`, and checks its exit status.
    #[track_caller]
    pub(crate) fn run(&self, line: &str, status: i32) -> Run {
        self.run_with(&Vec::from_iter(line.split_whitespace()), "", status)
    }

    #[track_caller]
    pub(crate) fn run_with(&self, args: &[&str], stdin: &str, status: i32) -> Run {
        let mut command = self.command();
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            // A command may refuse its input without reading all of it.
            scope.spawn(move || pipe.write_all(stdin.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let run = Run { out: text(&output.stdout), err: text(&output.stderr) };
        assert_eq!(output.status.code(), Some(status), "{args:?}\n{}{}", run.out, run.err);
        run
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
