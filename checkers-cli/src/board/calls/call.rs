//! A call, and the two ways in which it can end.

use std::fmt::Display;

use checkers_search::Stop;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::engines::{Busy, Engines};

pub type Answer = Result<Value, Refusal>;

/// A request that has been admitted and read.
pub struct Call<'a> {
    /// What follows the `?` in its address.
    #[cfg_attr(not(feature = "pdn"), expect(dead_code))]
    pub query: &'a str,
    pub body: &'a [u8],
    pub engines: &'a Engines,
    /// Set when the caller has stopped waiting.
    pub stop: Stop,
}

impl Call<'_> {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_slice(self.body)
            .map_err(|error| Refusal::bad(format!("The request is malformed: {error}.")))
    }
}

pub struct Route {
    /// The most that its body may hold. With none, it is a GET.
    pub max_bytes: usize,
    pub answer: fn(&Call) -> Answer,
}

impl Route {
    pub const fn get(answer: fn(&Call) -> Answer) -> Self {
        Self { max_bytes: 0, answer }
    }

    pub const fn post(max_bytes: usize, answer: fn(&Call) -> Answer) -> Self {
        Self { max_bytes, answer }
    }
}

/// An HTTP status, with a reason that the page can show as it is.
#[derive(Debug)]
pub struct Refusal {
    pub status: u16,
    reason: String,
}

impl Refusal {
    pub fn new(status: impl Into<u16>, reason: impl Display) -> Self {
        Self { status: status.into(), reason: reason.to_string() }
    }

    /// The request's content is at fault.
    pub fn bad(reason: impl Display) -> Self {
        Self::new(400_u16, reason)
    }

    pub fn no_such_route() -> Self {
        Self::new(404_u16, "There is no such page.")
    }

    pub fn too_large(max_bytes: usize) -> Self {
        let kib = max_bytes >> 10;
        Self::new(413_u16, format!("The request is too large: the limit is {kib} KiB."))
    }

    pub fn reason(&self) -> &str {
        &self.reason
    }

    pub fn json(&self) -> Value {
        json!({ "error": self.reason })
    }
}

impl From<Busy> for Refusal {
    fn from(Busy(searches): Busy) -> Self {
        Self::new(429_u16, format!("The computer is busy with {searches} other searches."))
    }
}
