//! What only this project's search needs. Any release may change it.

use crate::Tablebase;
pub use crate::{
    name::is_table,
    phase::{Halt, Phases, ends_round},
    probe::has_threat,
};

/// A search for phases: under the forty-move rule, or with every later phase taken to be in time.
pub fn phases(tables: &Tablebase, rule: bool) -> Phases<'_> {
    Phases::new(&tables.0, rule)
}
