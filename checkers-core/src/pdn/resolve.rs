//! Which legal move a written move means, where the tokens after it have a say.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::token::{Kind, Token};
use crate::{Move, PdnMove, Position, Square, path::MOST_SQUARES};

/// The most readings of a line that are followed at once, before its first capture is given up
/// as ambiguous.
const MOST_READINGS: usize = 64;

/// The move that begins with the squares `first`, and how many tokens of `after` hold its later
/// hops. There is none if a square is off the board.
pub(super) fn whole_move(
    first: &[u8],
    after: &[Token],
    position: &Position,
) -> Option<(PdnMove, usize)> {
    join_hops(first, after, position).or_else(|| Some((on_board(first)?, 0)))
}

/// The one legal move that a [`whole_move`] can mean, given the moves after it, and its later hops.
pub(super) fn only_move(
    first: &[u8],
    after: &[Token],
    position: &Position,
) -> Option<(Move, usize)> {
    let (written, hops) = whole_move(first, after, position)?;
    match &written.candidates(position)[..] {
        &[only] => Some((only, hops)),
        candidates => settle(candidates, position, &after[hops..]).map(|m| (m, hops)),
    }
}

/// The position after the move with these squares, or after the first that fits them.
pub(super) fn after(squares: &[u8], position: &Position) -> Option<Position> {
    on_board(squares)?.candidates(position).first().map(|&m| position.play_unchecked(m))
}

fn on_board(numbers: &[u8]) -> Option<PdnMove> {
    let mut squares = ArrayVec::<Square, MOST_SQUARES>::new();
    for &number in numbers {
        squares.try_push(Square::new(number)?).ok()?;
    }
    PdnMove::new(&squares, false)
}

/// Joins a capture written a hop at a time, `9x18 18x27`. The opponent cannot move from where
/// our piece has landed, so nothing else looks like it.
fn join_hops(first: &[u8], after: &[Token], position: &Position) -> Option<(PdnMove, usize)> {
    let mut squares = ArrayVec::<u8, MOST_SQUARES>::new();
    let (mut last, mut taken) = (first.last(), 0);
    for (index, token) in after.iter().enumerate() {
        match &token.kind {
            Kind::Move(hop) if hop.first() == last => {
                squares.try_extend_from_slice(if taken == 0 { first } else { &[] }).ok()?;
                squares.try_extend_from_slice(&hop[1..]).ok()?;
                (last, taken) = (hop.last(), index + 1);
            }
            Kind::Move(_) | Kind::Open { .. } | Kind::Setup | Kind::Fault(_) => break,
            _ => {}
        }
    }
    let whole = on_board(&squares)?;
    (!whole.candidates(position).is_empty()).then_some((whole, taken))
}

/// One way to understand the moves so far.
#[derive(Clone, Copy, PartialEq)]
struct Reading {
    choice: Move,
    position: Position,
    /// The first token that it has not used.
    next: usize,
}

/// The one candidate with which the moves in `after` go on longest.
fn settle(candidates: &[Move], position: &Position, after: &[Token]) -> Option<Move> {
    let start = |&choice| Reading { choice, position: position.play_unchecked(choice), next: 0 };
    let mut readings: Vec<Reading> = candidates.iter().map(start).collect();
    while let [first, others @ ..] = &readings[..] {
        if others.iter().all(|other| other.choice == first.choice) {
            return Some(first.choice);
        }
        let mut longer = Vec::new();
        for reading in &readings {
            reading.extend_into(&mut longer, after);
        }
        readings = Some(longer).filter(|longer| longer.len() <= MOST_READINGS)?;
    }
    None
}

impl Reading {
    fn extend_into(&self, longer: &mut Vec<Self>, tokens: &[Token]) -> Option<()> {
        let (squares, next) = next_move(tokens, self.next)?;
        let (written, hops) = whole_move(squares, &tokens[next..], &self.position)?;
        for m in written.candidates(&self.position) {
            let position = self.position.play_unchecked(m);
            let reading = Self { position, next: next + hops, ..*self };
            if !longer.contains(&reading) {
                longer.push(reading);
            }
        }
        Some(())
    }
}

/// The squares of the line's next move, and the index after it.
fn next_move(tokens: &[Token], mut index: usize) -> Option<(&[u8], usize)> {
    loop {
        index += match &tokens.get(index)?.kind {
            Kind::Move(squares) => return Some((squares, index + 1)),
            Kind::Open { length } => (*length)? + 2,
            Kind::Setup | Kind::Fault(_) => return None,
            _ => 1,
        };
    }
}
