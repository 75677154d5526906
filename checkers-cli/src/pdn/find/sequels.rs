//! What was played next from a position, and how it scored.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use checkers_core::pdn::{GameResult, Record, Step};
use checkers_core::{Move, Position};
use serde_json::json;

use super::criteria::arrival;
use crate::pdn::input::counted;

pub struct Sequels {
    position: Position,
    /// A game that ends in the position has no move.
    tallies: BTreeMap<Option<Move>, Tally>,
}

/// Results for the side to move. A game with no result counts only among the games.
#[derive(Clone, Copy, Default)]
struct Tally {
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
}

impl Tally {
    /// The share of the points, from 0 to 1.
    fn score(&self) -> Option<f64> {
        let finished = self.wins + self.draws + self.losses;
        (finished > 0).then(|| (self.wins as f64 + self.draws as f64 / 2.0) / finished as f64)
    }
}

impl Sequels {
    pub fn new(position: Position) -> Self {
        Self { position, tallies: BTreeMap::new() }
    }

    pub fn add(&mut self, record: &Record) {
        let Some(next) = arrival(record, &self.position) else { return };
        let tally = self.tallies.entry(next.map(Step::played)).or_default();
        tally.games += 1;
        match record.result() {
            GameResult::Won(side) if side == self.position.turn() => tally.wins += 1,
            GameResult::Won(_) => tally.losses += 1,
            GameResult::Drawn => tally.draws += 1,
            _ => {}
        }
    }

    /// The most played move first.
    fn rows(&self) -> impl Iterator<Item = (Option<String>, &Tally)> {
        let mut rows: Vec<_> = self.tallies.iter().collect();
        rows.sort_by_key(|(m, tally)| (m.is_none(), Reverse(tally.games)));
        rows.into_iter().map(|(m, tally)| (m.map(|m| self.position.notation(m).to_string()), tally))
    }

    pub fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let games = counted(self.tallies.values().map(|tally| tally.games).sum(), "game");
        writeln!(out, "{games} reached {}", self.position)?;
        if !self.tallies.is_empty() {
            let side = self.position.turn();
            writeln!(out, "\nmove       games    wins   draws  losses  score for {side}")?;
        }
        self.rows().try_for_each(|(m, tally @ Tally { games, wins, draws, losses })| {
            let m = m.unwrap_or("(ended)".into());
            let score = tally.score().map_or("-".into(), |share| format!("{:.0}%", 100.0 * share));
            writeln!(out, "{m:8} {games:7} {wins:7} {draws:7} {losses:7} {score:>6}")
        })
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        self.rows().try_for_each(|(m, tally @ Tally { games, wins, draws, losses })| {
            let score = tally.score();
            let row = json!({ "move": m, "games": games, "wins": wins, "draws": draws, "losses": losses, "score": score });
            writeln!(out, "{row}")
        })
    }
}
