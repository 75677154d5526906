//! A game's tree as the page keeps it: a list of steps, so that no depth of variations nests JSON.

use serde::{Deserialize, Serialize};

/// The most steps in one game, in all of its lines.
pub const MAX_STEPS: usize = 20_000;

/// A move or, with no `path`, a set-up position. A step's first child goes on with its line.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Step {
    /// The index of the step that it follows, unless that is the one before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// None for the usual start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fen: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub mark: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// A comment before the first move of a variation.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub intro: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nags: Vec<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
}

pub fn too_many() -> String {
    format!("The board takes games of up to {} moves in all their lines.", MAX_STEPS / 2)
}
