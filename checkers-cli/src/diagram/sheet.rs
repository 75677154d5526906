//! A file's problems as a sheet to print.

use std::io::{self, Write};

use checkers_core::{Position, Svg, pdn::GameResult};

use crate::pdn::Problem;

/// An A4 page. Like all lengths here, these are in millimetres.
const PAGE: [usize; 2] = [210, 297];
const MARGIN: [usize; 2] = [15, 14];
const COLUMNS: usize = 3;
const ROWS: usize = 4;
/// The room for one problem: its caption, its board and its task.
const CELL: [usize; 2] = [60, 68];
const CAPTION_HEIGHT: usize = 11;
const BOARD: usize = 50;
/// The side of a position's picture, in its own units.
const PICTURE: f64 = 400.0;
/// A caption has two lines of this many characters. A longer one is set smaller.
const CAPTION_COLUMNS: usize = 30;
const FONT_SIZE: f64 = 3.1;

fn title(problem: &Problem) -> String {
    format!("{}. {}", problem.number, problem.caption).trim_end().to_owned()
}

fn task(problem: &Problem) -> String {
    let mover = problem.game().position().turn();
    match problem.record.result() {
        GameResult::Won(winner) if winner == mover => format!("{mover} to move and win"),
        GameResult::Won(winner) => format!("{mover} to move, {winner} to win"),
        GameResult::Drawn => format!("{mover} to move and draw"),
        _ => format!("{mover} to move"),
    }
}

pub fn write_text(out: &mut dyn Write, problems: &[Problem]) -> io::Result<()> {
    problems.iter().try_for_each(|problem| {
        let diagram = problem.game().position().diagram().to_string();
        writeln!(out, "{}\n{}\n\n{diagram}\n", title(problem), task(problem))
    })
}

/// One picture, a whole number of pages high, so that a browser prints it with no board cut in two.
pub fn write_svg<'a>(
    out: &mut dyn Write,
    problems: &[Problem],
    picture: impl Fn(&Position) -> Svg<'a>,
) -> io::Result<()> {
    let [width, height] = [PAGE[0], PAGE[1] * problems.len().div_ceil(COLUMNS * ROWS) - 1];
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
    )?;
    writeln!(out, "<style>@page {{ size: A4; margin: 0 }}</style>")?;
    for (at, problem) in problems.iter().enumerate() {
        let (page, row, column) = (at / (COLUMNS * ROWS), at / COLUMNS % ROWS, at % COLUMNS);
        let x = MARGIN[0] + column * CELL[0] + (CELL[0] - BOARD) / 2;
        let y = page * PAGE[1] + MARGIN[1] + row * CELL[1] + CAPTION_HEIGHT;
        writeln!(out, r#"<g transform="translate({x} {y})">"#)?;
        write_caption(out, &title(problem))?;
        let (scale, picture) = (BOARD as f64 / PICTURE, picture(&problem.game().position()));
        writeln!(out, r#"<g transform="scale({scale})">{picture}</g>"#)?;
        let (below, task) = (BOARD + 4, task(problem));
        writeln!(out, r#"<text y="{below}" font-size="{FONT_SIZE}">{task}</text></g>"#)?;
    }
    writeln!(out, "</svg>")
}

fn write_caption(out: &mut dyn Write, caption: &str) -> io::Result<()> {
    // Smaller type has room for more lines, as well as longer ones.
    let width = textwrap::core::display_width(caption) as f64;
    let shrink = (width / (1.6 * CAPTION_COLUMNS as f64)).sqrt().max(1.0);
    let lines = textwrap::wrap(caption, (CAPTION_COLUMNS as f64 * shrink) as usize);
    let size = FONT_SIZE / shrink;
    lines.iter().enumerate().try_for_each(|(at, line)| {
        let y = -1.5 - 1.15 * size * (lines.len() - 1 - at) as f64;
        // XML has no way to write these two.
        let line = line.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        let line = line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        writeln!(out, r#"<text y="{y:.2}" font-size="{size:.2}" font-weight="bold">{line}</text>"#)
    })
}
