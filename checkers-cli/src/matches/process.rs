//! An engine's process, as lines in and out. Nothing that it does can hold up the match.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use checkers_core::{hub::Line, text};

use super::family::Family;

/// A longer line is taken in pieces, and only so many wait, so that a flood fills no memory.
const LONGEST_LINE: u64 = 1 << 16;
const WAITING_LINES: usize = 64;
const READER_STACK: usize = 1 << 17;
/// How long an engine has to end by itself.
const GRACE: Duration = Duration::from_millis(500);
const POLLING: Duration = Duration::from_millis(1);

pub struct Process {
    child: Child,
    _family: Family,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(mut command: Command) -> Result<Self> {
        let (mut child, family) =
            Family::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let mut output = BufReader::new(child.stdout.take().context("it has no output")?);
        let (sender, lines) = mpsc::sync_channel(WAITING_LINES);
        let process = Self { input: child.stdin.take(), child, _family: family, lines };
        let read = move || {
            let mut line = Vec::new();
            while (&mut output).take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
                && sender.send(text::decode(&line).into_owned()).is_ok()
            {
                line.clear();
            }
        };
        let reader = thread::Builder::new().stack_size(READER_STACK).spawn(read);
        reader.context("the system refused a thread to listen to it")?;
        Ok(process)
    }

    /// Sends these lines, and waits for one that begins with `answer`. `overhear` gets the others.
    pub fn ask(
        &mut self,
        request: &str,
        answer: &str,
        patience: Duration,
        mut overhear: impl FnMut(Line),
    ) -> Result<String> {
        let asked = Instant::now();
        self.send(request);
        loop {
            // Checked apart, for an engine may hang while it goes on printing.
            let left = patience.checked_sub(asked.elapsed()).ok_or(RecvTimeoutError::Timeout);
            let text = match left.and_then(|left| self.lines.recv_timeout(left)) {
                Ok(text) => text,
                Err(RecvTimeoutError::Timeout) => {
                    bail!("it hung, with no `{answer}` in {:.1} s", patience.as_secs_f64())
                }
                Err(RecvTimeoutError::Disconnected) => match self.wait() {
                    Some(status) if status.success() => bail!("it quit before `{answer}`"),
                    Some(status) => bail!("it crashed ({status})"),
                    None => bail!("it closed its output before `{answer}`"),
                },
            };
            match Line::new(&text) {
                line if line.command() == answer => return Ok(text),
                line if line.command() == "error" => {
                    bail!("it reported an error: {}", shown(line.tail("message").unwrap_or(&text)))
                }
                line => overhear(line),
            }
        }
    }

    /// Lets the engine end in good order, before it is dropped.
    pub fn quit(mut self) {
        self.send("quit");
        self.input = None;
        self.wait();
    }

    /// A failure shows as the end of the engine's output, which can say why.
    fn send(&mut self, lines: &str) {
        if let Some(input) = &mut self.input {
            let _ = input.write_all(format!("{lines}\n").as_bytes());
        }
    }

    fn wait(&mut self) -> Option<ExitStatus> {
        let since = Instant::now();
        while since.elapsed() < GRACE && self.child.try_wait().ok()?.is_none() {
            thread::sleep(POLLING);
        }
        self.child.try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// An engine's words, fit for one line of a terminal or a file.
pub fn shown(text: &str) -> String {
    const MOST_CHARACTERS: usize = 200;
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    text.trim().chars().take(MOST_CHARACTERS).map(printable).collect()
}
