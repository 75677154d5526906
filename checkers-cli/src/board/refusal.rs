//! A request that is turned down, and why.

use std::fmt::Display;

use hyper::StatusCode;

/// An HTTP status, with a reason that the page can show as it is.
#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub reason: String,
}

impl Refusal {
    pub fn new(status: StatusCode, reason: impl Display) -> Self {
        Self { status, reason: reason.to_string() }
    }

    /// The request's content is at fault.
    pub fn bad(reason: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, reason)
    }
}
