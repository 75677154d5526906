//! Games in and out of PDN. The page sends a file once to list its games, and again to open one.

use checkers_core::pdn::{self, GameResult, Note, Record, Step};
use checkers_core::{Color, Position};
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Answer, Call};
use super::game::{Line, numbers};
use super::refusal::Refusal;
use super::words;

const MAX_GAMES: usize = 50_000;
const SEPARATOR: &str = " · ";

/// A title for each game in a file, or what is wrong with it.
pub fn list(call: &Call) -> Answer {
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
        let title = record.and_then(title).unwrap_or_else(|| "Untitled game".into());
        let mut about = record.map(facts).unwrap_or_default();
        about.retain(|fact| *fact != title);
        let about = about.join(SEPARATOR);
        games.push(json!({ "number": number, "title": title, "about": about, "error": error }));
    }
    if games.is_empty() {
        return Err(Refusal::bad("There is no game here."));
    }
    Ok(json!({ "games": games }))
}

/// The game that `?game=N` picks from a file.
pub fn read(call: &Call) -> Answer {
    let number = call.uri.query().and_then(|query| query.strip_prefix("game=")?.parse().ok());
    let record = number
        .and_then(|number: usize| pdn::read(call.body).nth(number.checked_sub(1)?))
        .ok_or_else(|| Refusal::bad("The file has no game with that number."))?
        .map_err(|error| Refusal::bad(fault(&error)))?;

    let main_line = record.main_line();
    let (start, steps) = first_stretch(main_line);
    let paths = steps.iter().filter_map(|step| step.before().path(step.played()));
    let line = Line { start: Some(start.to_string()), moves: paths.map(|p| numbers(&p)).collect() };
    // Refuses a game that is too long, before the page gives up its own for it.
    line.replay()?;

    let notes = [main_line.intro()].into_iter().chain(steps.iter().map(Step::notes));
    let review = json!({
        "dark": known_tag(&record, "Black").unwrap_or_default(),
        "light": known_tag(&record, "White").unwrap_or_default(),
        "about": facts(&record).join(SEPARATOR),
        "comments": notes.map(|notes| prose(notes, "\n")).collect::<Value>(),
        "marks": steps.iter().map(Step::mark).collect::<Value>(),
        "pdn": record.to_string(),
    });
    Ok(json!({ "start": line.start, "moves": line.moves, "review": review }))
}

/// The page's game as PDN.
pub fn write(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        dark: String,
        light: String,
        date: String,
        resigned: Option<Side>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Side {
        Dark,
        Light,
    }
    let Request { dark, light, date, resigned } = call.json()?;
    let mut record = Record::from(&call.json::<Line>()?.replay()?);
    let tags = [("Event", "Casual game"), ("Date", &date), ("Black", &dark), ("White", &light)];
    for (name, value) in tags {
        record.set_tag(name, value);
    }
    match resigned {
        Some(Side::Dark) => record.set_result(GameResult::Won(Color::White)),
        Some(Side::Light) => record.set_result(GameResult::Won(Color::Black)),
        None => {}
    }
    Ok(json!({ "pdn": record.to_string() }))
}

/// The board shows one unbroken game, so it stops where a line sets up a new position.
fn first_stretch(line: &pdn::Line) -> (Position, &[Step]) {
    let mut stretches = line.steps().chunk_by(|step, next| step.after() == next.before());
    let steps = stretches.next().unwrap_or_default();
    (steps.first().map_or(line.end(), Step::before), steps)
}

fn fault(error: &pdn::Error) -> String {
    format!("Line {}: {}.", error.line(), words::with_sides(error.cause()))
}

/// A tag's value, unless it is empty or says only that it is unknown, as `????.??.??` does.
fn known_tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    let value = record.tag(name)?.trim_end_matches(".??").trim_end_matches("-??");
    value.contains(char::is_alphanumeric).then_some(value)
}

fn title(record: &Record) -> Option<String> {
    match (known_tag(record, "Black"), known_tag(record, "White")) {
        (None, None) => known_tag(record, "Event").or(record.heading().next()).map(String::from),
        (dark, light) => Some(format!("{} – {}", dark.unwrap_or("?"), light.unwrap_or("?"))),
    }
}

/// The event, the date and the result, as far as they are known.
fn facts(record: &Record) -> Vec<String> {
    let result = match record.result() {
        GameResult::Won(winner) => Some(format!("{} won", words::side(winner))),
        GameResult::Drawn => Some("Drawn".into()),
        _ => None,
    };
    let facts = [known_tag(record, "Event"), known_tag(record, "Date"), result.as_deref()];
    facts.into_iter().flatten().map(String::from).collect()
}

/// Comments as they are, and variations written out.
fn prose(notes: &[Note], separator: &str) -> String {
    let words = |note: &Note| match note {
        Note::Comment(text) => Some(text.split_whitespace().collect::<Vec<_>>().join(" ")),
        Note::Variation(line) => Some(format!("(Or {})", variation(line))),
        Note::Setup(position) => Some(format!("The file goes on from the position {position}.")),
        _ => None,
    };
    notes.iter().filter_map(words).collect::<Vec<_>>().join(separator)
}

fn variation(line: &pdn::Line) -> String {
    let mut parts = vec![prose(line.intro(), " ")];
    for step in line.steps() {
        parts.extend([format!("{}{}", step.notation(), step.mark()), prose(step.notes(), " ")]);
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}
