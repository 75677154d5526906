//! Games as one line, with variations as text. The page has trees now; other programs use these.

use checkers_core::pdn::{self, GameResult, Note, Record, Step};
use checkers_core::{Color, Position};
use serde::Deserialize;
use serde_json::{Value, json};

use super::super::call::{Answer, Call, Refusal};
use super::super::describe::numbers;
use super::super::line::Line;
use super::file::{self, known_tag};

/// The game that `?game=N` picks from a file.
pub fn read(call: &Call) -> Answer {
    let record = file::picked(call)?.map_err(|error| Refusal::bad(file::fault(&error)))?;

    let main_line = record.main_line();
    let (start, steps) = first_stretch(main_line);
    let paths = steps.iter().filter_map(|step| step.before().path(step.played()));
    let line = Line { start: Some(start.to_string()), moves: paths.map(|p| numbers(&p)).collect() };
    // Refuses a game that is too long.
    line.replay()?;

    let notes = [main_line.intro()].into_iter().chain(steps.iter().map(Step::notes));
    let review = json!({
        "dark": known_tag(&record, "Black").unwrap_or_default(),
        "light": known_tag(&record, "White").unwrap_or_default(),
        "about": file::about(&record, true),
        "comments": notes.map(|notes| prose(notes, "\n")).collect::<Value>(),
        "marks": steps.iter().map(Step::mark).collect::<Value>(),
        "pdn": record.to_string(),
    });
    Ok(json!({ "start": line.start, "moves": line.moves, "review": review }))
}

/// A line as PDN.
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

/// A line is one unbroken game, so it stops where the record sets up a new position.
fn first_stretch(line: &pdn::Line) -> (Position, &[Step]) {
    let mut stretches = line.steps().chunk_by(|step, next| step.after() == next.before());
    let steps = stretches.next().unwrap_or_default();
    (steps.first().map_or(line.end(), Step::before), steps)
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
