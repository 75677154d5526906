//! A call, and the two ways in which it can end.

use std::fmt::Display;

use checkers_core::Game;
use checkers_search::{Limits, Options, Report, Stop};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::engines::{Busy, Engines};

/// The most that a request may hold, unless it is a file or a whole game.
pub const MAX_JSON_BYTES: usize = 256 << 10;
pub const MAX_PDN_BYTES: usize = 16 << 20;

pub type Answer<T> = Result<T, Refusal>;

/// A request that has been admitted and read.
#[derive(Debug)]
pub struct Call<'a> {
    /// What follows the `?` in its address.
    pub query: &'a str,
    /// JSON, or a file.
    pub body: &'a [u8],
    /// What it shares with other calls.
    pub engines: &'a Engines,
    /// Set when the caller has stopped waiting.
    pub stop: Stop,
}

impl Call<'_> {
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Answer<T> {
        serde_json::from_slice(self.body)
            .map_err(|error| Refusal::bad(format!("The request is malformed: {error}.")))
    }

    pub(crate) fn search(&self, game: &Game, options: Options, limits: Limits) -> Answer<Report> {
        Ok(self.engines.lend(options, |engine| engine.search(game, limits, &self.stop, |_| {}))?)
    }
}

/// An HTTP status, with a reason that the page can show as it is.
#[derive(Debug)]
pub struct Refusal {
    status: u16,
    pub(crate) reason: String,
}

impl Refusal {
    /// The reason is a sentence.
    pub fn new(status: impl Into<u16>, reason: impl Display) -> Self {
        Self { status: status.into(), reason: reason.to_string() }
    }

    /// The request's content is at fault.
    pub fn bad(reason: impl Display) -> Self {
        Self::new(400_u16, reason)
    }

    /// The address is neither a call's nor a file's.
    pub fn no_such_route() -> Self {
        Self::new(404_u16, "There is no such page.")
    }

    /// The body is longer than its route takes.
    pub fn too_large(max_bytes: usize) -> Self {
        let kib = max_bytes >> 10;
        Self::new(413_u16, format!("The request is too large: the limit is {kib} KiB."))
    }

    /// The HTTP status.
    pub fn status(&self) -> u16 {
        self.status
    }

    /// What is sent in place of an answer.
    pub fn json(&self) -> String {
        json!({ "error": self.reason }).to_string()
    }
}

impl From<Busy> for Refusal {
    fn from(Busy(searches): Busy) -> Self {
        Self::new(429_u16, format!("The computer is busy with {searches} other searches."))
    }
}
