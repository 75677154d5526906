//! `checkers match`, between real engines and mocks that misbehave.

#[cfg(unix)]
mod faults;
mod files;
mod openings;
mod playing;
#[cfg(unix)]
mod plug_ins;

use std::{fs, path::PathBuf, time::Duration};

use assert_cmd::Command;
use tempfile::TempDir;

const CHECKERS: &str = env!("CARGO_BIN_EXE_checkers");
/// Counted searches, which are the same on every run, and no hurry.
const COUNTED: &str =
    "--nodes 200 --timeout 100 --first-set hash=1 seed=1 --second-set hash=1 seed=1";

/// A folder to play matches in.
struct Hall(TempDir);

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    results: String,
    messages: String,
}

impl Hall {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn play(&self, engines: [&str; 2], options: &str) -> Run {
        let mut command = Command::new(CHECKERS);
        self.run(command.arg("match").args(engines).args(options.split_whitespace()))
    }

    fn run(&self, command: &mut Command) -> Run {
        // The user's own tables must not change the results.
        command.env("CHECKERS_TABLEBASE", self.path("none")).current_dir(&self.0);
        let output = command.timeout(Duration::from_secs(600)).output().unwrap();
        let [results, messages] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code(), results, messages }
    }
}

impl Run {
    /// The last line, but for the times.
    fn score(&self) -> &str {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.results.lines().last().unwrap().split_once(" ms/move=").unwrap().0
    }

    fn assert_refused(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.results.as_str()), (Some(status), ""), "{self:?}");
        assert!(self.messages.contains(cause), "{self:?}");
    }
}
