//! Games as a learning program takes them: an action is one [`Hop`](crate::Hop), and what it sees
//! is an array of bytes.
//!
//! Both are from the mover's side. For White the board is turned round, so the mover's men always
//! go down the rows, and one network plays either colour.
//!
//! ```
//! use checkers_core::learn::Batch;
//!
//! let mut batch = Batch::new(64);
//! for _ in 0..200 {
//!     let choose = |episode: &checkers_core::learn::Episode| {
//!         let (_observation, mask) = (episode.observation(), episode.mask());
//!         mask.iter().position(|&is_legal| is_legal).unwrap() // A policy would choose here.
//!     };
//!     let actions: Vec<usize> = batch.episodes().iter().map(choose).collect();
//!     for outcome in batch.step(&actions)?.into_iter().flatten() {
//!         println!("{outcome}");
//!     }
//! }
//! # Ok::<(), checkers_core::learn::BatchError>(())
//! ```

mod batch;
mod episode;
mod observation;
mod run;

pub use batch::{Batch, BatchError};
pub use episode::{ActionError, Episode};
pub use observation::Observation;

/// How many actions there are. See [`Hop::index`](crate::Hop::index).
pub const ACTIONS: usize = crate::Path::HOP_INDICES;
