//! The computer's replies, and the analysis behind hints and the score bar.

use std::time::Duration;

use checkers_core::{Color, Move, Outcome, Position};
use checkers_search::{Forecast, Limits, Options, Report, Skill};
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Answer, Call};
use super::game::{Line, move_json};
use super::refusal::Refusal;
use super::words;

/// Expert uses all of it. The other levels stop sooner by themselves.
const REPLY_TIME: Duration = Duration::from_secs(1);
const MAX_ANALYSIS_MILLISECONDS: u64 = 3000;

/// The lead, in men, that stands for a won game.
const WINNING_LEAD: f64 = 100.0;
/// A smaller lead than this, in men, is called level.
const LEVEL_LEAD: f64 = 0.05;
const UNLESS_DRAWN: &str = ", unless a draw rule takes the win away";

/// The computer's move at a level.
pub fn reply(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        level: String,
    }
    let skill: Skill = call.json::<Request>()?.level.parse().map_err(Refusal::bad)?;
    let game = call.json::<Line>()?.replay()?;
    let over = || Refusal::bad("The game is over.");
    if game.outcome().is_some() {
        return Err(over());
    }
    let options = Options::default().skill(skill).variety(true);
    let best =
        call.engines.search(&game, options, Limits::move_time(REPLY_TIME), &call.stop)?.best();
    line_json(game.position(), best.as_slice()).pop().ok_or_else(over)
}

/// What expert makes of the position.
pub fn analyze(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        milliseconds: u64,
    }
    let Request { milliseconds } = call.json()?;
    if !(1..=MAX_ANALYSIS_MILLISECONDS).contains(&milliseconds) {
        let reason = format!("Thinking takes from 1 to {MAX_ANALYSIS_MILLISECONDS} milliseconds.");
        return Err(Refusal::bad(reason));
    }
    let game = call.json::<Line>()?.replay()?;
    if let Some(outcome) = game.outcome() {
        return Ok(Verdict::of_outcome(outcome).json(Vec::new(), 0, None));
    }
    let limits = Limits::move_time(Duration::from_millis(milliseconds)).analysis();
    let report = call.engines.search(&game, Options::default(), limits, &call.stop)?;
    let verdict = Verdict::of_report(&report, game.position().turn());
    let line = line_json(game.position(), report.pv());
    Ok(verdict.json(line, report.depth(), call.engines.advice(&report)))
}

fn line_json(mut position: Position, moves: &[Move]) -> Vec<Value> {
    let describe = |&m| {
        let json = move_json(&position, &position.path(m)?);
        position = position.play(m).ok()?;
        Some(json)
    };
    moves.iter().map_while(describe).collect()
}

struct Verdict {
    text: String,
    /// In men, for Dark.
    lead: f64,
    proved: bool,
}

impl Verdict {
    fn of_outcome(outcome: Outcome) -> Self {
        outcome.winner().map_or_else(Self::draw, |winner| Self::win(winner, "has won"))
    }

    fn of_report(report: &Report, turn: Color) -> Self {
        let win_in = |winner, plies: u32, proviso: &str| {
            let when = format!("wins in {}{proviso}", words::moves(plies as usize));
            Self::win(winner, &when)
        };
        match report.forecast() {
            Forecast::Win(plies) => win_in(turn, plies, ""),
            Forecast::Loss(plies) => win_in(!turn, plies, ""),
            Forecast::WinUnlessDrawn(plies) => win_in(turn, plies, UNLESS_DRAWN),
            Forecast::LossUnlessDrawn(plies) => win_in(!turn, plies, UNLESS_DRAWN),
            Forecast::Draw => Self::draw(),
            _ => Self::estimate(for_dark(turn, report.score().men())),
        }
    }

    fn win(winner: Color, when: &str) -> Self {
        let text = format!("{} {when}", words::side(winner));
        Self { text, lead: for_dark(winner, WINNING_LEAD), proved: true }
    }

    fn draw() -> Self {
        Self { text: "It is a draw".into(), lead: 0.0, proved: true }
    }

    fn estimate(lead: f64) -> Self {
        let leader = words::side(if lead > 0.0 { Color::Black } else { Color::White });
        let text = match lead.abs() {
            ..LEVEL_LEAD => "The game is level".into(),
            men => format!("{leader} leads by {men:.1} men"),
        };
        Self { text, lead, proved: false }
    }

    fn json(self, line: Vec<Value>, plies: u32, advice: Option<String>) -> Value {
        json!({
            "verdict": self.text,
            "lead": self.lead,
            "proved": self.proved,
            "line": line,
            "depth": plies.div_ceil(2),
            "advice": advice,
        })
    }
}

fn for_dark(side: Color, lead: f64) -> f64 {
    if side == Color::Black { lead } else { -lead }
}
