//! Set-up positions, read more kindly than a bare FEN.

use alloc::{borrow::Cow, string::String};

use super::Oddity;
use super::token::opens_play;
use super::words::{self, QUOTES, skip_blanks};
use crate::{Color, FenError, Game, Position, Setup, fen};

const SIDES: [char; 4] = ['B', 'W', 'b', 'w'];
const KINGS: [char; 2] = ['K', 'k'];

/// Reads a FEN. One that gives only the side to move, `W::`, keeps the pieces of `current`.
pub(super) fn game(
    fen: &str,
    current: Option<Position>,
) -> Result<(Game, Option<Oddity>), FenError> {
    let mut oddity = None;
    let (mut setup, quiet_plies) = match (turn_alone(fen), current) {
        (None, _) => fen::read(&kings_first(fen))?,
        (Some(turn), None) => {
            oddity = Some(Oddity::EmptyBoard);
            (Setup::empty(turn), 0)
        }
        (Some(turn), Some(current)) => {
            let mut setup = Setup::from(current);
            setup.set_turn(turn);
            (setup, 0)
        }
    };
    let crowned = setup.crown_men_on_last_rows();
    let mut by_side = Color::ALL.into_iter().flat_map(|side| crowned & setup.pieces(side));
    if let Some(square) = by_side.next() {
        oddity = Some(Oddity::Crowned(square));
    }
    Ok((Game::with_quiet_plies(setup.try_into()?, quiet_plies), oddity))
}

fn turn_alone(fen: &str) -> Option<Color> {
    match fen.trim().trim_end_matches('.') {
        "B::" => Some(Color::Black),
        "W::" => Some(Color::White),
        _ => None,
    }
}

/// Turns `14K` into `K14`.
fn kings_first(fen: &str) -> Cow<'_, str> {
    let is_last = |(at, _): &(usize, &str)| {
        fen[..*at].ends_with(|c: char| c.is_ascii_digit())
            && !fen[at + 1..].starts_with(char::is_alphanumeric)
    };
    let mut kings = fen.match_indices(KINGS).filter(is_last).peekable();
    if kings.peek().is_none() {
        return fen.into();
    }
    let (mut mended, mut done) = (String::new(), 0);
    for (at, _) in kings {
        let before = fen[done..at].trim_end_matches(|c: char| c.is_ascii_digit());
        mended.extend([before, "K", &fen[done + before.len()..at]]);
        done = at + 1;
    }
    (mended + &fen[done..]).into()
}

/// The FEN of `/FEN "B:W18:B14"/`, and the length of the whole.
pub(super) fn setup(text: &str) -> Option<(&str, usize)> {
    let inside = after_name(skip_blanks(text.strip_prefix('/')?))?;
    let (fen, after) = inside.split_at(inside.find(['/', '\n'])?);
    let after = after.strip_prefix('/')?;
    Some((fen.trim().trim_matches('"'), text.len() - after.len()))
}

fn after_name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at_checked("FEN".len())?;
    name.eq_ignore_ascii_case("FEN").then_some(rest)
}

/// The FEN that a text begins with, good or bad, and its length with any name and quotes around it.
pub(super) fn bare_fen(text: &str) -> Option<(&str, usize)> {
    let is_quote = |c: char| QUOTES.contains(&c) || c == '`';
    let mut rest = text.strip_prefix('[').unwrap_or(text);
    if let Some(after) = after_name(rest).map(skip_blanks) {
        rest = skip_blanks(after.strip_prefix([':', '=']).unwrap_or(after));
    }
    let fen = rest.strip_prefix(is_quote).unwrap_or(rest);
    let pieces = skip_blanks(skip_blanks(fen.strip_prefix(SIDES)?).strip_prefix(':')?);
    let pieces = skip_blanks(pieces.strip_prefix(SIDES)?);
    if !is_piece(pieces) && !pieces.starts_with(':') {
        return None;
    }
    let (fen, after) = fen.split_at(fen.len() - after_pieces(pieces, is_quote).len());
    let after = after.strip_prefix(is_quote).unwrap_or(after);
    let after = skip_blanks(after).strip_prefix(']').unwrap_or(after);
    Some((fen, text.len() - after.strip_prefix('.').unwrap_or(after).len()))
}

/// Whether the text after a FEN shows that it stood in no sentence: it is nothing, or the moves.
pub(super) fn ends_caption(after: &str) -> bool {
    let after = skip_blanks(after);
    after.is_empty() || after.starts_with('\n') || opens_play(after)
}

fn is_piece(text: &str) -> bool {
    let square = text.strip_prefix(KINGS).unwrap_or(text);
    words::digits(square.strip_prefix(|c| matches!(c, 'a'..='h')).unwrap_or(square)) > 0
}

/// A FEN goes on past a space, or the end of a line, only where it is plainly unfinished.
fn after_pieces(mut rest: &str, is_quote: impl Fn(char) -> bool) -> &str {
    let is_end = |c| words::ends_word(c) || is_quote(c) || matches!(c, ';' | '/' | '*');
    let (mut is_spaced, mut is_second_side) = (false, false);
    loop {
        let (word, after) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
        is_second_side |= word.contains(':');
        let next = skip_blanks(after);
        let wrapped = next.strip_prefix('\n').map(skip_blanks);
        let is_side = |text: &str| {
            let list = text.strip_prefix(SIDES).map(skip_blanks);
            list.is_some_and(|list| is_piece(list) || !list.starts_with(char::is_alphabetic))
        };
        let is_listed = is_piece(next) && !opens_play(next) && !word.ends_with('.');
        rest = match (word.chars().next_back(), wrapped.unwrap_or(next)) {
            _ if next.len() == after.len() && wrapped.is_none() => return after,
            (Some(','), next) if is_piece(next) && !(wrapped.is_some() && opens_play(next)) => next,
            (Some(':'), next) if is_side(next) => next,
            (Some('B' | 'W' | 'b' | 'w'), _) if is_piece(next) => next,
            _ if next.starts_with([',', ':']) => next,
            _ if is_listed && (is_spaced || !is_second_side) => {
                is_spaced = true;
                next
            }
            _ => return after,
        };
    }
}
