//! A file's problems, for `solve` and `diagram`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use checkers_core::{Game, Position, pdn::Record};

use super::input::{Input, Reading, counted};

/// A game that starts from a position of its own.
pub struct Problem {
    /// Its place among the file's games, from 1.
    pub number: u64,
    /// On one line. It may be empty.
    pub caption: String,
    pub record: Record,
}

impl Problem {
    pub fn game(&self) -> Game {
        self.record.main_line().game_before(0)
    }
}

pub struct Problems {
    pub list: Vec<Problem>,
    faults: u64,
}

impl Problems {
    /// Names each fault. A problem with one in its moves is kept, with those before it.
    pub fn read(path: &Path, reading: Reading) -> Result<Self> {
        crate::files::refuse_stdout(&[path])?;
        let input = Input::open(path, reading)?;
        let (mut list, mut faults, mut others) = (Vec::new(), 0, 0);
        for entry in input.entries() {
            let entry = entry?;
            for message in entry.warning_lines(&input.name).chain(entry.fault_line(&input.name)) {
                writeln!(io::stderr(), "{message}")?;
            }
            faults += u64::from(entry.game.is_err());
            match entry.record().filter(|record| record.main_line().start() != Position::START) {
                Some(record) => list.push(Problem {
                    number: entry.number,
                    caption: caption(record),
                    record: record.clone(),
                }),
                None => others += u64::from(entry.game.is_ok()),
            }
        }
        ensure!(!list.is_empty(), "{} has no problem: each needs a FEN tag", input.name);
        if others > 0 {
            let others = counted(others, "game");
            writeln!(io::stderr(), "{}: left out {others} from the usual start", input.name)?;
        }
        Ok(Self { list, faults })
    }

    /// Fails if any game had a fault.
    pub fn finish(&self) -> Result<()> {
        ensure!(self.faults == 0, "{} could not be read", counted(self.faults, "game"));
        Ok(())
    }
}

fn caption(record: &Record) -> String {
    let known = |tag| record.tag(tag).filter(|value| !matches!(value.trim(), "" | "?" | "-"));
    let players = || Some(format!("{} v {}", known("Black")?, known("White")?));
    let title = known("Event").or(record.heading().find(|line| !line.starts_with('%')));
    let caption = title.map(str::to_owned).or_else(players).unwrap_or_default();
    let words = caption.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
