//! The computer's replies, and the analysis behind hints and the score bar.

use std::time::Duration;

use checkers_core::{Color, Game, Outcome};
use checkers_search::{Forecast, Limits, Options, Report, Skill, Strength};
use serde::Deserialize;
use serde_json::{Value, json};

use super::call::{Answer, Call, Refusal};
use super::line::{self, Line};
use super::{describe, words};

/// The top strength uses all of it. The others stop sooner by themselves.
const REPLY_TIME: Duration = Duration::from_secs(1);
const MAX_ANALYSIS_MILLISECONDS: u64 = 3000;
const MAX_LINES: usize = 8;

/// The lead, in men, that stands for a won game.
const WINNING_LEAD: f64 = 100.0;

/// The computer's move at a strength, or at a named level.
pub fn reply(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        level: Option<String>,
        strength: Option<u64>,
    }
    let options = Options::default().variety(true);
    #[cfg(feature = "book")]
    let options = options.book(super::book::BOOK.clone());
    let options = match call.json()? {
        Request { strength: Some(step), .. } => {
            options.strength(step.to_string().parse::<Strength>().map_err(Refusal::bad)?)
        }
        Request { level: Some(name), .. } => {
            options.skill(name.parse::<Skill>().map_err(Refusal::bad)?)
        }
        _ => return Err(Refusal::bad("The request needs a `strength` or a `level`.")),
    };
    let game = call.json::<Line>()?.replay()?;
    let over = || Refusal::bad("The game is over.");
    if describe::ending(&game).is_some() {
        return Err(over());
    }
    if game.moves().len() == line::MAX_PLIES {
        return Err(line::too_long());
    }
    let best = search(call, &game, options, Limits::move_time(REPLY_TIME))?.best();
    describe::line(game.position(), best.as_slice()).pop().ok_or_else(over)
}

/// What the engine at its strongest makes of the position.
pub fn analyze(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        milliseconds: u64,
        lines: Option<usize>,
    }
    let Request { milliseconds, lines } = call.json()?;
    if !(1..=MAX_ANALYSIS_MILLISECONDS).contains(&milliseconds) {
        let reason = format!("Thinking takes from 1 to {MAX_ANALYSIS_MILLISECONDS} milliseconds.");
        return Err(Refusal::bad(reason));
    }
    let lines = lines.unwrap_or(1);
    if !(1..=MAX_LINES).contains(&lines) {
        return Err(Refusal::bad(format!("Analysis gives from 1 to {MAX_LINES} lines.")));
    }
    let game = call.json::<Line>()?.replay()?;
    let (position, outcome) = (game.position(), describe::ending(&game));
    if outcome.is_some() || position.occupied().is_empty() {
        return Ok(of_ended(outcome, position.turn()));
    }
    let limits = Limits::move_time(Duration::from_millis(milliseconds)).analysis();
    let report = search(call, &game, Options::default().lines(lines), limits)?;

    let (turn, forecast) = (position.turn(), report.forecast());
    let mut answer = verdict(forecast, turn, report.chances().expected());
    let lines = report.lines().iter().enumerate().map(|(rank, line)| {
        let forecast = if rank == 0 { forecast } else { line.score().forecast() };
        let moves = describe::line(position, line.moves());
        json!({ "score": words::score(forecast, turn), "moves": moves })
    });
    answer["lines"] = lines.collect();
    answer["line"] = describe::line(position, report.pv()).into();
    answer["depth"] = report.depth().div_ceil(2).into();
    answer["advice"] = call.engines.advice(&report).into();
    Ok(answer)
}

fn search(call: &Call, game: &Game, options: Options, limits: Limits) -> Result<Report, Refusal> {
    Ok(call.engines.lend(options, |engine| engine.search(game, limits, &call.stop, |_| {}))?)
}

fn of_ended(outcome: Option<Outcome>, turn: Color) -> Value {
    match outcome.map(Outcome::winner) {
        Some(Some(winner)) => verdict(Forecast::Win(0), winner, 1.0),
        Some(None) => verdict(Forecast::Draw, turn, 0.5),
        None => {
            let mut answer = verdict(Forecast::Estimate(0.0), turn, 0.5);
            answer["verdict"] = "There are no pieces on the board".into();
            answer
        }
    }
}

/// An analysis with no lines yet. `expected` is the mover's score.
fn verdict(forecast: Forecast, mover: Color, expected: f64) -> Value {
    let for_dark = |side, lead: f64| if side == Color::Black { lead } else { -lead };
    let lead = match (forecast, forecast.winner(mover)) {
        (_, Some(winner)) => for_dark(winner, WINNING_LEAD),
        (Forecast::Estimate(men), _) => for_dark(mover, men),
        _ => 0.0,
    };
    json!({
        "verdict": forecast.in_words(mover, words::side),
        "lead": lead,
        "share": describe::share(mover, expected),
        "proved": !forecast.is_opinion(),
        "line": [],
        "lines": [],
        "depth": 0,
        "advice": null,
    })
}
