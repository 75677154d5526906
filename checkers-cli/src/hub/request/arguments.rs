//! The `key=value` pairs after a command.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use anyhow::{Context, Result};

/// How much of a bad value an error quotes.
const QUOTED_CHARACTERS: usize = 60;

pub struct Argument<'a> {
    key: &'a str,
    pub value: &'a str,
    /// Everything from an unquoted value to the end of the line; otherwise the value.
    pub tail: &'a str,
}

pub struct Arguments<'a>(Vec<Argument<'a>>);

impl<'a> Arguments<'a> {
    pub fn of(mut text: &'a str) -> Self {
        let word = |text: &'a str, ends: fn(char) -> bool| {
            text.split_at(text.find(ends).unwrap_or(text.len()))
        };
        let mut arguments = Vec::new();
        while !text.trim_start().is_empty() {
            let (key, rest) = word(text.trim_start(), |c| c == '=' || c.is_whitespace());
            let (mut value, mut tail) = ("", "");
            text = rest;
            if let Some(rest) = rest.trim_start().strip_prefix('=').map(str::trim_start) {
                if let Some(quoted) = rest.strip_prefix(['"', '“']) {
                    (value, text) = quoted.split_once(['"', '”']).unwrap_or((quoted, ""));
                    tail = value;
                } else {
                    (value, text) = word(rest, char::is_whitespace);
                    tail = rest;
                }
            }
            arguments.push(Argument { key, value, tail });
        }
        Self(arguments)
    }

    pub fn find(&self, key: &str) -> Option<&Argument<'a>> {
        self.0.iter().find(|argument| argument.key == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.find(key).map(|argument| argument.value)
    }

    /// A value that was left unquoted although it has spaces: it runs up to the next `key=`.
    pub fn words(&self, key: &str) -> Option<&'a str> {
        let tail = self.find(key)?.tail;
        let Some((before, _)) = tail.split_once('=') else { return Some(tail) };
        Some(before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).trim_end())
    }
}

pub fn excerpt(text: &str) -> String {
    let cut = text.char_indices().nth(QUOTED_CHARACTERS);
    cut.map_or_else(|| format!("'{text}'"), |(end, _)| format!("'{}...'", &text[..end]))
}

pub fn whole<T: FromStr + PartialOrd + Display>(
    name: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T> {
    text.trim().parse().ok().filter(|number| range.contains(number)).with_context(|| {
        let (least, most) = (range.start(), range.end());
        format!("{name} must be a whole number from {least} to {most}, not {}", excerpt(text))
    })
}
