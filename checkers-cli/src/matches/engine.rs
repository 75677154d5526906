//! An engine as the command line names it, and how it is started.

use std::{
    collections::BTreeMap,
    env,
    ffi::OsString,
    fmt,
    path::{self, Path},
    process::Command,
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use checkers_core::hub::Line;

use super::host;
use super::process::{Process, shown};

const PLUG_IN_ENDINGS: [&str; 3] = ["so", "dll", "dylib"];
/// An engine may have tables to load, so starting may take this many time-outs.
const TIMEOUTS_TO_START: u32 = 4;
/// A plug-in loads them, gigabytes perhaps, before its first game.
const TIMEOUTS_TO_LOAD: u32 = 11;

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
    /// A plug-in runs in its own folder, but the user's paths start from the user's.
    fn for_plug_in(&self) -> Self {
        let is_path = ["path", "file"].iter().any(|end| self.name.to_lowercase().ends_with(end));
        let whole = path::absolute(&self.value).ok().filter(|path| is_path && path.exists());
        let value = whole.map_or(self.value.clone(), |path| path.display().to_string());
        Self { name: self.name.clone(), value }
    }

    /// Hub engines ignore what they cannot take, so it is held against the parameters that they list.
    fn check(&self, is_switch: &BTreeMap<String, bool>) -> Result<()> {
        let Self { name, value } = self;
        let is_boolean = ["true", "false"].contains(&value.to_lowercase().as_str());
        match is_switch.get(&name.to_lowercase()) {
            Some(true) if !is_boolean => bail!("{name} must be true or false, not '{value}'"),
            None if !is_switch.is_empty() => {
                let known: Vec<_> = is_switch.keys().map(String::as_str).collect();
                bail!("it has no parameter '{name}', only {}", known.join(", "))
            }
            _ => Ok(()),
        }
    }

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
    /// Its parameters, and whether each is true or false.
    is_switch: BTreeMap<String, bool>,
}

impl Greeting {
    fn overhear(&mut self, line: Line) {
        const MOST_MESSAGES: usize = 20;
        const MOST_PARAMETERS: usize = 10_000;
        match (line.command(), line.words("name"), line.tail("message")) {
            ("id", Some(name), _) => {
                self.name = shown(&format!("{name} {}", line.words("version").unwrap_or("")));
            }
            ("param", Some(name), _) if self.is_switch.len() < MOST_PARAMETERS => {
                self.is_switch.insert(shown(name).to_lowercase(), line.get("type") == Some("bool"));
            }
            (.., Some(text)) if self.messages.len() < MOST_MESSAGES => {
                self.messages.push(shown(text));
            }
            _ => {}
        }
    }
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

    /// How long it may take to get ready for a game.
    pub fn time_to_load(&self) -> Duration {
        self.timeout.saturating_mul(if self.is_plug_in { TIMEOUTS_TO_LOAD } else { 0 })
    }

    /// A process that is ready to play.
    pub fn start(&self) -> Result<(Process, Greeting)> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let mut process = Process::start(command)?;
        let mut greeting = Greeting { name: self.named.clone(), ..Greeting::default() };
        let patience = self.timeout.saturating_mul(TIMEOUTS_TO_START);
        process.ask("hub", "wait", patience, |line| greeting.overhear(line))?;
        let mut requests = String::new();
        for setting in &self.settings {
            setting.check(&greeting.is_switch)?;
            let sent = if self.is_plug_in { &setting.for_plug_in() } else { setting };
            requests += &sent.request();
        }
        process
            .ask(&format!("{requests}init"), "ready", patience, |line| greeting.overhear(line))?;
        for Setting { name, value } in &self.settings {
            greeting.name += &format!(" {name}={value}");
        }
        Ok((process, greeting))
    }

    /// Whether what we set may outlast the match.
    pub fn may_save_settings(&self) -> bool {
        self.is_plug_in && !self.settings.is_empty()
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
