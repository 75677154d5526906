//! `pos`: Hub's positions and moves.

use anyhow::{Context, Result, bail};
use checkers_core::{Bitboard, Color, Game, Move, PdnMove, Piece, Position, Role, Setup, Square};

use super::arguments::{Arguments, excerpt};

pub fn game(args: &Arguments) -> Result<Game> {
    let (start, is_pdn) = match (args.get("pos"), args.words("fen")) {
        (Some(squares), _) => (position(squares)?, false),
        (None, Some(fen)) => (fen.parse().context("bad FEN")?, true),
        (None, None) if args.has("start") => (Position::START, true),
        (None, None) => bail!("pos needs one of the arguments pos, fen and start"),
    };
    let mut game = Game::from_position(start);
    for (ply, text) in (1..).zip(args.words("moves").unwrap_or("").split_whitespace()) {
        let m = read_move(&game.position(), text, is_pdn);
        m.and_then(|m| Ok(game.play(m)?))
            .with_context(|| format!("move {ply}, {}", excerpt(text)))?;
    }
    Ok(game)
}

/// Hub calls the first player White, so colours are swapped, and squares run from 32 down to 1.
fn position(text: &str) -> Result<Position> {
    match text.chars().count() {
        33 => {}
        51 => bail!("this position is for 10x10 draughts: choose the variant english"),
        length => bail!("a position has 33 characters, not {length}"),
    }
    let mut letters = text.chars();
    let mut setup = Setup::empty(match letters.next() {
        Some('W') => Color::Black,
        Some('B') => Color::White,
        _ => bail!("a position begins with the side to move, W or B"),
    });
    for (letter, square) in letters.zip((1..=32).rev().filter_map(Square::new)) {
        let role = if letter.is_ascii_uppercase() { Role::King } else { Role::Man };
        match letter {
            'w' | 'W' => setup.put(square, Piece::new(Color::Black, role)),
            'b' | 'B' => setup.put(square, Piece::new(Color::White, role)),
            'e' => None,
            _ => bail!("square {square} holds '{letter}', which is none of w, b, W, B and e"),
        };
    }
    Ok(setup.try_into()?)
}

/// Reads a move in Hub's notation or in PDN. No text is a different legal move in each, so
/// `is_pdn` decides only which error is given.
fn read_move(position: &Position, text: &str, is_pdn: bool) -> Result<Move> {
    let as_hub = hub_move(text);
    if let Some(m) = as_hub.filter(|&m| position.is_legal(m)) {
        return Ok(m);
    }
    let as_pdn = || anyhow::Ok(text.parse::<PdnMove>()?.resolve(position)?);
    as_pdn().or_else(|error| as_hub.filter(|_| !is_pdn).ok_or(error))
}

/// From, to, then the captured squares in any order.
fn hub_move(text: &str) -> Option<Move> {
    let mut squares = text.split(['-', 'x']).map(|word| word.parse::<Square>().ok());
    Some(Move::new(squares.next()??, squares.next()??, squares.collect::<Option<Bitboard>>()?))
}
