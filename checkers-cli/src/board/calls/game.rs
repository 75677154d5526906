//! What the rules say of a game or a position.

use checkers_core::{Ballot, Color, Game, Position};
use serde::Deserialize;
use serde_json::{Value, json};

use super::call::{Answer, Call};
use super::line::{self, Line};
use super::{describe, words};

/// Every position and move of a game, and how it stands now.
pub fn whole(call: &Call) -> Answer {
    let line: Line = call.json()?;
    let game = line.replay()?;
    let outcome = describe::ending(&game);
    let played = game.positions().iter().zip(&line.moves);
    let played = played.filter_map(|(before, squares)| describe::played(before, squares));
    Ok(json!({
        "positions": game.positions().iter().copied().map(describe::position).collect::<Value>(),
        "moves": played.collect::<Value>(),
        "legal": if outcome.is_none() { describe::legal(&game.position()) } else { Vec::new() },
        "outcome": outcome.map(describe::outcome),
        "warning": words::draw_warning(&game),
    }))
}

/// How a game stands after `from` moves and after each later one, as far as it is legal.
pub fn positions(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        #[serde(default)]
        from: usize,
    }
    let (line, Request { from }): (Line, _) = (call.json()?, call.json()?);
    let mut game = line.beginning()?;
    let mut opening = game.opening_name();
    let mut positions = Vec::from_iter((from == 0).then(|| standing(&game, None, opening)));
    let replayed = line.moves.iter().try_for_each(|path| {
        let before = game.position();
        line::play(&mut game, path).map(|()| {
            opening = game.position().opening_name().or(opening);
            if game.moves().len() >= from {
                positions.push(standing(&game, describe::played(&before, path), opening));
            }
        })
    });
    let fault = replayed.as_ref().err().map(|refusal| refusal.reason());
    Ok(json!({ "positions": positions, "fault": fault }))
}

fn standing(game: &Game, last: Option<Value>, opening: Option<&str>) -> Value {
    let mut facts = describe::position(game.position());
    facts["move"] = last.into();
    facts["legal"] = describe::legal(&game.position()).into();
    facts["outcome"] = describe::ending(game).map(describe::outcome).into();
    facts["warning"] = words::draw_warning(game).into();
    facts["opening"] = opening.into();
    facts
}

/// Why a move cannot begin with these squares, or null if it can.
pub fn explain(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Attempt {
        fen: String,
        path: Vec<u8>,
    }
    let Attempt { fen, path } = call.json()?;
    let illegal = line::parse_fen(&fen)?.follow(&line::squares(&path)?).err();
    Ok(json!({ "reason": illegal.map(words::refusal) }))
}

/// The pieces of a FEN, for the editor, and why no game can start from them, if none can.
pub fn set_up(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        fen: String,
    }
    let Request { fen } = call.json()?;
    let setup = line::parse_setup(&fen)?;
    let absent = Color::ALL.into_iter().find(|&color| setup.pieces(color).is_empty());
    let fault = match (line::parse_fen(&fen), absent) {
        (Err(refusal), _) => Some(refusal.reason().to_owned()),
        (_, Some(side)) => {
            Some(format!("{} has no pieces: each side needs one.", words::side(side)))
        }
        _ => None,
    };
    let mut answer = describe::position(setup);
    answer["fault"] = fault.into();
    Ok(answer)
}

/// The three-move openings that tournaments draw from.
pub fn ballots(_: &Call) -> Answer {
    let describe = |ballot: Ballot| {
        let moves = describe::line(Position::START, &ballot.moves());
        json!({ "number": ballot.number(), "name": ballot.name(), "moves": moves })
    };
    Ok(json!({ "ballots": Ballot::deck().map(describe).collect::<Value>() }))
}
