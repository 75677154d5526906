//! Games in and out of PDN. The page sends a file once to list its games, and again to open one.

mod file;
mod open;
mod save;
mod step;

pub use self::file::{File, list};
pub use self::open::open;
pub use self::save::{Unsaved, save};
