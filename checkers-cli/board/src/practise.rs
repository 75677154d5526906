//! Practice: which result a position has, and whether a move keeps it.

use checkers_core::{Color, Game};
use checkers_search::{Limits, Options};
use serde::{Deserialize, Serialize};

use crate::call::{Answer, Call};
use crate::describe::{self, Move, Side};
use crate::line::Line;

/// Counts and not times, so that a slow phone is no less careful.
const FIRST_LOOK: u64 = 1_000_000;
/// No move is called wrong, and no goal is set, on less than this.
const SECOND_LOOK: u64 = 4_000_000;

/// A side whose chance of winning exceeds its chance of losing by this much is taken to win.
const WINNING_EDGE: f64 = 0.5;
/// The least that a wrong move costs of that edge, unless it is proved wrong.
const LEAST_COST: f64 = 0.3;

/// The result that the player must keep.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Win,
    Draw,
}

/// Who is said to win a problem.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Claim {
    Dark,
    Light,
    Draw,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExerciseRequest {
    #[serde(flatten)]
    line: Line,
    claim: Option<Claim>,
}

/// The side to practise, and its result.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Task {
    side: Side,
    goal: Goal,
}

/// A problem's author may have seen further than the engine, so the claim holds against an opinion.
pub fn exercise(call: &Call, ExerciseRequest { line, claim }: ExerciseRequest) -> Answer<Task> {
    let game = line.replay()?;
    let mover = game.position().turn();
    let look = Look::at(call, &game, mover, SECOND_LOOK)?;
    let seen =
        (look.edge.abs() >= WINNING_EDGE).then_some(if look.edge > 0.0 { mover } else { !mover });
    let winner = match claim.filter(|_| !look.certain) {
        // Files disagree on which side `1-0` is, so a clear opinion settles who wins.
        Some(Claim::Dark) => seen.or(Some(Color::Black)),
        Some(Claim::Light) => seen.or(Some(Color::White)),
        Some(Claim::Draw) => None,
        None => seen,
    };
    let goal = if winner.is_some() { Goal::Win } else { Goal::Draw };
    Ok(Task { side: winner.unwrap_or(mover).into(), goal })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AttemptRequest {
    /// It ends with the player's move.
    #[serde(flatten)]
    line: Line,
    goal: Goal,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ruling {
    verdict: Keeping,
    /// Whether that rests on a proof or on the tables, and not on the engine's opinion.
    certain: bool,
    /// The best defence, unless the game is over.
    reply: Option<Move>,
}

/// `unclear`: the engine sees neither the goal nor a better move. `gone`: no move would have kept it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Keeping {
    Kept,
    Unclear,
    Lost,
    Gone,
}

pub fn attempt(call: &Call, AttemptRequest { line, goal }: AttemptRequest) -> Answer<Ruling> {
    let mut game = line.replay()?;
    let position = game.position();
    let player = !position.turn();
    let mut after = Look::at(call, &game, player, FIRST_LOOK)?;
    if !after.reaches(goal) && !after.certain {
        after = Look::at(call, &game, player, SECOND_LOOK)?;
    }
    let verdict = match game.undo() {
        _ if after.reaches(goal) => Keeping::Kept,
        None => Keeping::Unclear,
        Some(played) => {
            let before = Look::at(call, &game, player, SECOND_LOOK)?;
            let has_better = before.best != Some(played) && before.edge - after.edge >= LEAST_COST;
            match (before.certain && !before.reaches(goal), after.certain || has_better) {
                (true, _) => Keeping::Gone,
                (_, true) => Keeping::Lost,
                _ => Keeping::Unclear,
            }
        }
    };
    let reply = describe::line(position, after.best.as_slice()).pop();
    Ok(Ruling { verdict, certain: after.certain, reply })
}

/// What a search makes of a game, for one side.
struct Look {
    /// Its chance of winning less its chance of losing.
    edge: f64,
    certain: bool,
    /// For the side to move.
    best: Option<checkers_core::Move>,
}

impl Look {
    fn at(call: &Call, game: &Game, side: Color, nodes: u64) -> Answer<Self> {
        let edge_of = |winner| if winner == side { 1.0 } else { -1.0 };
        if let Some(outcome) = describe::ending(game) {
            return Ok(Self {
                edge: outcome.winner().map_or(0.0, edge_of),
                certain: true,
                best: None,
            });
        }
        let report = call.search(game, Options::default(), Limits::nodes(nodes).analysis())?;
        let (mover, forecast, chances) =
            (game.position().turn(), report.forecast(), report.chances());
        let estimate = (chances.win() - chances.loss()) * edge_of(mover);
        let edge = forecast.winner(mover).map_or(estimate, edge_of);
        Ok(Self { edge, certain: !forecast.is_opinion(), best: report.best() })
    }

    fn reaches(&self, goal: Goal) -> bool {
        match goal {
            Goal::Win => self.edge >= WINNING_EDGE,
            Goal::Draw => self.edge > -WINNING_EDGE,
        }
    }
}
