//! Tells the other kinds of draughts from ours.

use alloc::{format, string::String};

use super::token::Token;
use super::words;

pub(super) const INTERNATIONAL: &str = "international draughts (10x10)";

/// Game types by their number in the standard, a word that names them, and their name.
const OTHERS: [(u32, &str, &str); 17] = [
    (0, "chess", "chess"),
    (20, "international", INTERNATIONAL),
    (22, "italian", "Italian draughts"),
    (23, "pool", "pool checkers"),
    (24, "spanish", "Spanish draughts"),
    (25, "russian", "Russian draughts"),
    (26, "brazilian", "Brazilian draughts"),
    (27, "canadian", "Canadian draughts"),
    (28, "portuguese", "Portuguese draughts"),
    (29, "czech", "Czech draughts"),
    (30, "turkish", "Turkish draughts"),
    (31, "thai", "Thai draughts"),
    (40, "frisian", "Frisian draughts"),
    (40, "frysk", "Frysk!"),
    (41, "spantsiretti", "Spantsiretti draughts"),
    (20, "antidraughts", "antidraughts"),
    (20, "breakthrough", "breakthrough draughts"),
];

/// What a game's tags say that it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Declared {
    English,
    Nothing,
    /// `GameType "20"`, which pydraughts also gives to English games.
    Twenty,
    Other(String),
}

pub(super) fn declared(game_type: Option<&str>, variant: Option<&str>) -> Declared {
    let game_type = game_type.unwrap_or_default().trim();
    let by_number = |number| OTHERS.iter().find(|other| other.0 == number);
    match game_type[..words::digits(game_type)].parse() {
        Ok(21) => Declared::English,
        Ok(20) => Declared::Twenty,
        Ok(number) => Declared::Other(
            by_number(number).map_or_else(|| format!("GameType {number}"), |other| other.2.into()),
        ),
        Err(_) => {
            let name = by_name(game_type).or_else(|| by_name(variant?));
            name.map_or(Declared::Nothing, |name| Declared::Other(name.into()))
        }
    }
}

fn by_name(value: &str) -> Option<&'static str> {
    let mut words = value.split(|c: char| !c.is_alphabetic());
    let other = |word: &str| OTHERS.iter().find(|other| other.1.eq_ignore_ascii_case(word));
    words.find_map(other).map(|other| other.2)
}

/// Whether a game that is not legal here has the squares, or the first move, of the 10×10 board.
pub(super) fn looks_international(fen: Option<&str>, tokens: &[Token]) -> bool {
    /// Fewer squares past 32 than this are slips of the finger.
    const TELLING: usize = 3;
    let moves = tokens.iter().filter_map(Token::squares);
    let opens_so = fen.is_none() && matches!(moves.clone().next(), Some([31..=35, 26..=30]));
    let in_fen = fen.unwrap_or_default().split(|c: char| !c.is_ascii_digit());
    let squares = in_fen.filter_map(|number| number.parse().ok()).chain(moves.flatten().copied());
    let beyond = squares.filter(|square| (33..=50).contains(square)).count();
    opens_so || beyond >= TELLING || fen.is_some_and(|fen| fen.contains("-50"))
}
