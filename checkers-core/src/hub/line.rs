//! A command and its `key=value` pairs.

use core::{fmt, fmt::Write, iter};

/// One line from either end: a command, then keys with or without values.
///
/// Any text is a line. Spaces around `=`, curly quotes and a quote left open are understood, and
/// of a repeated key the first counts.
///
/// ```
/// use checkers_core::hub::Line;
///
/// let line = Line::new("info depth=4 pv=\"11-15 23-19\" final\r\n");
/// assert_eq!(line.command(), "info");
/// assert_eq!(line.get("pv"), Some("11-15 23-19"));
/// assert!(line.has("final") && !line.has("score"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line<'a> {
    command: &'a str,
    arguments: &'a str,
}

struct Argument<'a> {
    key: &'a str,
    value: &'a str,
    tail: &'a str,
}

impl<'a> Line<'a> {
    /// Reads a line, with or without its ending.
    pub fn new(text: &'a str) -> Self {
        let (command, arguments) = word(text.trim(), char::is_whitespace);
        Self { command, arguments }
    }

    /// The first word.
    pub const fn command(&self) -> &'a str {
        self.command
    }

    /// Whether it has this key.
    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    /// This key's value, without its quotes. That of a key alone is empty.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.find(key).map(|argument| argument.value)
    }

    /// As [`Self::get`], but a value without quotes runs to the end of the line.
    ///
    /// ```
    /// use checkers_core::hub::Line;
    ///
    /// let line = Line::new("set-param name=tablebase value=/My Games/tables");
    /// assert_eq!(line.tail("value"), Some("/My Games/tables"));
    /// ```
    pub fn tail(&self, key: &str) -> Option<&'a str> {
        self.find(key).map(|argument| argument.tail)
    }

    /// As [`Self::get`], but a value without quotes runs up to the next `key=`.
    ///
    /// ```
    /// use checkers_core::hub::Line;
    ///
    /// let line = Line::new("id name=Simple Checkers version=1.1");
    /// assert_eq!(line.words("name"), Some("Simple Checkers"));
    /// ```
    pub fn words(&self, key: &str) -> Option<&'a str> {
        let tail = self.tail(key)?;
        let Some((before, _)) = tail.split_once('=') else { return Some(tail) };
        Some(before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).trim_end())
    }

    fn find(&self, key: &str) -> Option<Argument<'a>> {
        let mut rest = self.arguments;
        iter::from_fn(|| take_argument(&mut rest)).find(|argument| argument.key == key)
    }
}

fn word(text: &str, ends: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(ends).unwrap_or(text.len()))
}

fn take_argument<'a>(text: &mut &'a str) -> Option<Argument<'a>> {
    let start = Some(text.trim_start()).filter(|start| !start.is_empty())?;
    let (key, mut value, mut tail);
    (key, *text) = word(start, |c| c == '=' || c.is_whitespace());
    (value, tail) = ("", "");
    if let Some(rest) = text.trim_start().strip_prefix('=').map(str::trim_start) {
        if let Some(quoted) = rest.strip_prefix(['"', '“']) {
            (value, *text) = quoted.split_once(['"', '”']).unwrap_or((quoted, ""));
            tail = value;
        } else {
            (value, *text) = word(rest, char::is_whitespace);
            tail = rest;
        }
    }
    Some(Argument { key, value, tail })
}

/// A value in quotes. Hub has no escapes, and clients split on `=` and `"` wherever they stand,
/// so those become `_` and `'`, and a line break becomes a space.
///
/// ```
/// use checkers_core::hub;
///
/// assert_eq!(hub::quoted("no \"a=b\"").to_string(), "\"no 'a_b'\"");
/// ```
pub fn quoted(text: &str) -> impl fmt::Display + use<'_> {
    Quoted(text)
}

struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let harmless = |c: char| match c {
            '"' => '\'',
            '=' => '_',
            c if c.is_control() || c.is_whitespace() => ' ',
            c => c,
        };
        f.write_char('"')?;
        self.0.chars().try_for_each(|c| f.write_char(harmless(c)))?;
        f.write_char('"')
    }
}
