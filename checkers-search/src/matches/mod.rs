//! Matches between any two players: game pairs, Elo, and the sequential test.
//!
//! ```
//! use checkers_core::{Ballot, Game, Move};
//! use checkers_search::matches::{Pair, Player, Tally};
//! use checkers_search::{Engine, Limits, Options, Stop};
//!
//! struct Searcher(Engine, Limits);
//!
//! impl Player for Searcher {
//!     type Error = &'static str;
//!
//!     fn new_game(&mut self) -> Result<(), Self::Error> {
//!         self.0.new_game();
//!         Ok(())
//!     }
//!
//!     fn choose(&mut self, game: &Game) -> Result<Move, Self::Error> {
//!         self.0.search(game, self.1, &Stop::new(), |_| {}).best().ok_or("no move")
//!     }
//! }
//!
//! let seat = |depth| Searcher(Engine::new(Options::default().hash_mib(1)), Limits::depth(depth));
//! let (mut deep, mut shallow, mut tally) = (seat(6), seat(1), Tally::default());
//! for ballot in Ballot::deck().take(3) {
//!     let pair = Pair::play(&ballot.game(), &mut deep, &mut shallow);
//!     for played in pair.games() {
//!         println!("{} in {} plies: {}", played.result(), played.game().moves().len(), played.ending());
//!     }
//!     tally.add(pair.half_points());
//! }
//! assert!(tally.score() > 0.5, "{tally}");
//! ```

mod pair;
mod sprt;
mod tally;

pub use pair::{Ending, Pair, Played, Player};
pub use sprt::Sprt;
pub use tally::Tally;
