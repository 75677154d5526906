//! What a match writes as it goes: the score, the forfeits, and the games.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::Path,
};

use anyhow::Result;
use checkers_core::{Color, Game, pdn::Record};
use checkers_search::matches::{Played, Sprt, Tally};

use super::jobs::Finished;
use super::journal::{Format, Journal};
use super::seat::Pace;

pub struct Report {
    /// The first engine's, and the second's.
    names: [String; 2],
    paces: [Pace; 2],
    tally: Tally,
    sprt: Option<Sprt>,
    pdn: Option<Journal>,
    log: Option<Journal>,
}

impl Report {
    pub fn new(
        mut names: [String; 2],
        sprt: Option<Sprt>,
        pdn: Option<&Path>,
        log: Option<&Path>,
    ) -> Result<Self> {
        if names[0] == names[1] {
            names = ["first", "second"].map(|place| format!("{} ({place})", names[0]));
        }
        let open =
            |path: Option<_>, format| path.map(|path| Journal::open(path, format)).transpose();
        let (pdn, log) = (open(pdn, Format::Pdn)?, open(log, Format::Log)?);
        Ok(Self { names, paces: Default::default(), tally: Tally::default(), sprt, pdn, log })
    }

    /// Takes in a pair, and says whether the match goes on.
    pub fn add(&mut self, opening: &Game, finished: &Finished) -> Result<ControlFlow<()>> {
        let half_points = finished.pair.half_points();
        for (first, played) in Color::ALL.into_iter().zip(finished.pair.games()) {
            let number = 2 * self.tally.pairs() + first as u32 + 1;
            let name = |side: Color| self.names[usize::from(side != first)].as_str();
            if let Some(side) = played.ending().forfeiter() {
                let _ =
                    writeln!(io::stderr(), "game {number}: {} as {}", name(side), played.ending());
            }
            if let Some(pdn) = &mut self.pdn {
                pdn.append(&format!("{}\n", record(played, number, Color::ALL.map(name))))?;
            }
            if let Some(log) = &mut self.log {
                log.append(&log_line(opening, played.game(), first, half_points[first as usize]))?;
            }
        }
        self.tally.add(half_points);
        for (total, pace) in self.paces.iter_mut().zip(finished.paces) {
            *total = Pace { time: total.time + pace.time, moves: total.moves + pace.moves };
        }
        self.print_score()?;
        let verdict = self.sprt.and_then(|sprt| sprt.verdict(&self.tally));
        Ok(if verdict.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    /// How many more pairs the sequential test is likely to need, if it is not settled.
    pub fn pairs_wanted(&self) -> Option<u32> {
        self.sprt.map(|sprt| sprt.pairs_to_settle(&self.tally)).filter(|&pairs| pairs > 0)
    }

    fn print_score(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if let Some(sprt) = self.sprt {
            writeln!(out, "sprt pairs={} {}", self.tally.pairs(), sprt.summary(&self.tally))?;
        }
        let [first, second] =
            self.paces.map(|pace| 1000.0 * pace.time.as_secs_f64() / pace.moves.max(1) as f64);
        writeln!(out, "{} ms/move={first:.1}/{second:.1}", self.tally)
    }
}

fn record(played: &Played<anyhow::Error>, number: u32, [black, white]: [&str; 2]) -> Record {
    let mut record = Record::from(played.game());
    record.set_tag("Event", "Engine match");
    record.set_tag("Round", &number.to_string());
    record.set_tag("Black", black);
    record.set_tag("White", white);
    record.set_result(played.result());
    record.set_tag("Termination", &played.ending().to_string());
    if let Some(name) = played.game().opening_name() {
        record.set_tag("Opening", name);
    }
    record
}

fn log_line(opening: &Game, game: &Game, first: Color, half_points: u8) -> String {
    let played = game.positions().iter().zip(game.moves()).skip(opening.moves().len());
    let paths: Vec<_> = played.filter_map(|(at, &m)| Some(at.path(m)?.to_string())).collect();
    let (first, score) = (first.to_string().to_lowercase(), f64::from(half_points) / 2.0);
    format!("{}\t{first}\t{score:.1}\t{}\n", opening.position(), paths.join(" "))
}
