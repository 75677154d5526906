//! A solution in words.

use std::io::{self, Write};

use checkers_core::{Color, Move, Position};
use checkers_search::Forecast;
use checkers_search::solve::{Answer, FortyMoveRule, Play, Progress, Solution};
use indicatif::HumanCount;

const COLUMNS: usize = 80;
pub const DRAWN_BY_THE_RULE: &str = "The forty-move rule would make it a draw.";

pub fn progress(progress: &Progress, mover: Color) -> String {
    let (seconds, nodes) = (progress.elapsed().as_secs_f64(), HumanCount(progress.nodes()));
    let task = if progress.answer().is_settled() { " Finding the keys." } else { "" };
    format!("{seconds:.1} s, {nodes} positions. {}{task}", in_words(progress.answer(), mover))
}

pub fn in_words(answer: Answer, mover: Color) -> String {
    match answer {
        Answer::Win => format!("{mover} wins."),
        Answer::Loss => format!("{mover} loses: {} wins.", !mover),
        Answer::Draw => "It is a draw.".into(),
        Answer::WinOrDraw => format!("The result is unknown, but {mover} does not lose."),
        Answer::DrawOrLoss => format!("The result is unknown, but {} does not lose.", !mover),
        Answer::Unknown => "The result is unknown.".into(),
    }
}

/// What the engine thinks of a position that is not settled.
pub fn opinion(position: &Position, solution: &Solution) -> String {
    let Some(report) = solution.opinion() else { return String::new() };
    let (mover, forecast) = (position.turn(), report.forecast());
    let mut text = format!("Opinion, not proof: {}.", forecast.in_words(mover, |side| side));
    if let Forecast::Estimate(_) = forecast {
        text += &format!(" Chances for {mover}: {}.", report.chances());
    }
    text.extend(report.best().map(|best| format!(" Best move: {}.", position.notation(best))));
    text
}

pub fn written(position: &Position, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|&m| position.notation(m).to_string()).collect()
}

pub fn write(out: &mut dyn Write, position: &Position, solution: &Solution) -> io::Result<()> {
    writeln!(out, "{}\n", position.diagram())?;
    if let Some(outcome) = position.outcome() {
        return writeln!(out, "{outcome}.");
    }
    writeln!(out, "{}", in_words(solution.answer(), position.turn()))?;
    if !solution.answer().is_settled() {
        write_wrapped(out, &opinion(position, solution))?;
        return writeln!(out, "More time or larger endgame tables may settle it.");
    }
    match solution.forty_move_rule() {
        FortyMoveRule::Draws => writeln!(out, "{DRAWN_BY_THE_RULE}")?,
        FortyMoveRule::MayDraw => writeln!(
            out,
            "The forty-move rule may make it a draw: one defence lasts that long against this win."
        )?,
        FortyMoveRule::ChangesNothing => {}
        _ => {
            writeln!(out, "It could not be told whether the forty-move rule would make it a draw.")?
        }
    }
    if solution.answer() != Answer::Loss {
        let label = if solution.keys().len() == 1 { "Key" } else { "Keys" };
        write_wrapped(out, &format!("{label}: {}", written(position, solution.keys()).join(" ")))?;
    }
    if !solution.undecided().is_empty() {
        let moves = written(position, solution.undecided()).join(" ");
        write_wrapped(out, &format!("Not settled in time, and perhaps as good: {moves}"))?;
    }
    writeln!(out, "\nSolution:")?;
    write_line(out, solution.line())?;
    if solution.answer() != Answer::Draw && solution.line().end().has_move() {
        writeln!(out, "The win is proved, but the rest of it needs more time or a missing table.")?;
    }
    for (line, answer) in solution.tries() {
        let fate = match answer {
            Answer::Draw => "only draws",
            Answer::Loss => "loses",
            _ => "does not win",
        };
        let first = line.notation().next().expect("a try has a move");
        writeln!(out, "\nThe try {first} {fate}:")?;
        write_line(out, line)?;
    }
    Ok(())
}

fn write_line(out: &mut dyn Write, line: &Play) -> io::Result<()> {
    write_wrapped(out, &line.to_string())?;
    line.end().outcome().map_or(Ok(()), |outcome| writeln!(out, "{outcome}."))
}

/// A move's number stays with the move.
pub fn write_wrapped(out: &mut dyn Write, text: &str) -> io::Result<()> {
    let mut row = String::new();
    for word in text.replace(". ", ".\0").split(' ') {
        if row.len() + word.len() > COLUMNS {
            writeln!(out, "{}", std::mem::take(&mut row).trim_end())?;
        }
        row += &(word.replace('\0', " ") + " ");
    }
    writeln!(out, "{}", row.trim_end())
}
