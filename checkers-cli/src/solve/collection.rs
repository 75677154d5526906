//! `checkers solve FILE.pdn`: whether each problem's published result holds.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use checkers_core::pdn::{GameResult, Line};
use checkers_core::{Color, Game};
use checkers_search::Stop;
use checkers_search::solve::{Answer, FortyMoveRule, Progress, Solution, Solved};

use super::{Args, Session, text};
use crate::pdn::{Problem, Problems, counted};

/// Once the result is known, the keys get as many nodes again, and this many more.
const NODES_FOR_KEYS: u64 = 500_000;

#[derive(serde::Serialize)]
struct Row<'a> {
    game: u64,
    caption: &'a str,
    fen: String,
    published: String,
    holds: Option<bool>,
    why: Option<String>,
    #[serde(flatten)]
    solved: Solved,
}

pub fn run(file: &Path, args: &Args) -> Result<()> {
    let problems = Problems::read(file, args.reading)?;
    let (mut session, out) = (Session::new(args)?, &mut io::stdout().lock());
    let mut verdicts = Vec::new();
    for problem in &problems.list {
        if session.ctrl_c.is_stopped() {
            break;
        }
        let (game, published) = (problem.game(), problem.record.result());
        let solution = session.solve(&game, &Stop::new(), keys_briefly())?;
        let holds = holds(published, solution.answer(), game.position().turn());
        let why = (holds == Some(false)).then(|| why(&mut session, problem, &solution));
        let row = Row {
            game: problem.number,
            caption: &problem.caption,
            fen: game.start_fen(),
            published: published.to_string(),
            holds,
            why: why.transpose()?,
            solved: solution.summary(),
        };
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        } else {
            write_row(out, &row, &game, &solution)?;
        }
        verdicts.push((holds, solution.answer().is_settled()));
    }
    let count = |wanted| verdicts.iter().filter(|&&(holds, _)| holds == wanted).count();
    let (right, wrong) = (count(Some(true)), count(Some(false)));
    if !args.json {
        let open = verdicts.iter().filter(|&&verdict| verdict == (None, false)).count();
        let all = counted(verdicts.len() as u64, "problem");
        write!(out, "\n{all}: {right} as published, {wrong} wrong, {open} not settled")?;
        match count(None) - open {
            0 => writeln!(out, ".")?,
            rest => writeln!(out, ", {rest} with no published result.")?,
        }
    }
    ensure!(verdicts.len() == problems.list.len(), "interrupted after {} problems", verdicts.len());
    ensure!(wrong == 0, "{} wrong", counted(wrong as u64, "published result"));
    problems.finish()
}

fn keys_briefly() -> impl FnMut(&Progress) -> bool {
    let mut last_node = None;
    move |progress| {
        progress.answer().is_settled()
            && progress.nodes() >= *last_node.get_or_insert(2 * progress.nodes() + NODES_FOR_KEYS)
    }
}

/// Whether the result is proved right or wrong. Half a proof can show it wrong.
fn holds(published: GameResult, answer: Answer, mover: Color) -> Option<bool> {
    let published = match published {
        GameResult::Won(winner) if winner == mover => Answer::Win,
        GameResult::Won(_) => Answer::Loss,
        GameResult::Drawn => Answer::Draw,
        _ => return None,
    };
    match (answer, published) {
        (Answer::WinOrDraw, Answer::Loss) | (Answer::DrawOrLoss, Answer::Win) => Some(false),
        _ => answer.is_settled().then_some(answer == published),
    }
}

fn why(session: &mut Session, problem: &Problem, solution: &Solution) -> io::Result<String> {
    let start = problem.record.main_line().start();
    let mut why = text::in_words(solution.answer(), start.turn());
    if solution.forty_move_rule() == FortyMoveRule::Draws {
        why += &format!(" {}", text::DRAWN_BY_THE_RULE);
    }
    if solution.line().moves().len() > 0 {
        why += &format!(" Best play: {}.", solution.line());
    }
    why.extend(slip(session, problem.record.main_line(), problem.record.result(), solution)?);
    Ok(why)
}

/// The move of the published play that brings about the published result, and a better one.
fn slip(
    session: &mut Session,
    line: &Line,
    published: GameResult,
    at_the_start: &Solution,
) -> io::Result<Option<String>> {
    let mut judge = |game: Game| {
        let solution =
            session.solve(&game, &Stop::new(), |progress| progress.answer().is_settled())?;
        io::Result::Ok((holds(published, solution.answer(), game.position().turn()), solution))
    };
    // The result is wrong at the start. Halving finds a move at which it comes right.
    let (mut wrong, mut right) = (0, line.steps().len());
    let mut better = at_the_start.line().notation().next();
    if right == 0 || judge(line.end().into())?.0 != Some(true) {
        return Ok(None);
    }
    while wrong + 1 < right {
        let middle = wrong.midpoint(right);
        match judge(line.steps()[middle].before().into())? {
            (Some(true), _) => right = middle,
            (Some(false), there) => (wrong, better) = (middle, there.line().notation().next()),
            (None, _) => return Ok(None),
        }
    }
    let step = &line.steps()[wrong];
    let (mover, number) = (step.before().turn(), line.start().move_number(wrong));
    Ok(better.filter(|_| step.before().count_moves() > 1).map(|better| {
        let played = step.notation();
        format!(
            " In the published play {mover} goes wrong at move {number}: {played} for {better}."
        )
    }))
}

fn write_row(out: &mut dyn Write, row: &Row, game: &Game, solution: &Solution) -> io::Result<()> {
    let (position, Row { game: number, caption, published, .. }) = (game.position(), row);
    let result = text::in_words(solution.answer(), position.turn());
    let caption = if caption.is_empty() { String::new() } else { format!("{caption}: ") };
    write!(out, "{number}. {caption}")?;
    match (&row.why, row.holds) {
        (Some(why), _) => {
            writeln!(out, "the published result, {published}, is wrong.")?;
            text::write_wrapped(out, &format!("{}: {why}", row.fen))
        }
        (None, Some(_)) => writeln!(out, "as published. {result}"),
        _ => writeln!(out, "{}", [result, text::opinion(&position, solution)].join(" ").trim_end()),
    }
}
