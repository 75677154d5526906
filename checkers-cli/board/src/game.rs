//! What the rules say of a game or a position.

use checkers_core::{self as rules, Color, Game};
use serde::{Deserialize, Serialize};

use crate::call::{Answer, Call};
use crate::describe::{self, Move, Outcome, Position};
use crate::line::{self, Line};
use crate::words;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PositionsRequest {
    #[serde(flatten)]
    line: Line,
    /// How many moves lead to the first position that is wanted.
    #[serde(default)]
    from: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Positions {
    positions: Vec<Facts>,
    /// Why the line stops being legal.
    fault: Option<String>,
}

/// What the rules say of a position, given the moves that led to it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Facts {
    #[serde(flatten)]
    position: Position,
    /// The last of those moves.
    r#move: Option<Move>,
    legal: Vec<Move>,
    outcome: Option<Outcome>,
    /// A draw by rule is near.
    warning: Option<String>,
    opening: Option<&'static str>,
    /// The number of the three-move ballot that the game has passed through.
    ballot: Option<u8>,
}

/// How a game stands after `from` moves and after each later one, as far as it is legal.
pub fn positions(_: &Call, PositionsRequest { line, from }: PositionsRequest) -> Answer<Positions> {
    let mut game = line::beginning(line.start.as_deref())?;
    let mut opening = Opening::default().after(&game);
    let mut positions = Vec::from_iter((from == 0).then(|| facts(&game, None, opening)));
    let replayed = line.moves.iter().try_for_each(|path| {
        let before = game.position();
        line::play(&mut game, path).map(|()| {
            opening = opening.after(&game);
            if game.moves().len() >= from {
                positions.push(facts(&game, describe::played(&before, path), opening));
            }
        })
    });
    Ok(Positions { positions, fault: replayed.err().map(|refusal| refusal.reason) })
}

/// The last name, and the ballot, that a game has met.
#[derive(Clone, Copy, Default)]
struct Opening {
    name: Option<&'static str>,
    ballot: Option<rules::Ballot>,
}

impl Opening {
    fn after(self, game: &Game) -> Self {
        let position = game.position();
        Self {
            name: position.opening_name().or(self.name),
            ballot: self.ballot.or_else(|| rules::Ballot::at(&position)),
        }
    }
}

fn facts(game: &Game, last: Option<Move>, opening: Opening) -> Facts {
    Facts {
        position: describe::position(game.position()),
        r#move: last,
        legal: describe::legal(&game.position()),
        outcome: describe::ending(game).map(Outcome::from),
        warning: words::draw_warning(game),
        opening: opening.name,
        ballot: opening.ballot.map(rules::Ballot::number),
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExplainRequest {
    fen: String,
    path: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Explanation {
    /// Why no move begins with that path, or null if one does.
    reason: Option<String>,
}

pub fn explain(_: &Call, ExplainRequest { fen, path }: ExplainRequest) -> Answer<Explanation> {
    let illegal = line::parse_fen(&fen)?.follow(&line::squares(&path)?).err();
    Ok(Explanation { reason: illegal.map(words::refusal) })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SetupRequest {
    fen: String,
}

/// The pieces of a FEN, for the editor.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Setup {
    #[serde(flatten)]
    position: Position,
    /// Why no game can start from them.
    fault: Option<String>,
}

pub fn set_up(_: &Call, SetupRequest { fen }: SetupRequest) -> Answer<Setup> {
    let setup = line::parse_setup(&fen)?;
    let absent = Color::ALL.into_iter().find(|&color| setup.pieces(color).is_empty());
    let mut position = describe::position(setup);
    let fault = match (line::parse_game(&fen), absent) {
        (Err(refusal), _) => Some(refusal.reason),
        (_, Some(side)) => {
            Some(format!("{} has no pieces: each side needs one.", words::side(side)))
        }
        (Ok(game), None) => {
            position.fen = game.start_fen();
            None
        }
    };
    Ok(Setup { position, fault })
}

/// The three-move openings that tournaments draw from.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Deck {
    ballots: Vec<Ballot>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Ballot {
    number: u8,
    name: Option<&'static str>,
    moves: Vec<Move>,
}

pub fn ballots(_: &Call) -> Answer<Deck> {
    let describe = |ballot: rules::Ballot| Ballot {
        number: ballot.number(),
        name: ballot.name(),
        moves: describe::line(rules::Position::START, &ballot.moves()),
    };
    Ok(Deck { ballots: rules::Ballot::deck().map(describe).collect() })
}
