//! A file's games, and what each is called.

use checkers_core::Position;
use checkers_core::pdn::{self, GameResult, Record};
use serde::Serialize;

use crate::call::{Answer, Call, Refusal};
use crate::words;

const MAX_GAMES: usize = 50_000;
const SEPARATOR: &str = " · ";

/// A request that is a file's bytes.
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(type = "Blob", rename = "PdnFile"))]
pub enum File {}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Contents {
    games: Vec<Listing>,
}

/// One of a file's games.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Listing {
    number: usize,
    title: String,
    about: String,
    error: Option<String>,
    /// It can be shown up to its fault.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
}

pub fn list(call: &Call) -> Answer<Contents> {
    let mut games = Vec::new();
    for (number, game) in (1..).zip(pdn::read(call.body)) {
        if number > MAX_GAMES {
            return Err(Refusal::bad(format!("The board opens files of up to {MAX_GAMES} games.")));
        }
        let (record, error) = match &game {
            Ok(record) => (Some(record), None),
            Err(error) if error.cause().is_fatal() => return Err(Refusal::bad(fault(error))),
            Err(error) => (error.record(), Some(fault(error))),
        };
        let title = title(record);
        let about = record.map(|record| about(record, true)).unwrap_or_default();
        let about = about.split(SEPARATOR).filter(|fact| *fact != title).collect::<Vec<_>>();
        let about = about.join(SEPARATOR);
        let partial = game.as_ref().is_err_and(|error| partial(error).is_some());
        games.push(Listing { number, title, about, error, partial });
    }
    if games.is_empty() {
        return Err(Refusal::bad("There is no game here."));
    }
    Ok(Contents { games })
}

/// The game that `?game=N` picks.
pub fn picked(call: &Call) -> Result<Result<Record, pdn::Error>, Refusal> {
    let number = call.query.strip_prefix("game=").and_then(|number| number.parse().ok());
    number
        .and_then(|number: usize| pdn::read(call.body).nth(number.checked_sub(1)?))
        .ok_or_else(|| Refusal::bad("The file has no game with that number."))
}

/// A faulty game up to its fault, if that leaves anything to see.
pub fn partial(error: &pdn::Error) -> Option<&Record> {
    let shows = |line: &pdn::Line| !line.steps().is_empty() || line.start() != Position::START;
    error.record().filter(|record| shows(record.main_line()))
}

pub fn fault(error: &pdn::Error) -> String {
    format!("Line {}: {}.", error.line(), words::with_sides(error.cause()))
}

/// A tag's value, unless it is empty or says only that it is unknown, as `????.??.??` does.
pub fn known_tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    let value = record.tag(name)?.trim_end_matches(".??").trim_end_matches("-??");
    value.contains(char::is_alphanumeric).then_some(value)
}

pub fn title(record: Option<&Record>) -> String {
    let named = |record| match (known_tag(record, "Black"), known_tag(record, "White")) {
        (None, None) => known_tag(record, "Event").or(record.heading().next()).map(String::from),
        (dark, light) => Some(format!("{} – {}", dark.unwrap_or("?"), light.unwrap_or("?"))),
    };
    record.and_then(named).unwrap_or_else(|| "Untitled game".into())
}

/// The event, the date and perhaps the result, as far as they are known.
pub fn about(record: &Record, with_result: bool) -> String {
    let result = match record.result() {
        GameResult::Won(winner) => Some(format!("{} won", words::side(winner))),
        GameResult::Drawn => Some("Drawn".into()),
        _ => None,
    };
    let result = result.as_deref().filter(|_| with_result);
    let facts = [known_tag(record, "Event"), known_tag(record, "Date"), result];
    facts.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR)
}
