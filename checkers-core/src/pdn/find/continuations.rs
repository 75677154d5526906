use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::pdn::{GameResult, Record, Step};
use crate::{PdnMove, Position};

/// What was played next from a position, and how it scored.
///
/// ```
/// use checkers_core::{Position, pdn::{self, Continuations}};
///
/// let mut next = Continuations::new(Position::START);
/// for record in pdn::parse("1. 9-14 *  1. 11-15 1-0  1. 11-15 1/2-1/2") {
///     next.add(&record?);
/// }
/// let usual = next.moves()[0];
/// assert_eq!(usual.played.unwrap().to_string(), "11-15");
/// assert_eq!((usual.games, usual.wins, usual.score), (2, 1, Some(0.75)));
/// # Ok::<(), pdn::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Continuations {
    position: Position,
    moves: Vec<Continuation>,
}

/// One of the [`Continuations`]. Results are for the side that played the move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Continuation {
    /// The move, or none for the games that end in the position. It is serialized as `move`.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub played: Option<PdnMove>,
    /// The games that went on so, with or without a result.
    pub games: u64,
    /// How many of them were won.
    pub wins: u64,
    /// How many were drawn.
    pub draws: u64,
    /// How many were lost.
    pub losses: u64,
    /// The share of the points, from 0 to 1, if any game has a result.
    pub score: Option<f64>,
}

impl Continuations {
    /// No games yet.
    pub const fn new(position: Position) -> Self {
        Self { position, moves: Vec::new() }
    }

    /// The position that the moves are played in.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Counts a game if its main line reaches the position: once, for its first visit.
    pub fn add(&mut self, record: &Record) {
        let line = record.main_line();
        let Some(ply) = line.positions().position(|reached| reached == self.position) else {
            return;
        };
        let played = line.steps().get(ply).map(Step::notation);
        let place = self.moves.iter().position(|known| known.played == played);
        let place = place.unwrap_or_else(|| {
            self.moves.push(Continuation { played, ..Continuation::default() });
            self.moves.len() - 1
        });
        let row = &mut self.moves[place];
        row.games += 1;
        match record.result() {
            GameResult::Won(side) if side == self.position.turn() => row.wins += 1,
            GameResult::Won(_) => row.losses += 1,
            GameResult::Drawn => row.draws += 1,
            GameResult::BothLost | GameResult::Unknown => return,
        }
        let points = row.wins as f64 + row.draws as f64 / 2.0;
        row.score = Some(points / (row.wins + row.draws + row.losses) as f64);
    }

    /// The most played move first, and the games that end in the position last.
    pub fn moves(&self) -> Vec<Continuation> {
        let mut moves = self.moves.clone();
        moves.sort_by_key(|row| {
            let played = row.played.and_then(|played| played.resolve(&self.position).ok());
            (played.is_none(), Reverse(row.games), played)
        });
        moves
    }
}
