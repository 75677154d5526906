//! All that the tables know of a game's position and of its moves, as a player reads it.

use std::cmp::Reverse;

use checkers_core::{Move, Position};

use crate::{
    Unknown, Verdict, Wdl,
    folder::Folder,
    phase::{Halt, Phases},
};

/// A position's value, and each move's. See [`Tablebase::look_up`](crate::Tablebase::look_up).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Lookup {
    /// For the side to move.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub value: Value,
    /// Every legal move, the best first.
    pub moves: Vec<MoveValue>,
}

/// A move, and what it is worth to the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    #[cfg_attr(feature = "serde", serde(skip))]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub play: Move,
    /// The move as PDN writes it.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub notation: String,
    /// Its plies count the move itself.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub value: Value,
}

/// What a position or a move is worth. It displays as `win 27`, `loss`, `draw` or `win, cursed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Value {
    /// The result if the draw rules are ignored.
    #[cfg_attr(feature = "typescript", ts(type = "'win' | 'draw' | 'loss'"))]
    pub result: Wdl,
    /// The plies to the end of such a win or loss, where the tables have distances.
    pub plies: Option<u16>,
    /// Whether the forty-move rule makes it a draw, at the game's count. `None` if a table for the
    /// rule is lacking.
    pub cursed: Option<bool>,
    /// For a win or a loss that stands under the rule, the plies to the next capture or man's move,
    /// that included.
    pub phase: Option<u16>,
}

impl Value {
    /// Greater is better.
    fn rank(self) -> impl Ord {
        let sign = 1 - self.result as i32;
        let ruled = if self.cursed == Some(true) { Wdl::Draw } else { self.result };
        let lengths = [self.plies, self.phase].map(|plies| sign * i32::from(plies.unwrap_or(0)));
        (ruled, self.result, lengths)
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let plies = self.plies.map_or(String::new(), |plies| format!(" {plies}"));
        let cursed = if self.cursed == Some(true) { ", cursed" } else { "" };
        write!(f, "{}{plies}{cursed}", self.result)
    }
}

impl Folder {
    pub fn look_up(&self, position: &Position, quiet: usize) -> Result<Lookup, Unknown> {
        let mut phases = Phases::new(self, true);
        let value = self.value(&mut phases, position, None, quiet)?;
        let mut moves = Vec::new();
        for play in position.legal_moves() {
            let value = self.value(&mut phases, position, Some(play), quiet)?;
            moves.push(MoveValue { play, notation: position.notation(play).to_string(), value });
        }
        tiny_sort::stable::sort_by_key(&mut moves, |m| (Reverse(m.value.rank()), m.play));
        Ok(Lookup { value, moves })
    }

    /// The value of a position, or of a move from it.
    fn value(
        &self,
        phases: &mut Phases,
        position: &Position,
        m: Option<Move>,
        quiet: usize,
    ) -> Result<Value, Unknown> {
        let verdict = match m {
            Some(m) => self
                .verdict(&position.play_unchecked(m))
                .map(Verdict::backed_up)
                .map_err(Unknown::backed_up),
            None => self.verdict(position),
        };
        let (result, plies) = match verdict {
            Ok(Verdict::Draw) => {
                return Ok(Value {
                    result: Wdl::Draw,
                    plies: None,
                    cursed: Some(false),
                    phase: None,
                });
            }
            Ok(verdict @ (Verdict::Win(plies) | Verdict::Loss(plies))) => {
                (verdict.wdl(), Some(plies))
            }
            Err(Unknown::NoDistance(result)) => (result, None),
            Err(unknown) => return Err(unknown),
        };
        let mut phase = || -> Result<_, Halt> {
            Ok(match m {
                Some(m) if phases.result_of(position, m, quiet)? == result => {
                    Some(phases.length_of(position, m, result)?)
                }
                None if phases.result(position, quiet)? == result => {
                    Some(phases.length(position, result)?)
                }
                _ => None,
            })
        };
        let phase = phase().ok();
        let cursed = phase.map(|phase| phase.is_none());
        Ok(Value { result, plies, cursed, phase: phase.flatten().map(|plies| plies as u16) })
    }
}
