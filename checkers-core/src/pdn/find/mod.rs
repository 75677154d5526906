//! Finding games in a collection, and what was played next in them.

mod continuations;
mod phrase;
mod query;

pub use continuations::{Continuation, Continuations};
pub use query::Query;
