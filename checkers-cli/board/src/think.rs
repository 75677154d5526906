//! The computer's replies, and the analysis behind hints and the score bar.

use std::time::Duration;

use checkers_core::{Color, Outcome};
use checkers_search::{Analysis, Forecast, Limits, Options, Strength};
use serde::{Deserialize, Serialize};

use crate::call::{Answer, Call, Refusal};
use crate::describe::{self, Move, Scored};
use crate::line::{self, Line};
use crate::words;

/// The top strength uses all of it. The others stop sooner by themselves.
const REPLY_TIME: Duration = Duration::from_secs(1);
const MAX_ANALYSIS_MILLISECONDS: u64 = 600_000;
const MAX_LINES: usize = 8;

/// The lead, in men, that stands for a won game.
const WINNING_LEAD: f64 = 100.0;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReplyRequest {
    #[serde(flatten)]
    line: Line,
    strength: u64,
}

/// The computer's move.
pub fn reply(call: &Call, ReplyRequest { line, strength }: ReplyRequest) -> Answer<Move> {
    let strength = strength.to_string().parse::<Strength>().map_err(Refusal::bad)?;
    let options = Options::default().variety(true).strength(strength);
    #[cfg(feature = "book")]
    let options = {
        let book = if strength == Strength::MAX { crate::book::of(call)? } else { None };
        book.cloned().into_iter().fold(options, Options::book)
    };
    let game = line.replay()?;
    let over = || Refusal::bad("The game is over.");
    if describe::ending(&game).is_some() {
        return Err(over());
    }
    if game.moves().len() == line::MAX_PLIES {
        return Err(line::too_long());
    }
    let best = call.search(&game, options, Limits::move_time(REPLY_TIME).for_play(&game))?.best();
    describe::line(game.position(), best.as_slice()).pop().ok_or_else(over)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AnalysisRequest {
    #[serde(flatten)]
    line: Line,
    milliseconds: u64,
    #[cfg_attr(feature = "typescript", ts(optional))]
    lines: Option<usize>,
}

/// What the engine at its strongest makes of a position.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Opinion {
    /// A sentence, with no full stop.
    verdict: String,
    /// Dark's lead in men, or 100 for a win.
    lead: f64,
    /// Dark's expected score, from 0 to 1.
    share: f64,
    /// Whether the verdict holds under both draw rules, whatever a longer search finds.
    proved: bool,
    /// The best line's moves.
    line: Vec<Move>,
    /// The best first.
    lines: Vec<Scored>,
    /// In moves.
    depth: u32,
    /// For an ending that the tables do not cover.
    advice: Option<String>,
    /// As `checkers analyze --json` gives it, for the side to move, unless the game is over.
    analysis: Option<Analysis>,
}

pub fn analyze(call: &Call, request: AnalysisRequest) -> Answer<Opinion> {
    let AnalysisRequest { line, milliseconds, lines } = request;
    if !(1..=MAX_ANALYSIS_MILLISECONDS).contains(&milliseconds) {
        let reason = format!("Thinking takes from 1 to {MAX_ANALYSIS_MILLISECONDS} milliseconds.");
        return Err(Refusal::bad(reason));
    }
    let lines = lines.unwrap_or(1);
    if !(1..=MAX_LINES).contains(&lines) {
        return Err(Refusal::bad(format!("Analysis gives from 1 to {MAX_LINES} lines.")));
    }
    let game = line.replay()?;
    let (position, outcome) = (game.position(), describe::ending(&game));
    if outcome.is_some() || position.occupied().is_empty() {
        return Ok(of_ended(outcome, position.turn()));
    }
    let limits = Limits::move_time(Duration::from_millis(milliseconds)).analysis();
    let report = call.search(&game, Options::default().lines(lines), limits)?;

    let (turn, forecast, analysis) = (position.turn(), report.forecast(), report.summary());
    let lines = report.lines().iter().zip(&analysis.lines).map(|(line, summary)| {
        let forecast =
            if line.score() == report.score() { forecast } else { line.score().forecast() };
        Scored {
            score: words::score(forecast, turn),
            moves: describe::written(position, &summary.pv),
        }
    });
    Ok(Opinion {
        line: describe::written(position, &analysis.pv),
        lines: lines.collect(),
        depth: analysis.depth.div_ceil(2),
        advice: call.engines.advice(&report),
        analysis: Some(analysis),
        ..verdict(forecast, turn, report.chances().expected())
    })
}

fn of_ended(outcome: Option<Outcome>, turn: Color) -> Opinion {
    match outcome.map(Outcome::winner) {
        Some(Some(winner)) => verdict(Forecast::Win(0), winner, 1.0),
        Some(None) => verdict(Forecast::Draw, turn, 0.5),
        None => Opinion {
            verdict: "There are no pieces on the board".into(),
            ..verdict(Forecast::Estimate(0.0), turn, 0.5)
        },
    }
}

/// An analysis with no lines yet. `expected` is the mover's score.
fn verdict(forecast: Forecast, mover: Color, expected: f64) -> Opinion {
    let for_dark = |side, lead: f64| if side == Color::Black { lead } else { -lead };
    let lead = match (forecast, forecast.winner(mover)) {
        (_, Some(winner)) => for_dark(winner, WINNING_LEAD),
        (Forecast::Estimate(men), _) => for_dark(mover, men),
        _ => 0.0,
    };
    Opinion {
        verdict: forecast.in_words(mover, words::side),
        lead,
        share: describe::share(mover, expected),
        proved: forecast.is_proved(),
        line: Vec::new(),
        lines: Vec::new(),
        depth: 0,
        advice: None,
        analysis: None,
    }
}
