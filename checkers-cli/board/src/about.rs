//! What this build of the board can do.

use checkers_search::{Skill, Strength};
use serde::Serialize;

use crate::call::{Answer, Call, MAX_PDN_BYTES};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct About {
    /// Whether PDN is built in.
    pdn: bool,
    /// Whether the opening book is built in.
    book: bool,
    max_pdn_bytes: usize,
    /// Whether endgame tables can be built.
    tables: bool,
    strengths: u8,
    levels: Levels,
}

/// The strength that each named level has.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Levels {
    easy: u8,
    medium: u8,
    hard: u8,
    expert: u8,
}

pub fn about(call: &Call) -> Answer<About> {
    let [easy, medium, hard, expert] = Skill::ALL.map(|skill| Strength::from(skill).get());
    Ok(About {
        pdn: cfg!(feature = "pdn"),
        book: cfg!(feature = "book"),
        max_pdn_bytes: MAX_PDN_BYTES,
        tables: call.engines.can_have_tables(),
        strengths: Strength::MAX.get(),
        levels: Levels { easy, medium, hard, expert },
    })
}
