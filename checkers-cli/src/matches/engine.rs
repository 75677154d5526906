//! An engine as the command line names it, and how it is started.

use std::{env, ffi::OsString, fmt, path::Path, process::Command, str::FromStr, time::Duration};

use anyhow::{Context, Result, ensure};
use checkers_core::hub::Line;

use super::host;
use super::process::{Process, shown};

const PLUG_IN_ENDINGS: [&str; 3] = ["so", "dll", "dylib"];
/// An engine may have tables to load, so starting may take this many time-outs.
const TIMEOUTS_TO_START: u32 = 4;

#[derive(Clone)]
pub struct Setting {
    name: String,
    value: String,
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
        let (name, value) = (name.trim().to_owned(), value.trim().to_owned());
        if name.is_empty() || text.contains(['"', '\n', '\r']) {
            return Err("expected NAME=VALUE, with no quote or line break in either");
        }
        Ok(Self { name, value })
    }
}

impl Setting {
    fn request(&self) -> String {
        let word = |text: &str| {
            let is_word =
                !text.is_empty() && !text.contains(|c: char| c.is_whitespace() || c == '=');
            if is_word { text.to_owned() } else { format!("\"{text}\"") }
        };
        format!("set-param name={} value={}\n", word(&self.name), word(&self.value))
    }
}

/// It displays as it was named.
#[derive(Clone)]
pub struct Engine {
    named: String,
    is_plug_in: bool,
    /// The program, and its arguments.
    words: Vec<OsString>,
    settings: Vec<Setting>,
    pub timeout: Duration,
}

/// What an engine says as it starts.
#[derive(Default)]
pub struct Greeting {
    /// With its version and our settings.
    pub name: String,
    pub messages: Vec<String>,
}

impl Engine {
    pub fn new(named: &str, settings: &[Setting], timeout: Duration) -> Result<Self> {
        let path = Path::new(named);
        // A path may have spaces, and is then not split.
        let words = if path.is_file() { Some(vec![named.to_owned()]) } else { split(named) };
        let words = words.with_context(|| format!("a quote is not closed in {named}"))?;
        ensure!(!words.is_empty(), "an engine's command is empty");
        let ending = Path::new(&words[0]).extension().unwrap_or_default();
        let is_plug_in = PLUG_IN_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
        let mut words: Vec<OsString> = words.into_iter().map(OsString::from).collect();
        if is_plug_in {
            ensure!(words.len() == 1, "a plug-in takes no arguments, but settings: {named}");
            let host = env::current_exe().context("cannot find this program, to run a plug-in")?;
            words.splice(..0, [host.into(), host::COMMAND.into(), "--".into()]);
        }
        Ok(Self { named: named.into(), is_plug_in, words, settings: settings.into(), timeout })
    }

    pub fn is_plug_in(&self) -> bool {
        self.is_plug_in
    }

    /// A process that is ready to play.
    pub fn start(&self) -> Result<(Process, Greeting)> {
        const MOST_MESSAGES: usize = 20;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let mut process = Process::start(command)?;
        let mut greeting = Greeting { name: self.named.clone(), messages: Vec::new() };
        let mut overhear = |line: Line| match (line.words("name"), line.tail("message")) {
            (Some(name), _) if line.command() == "id" => {
                greeting.name = shown(&format!("{name} {}", line.words("version").unwrap_or("")));
            }
            (_, Some(text)) if greeting.messages.len() < MOST_MESSAGES => {
                greeting.messages.push(shown(text));
            }
            _ => {}
        };
        let patience = self.timeout.saturating_mul(TIMEOUTS_TO_START);
        process.ask("hub", "wait", patience, &mut overhear)?;
        let settings: String = self.settings.iter().map(Setting::request).collect();
        process.ask(&format!("{settings}init"), "ready", patience, &mut overhear)?;
        for Setting { name, value } in &self.settings {
            greeting.name += &format!(" {name}={value}");
        }
        Ok((process, greeting))
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.named)
    }
}

/// As a shell would, except that on Windows a backslash belongs to a path.
fn split(command: &str) -> Option<Vec<String>> {
    shlex::split(&if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() })
}
