//! The lines that the engine sends.

use std::{
    io::{self, Write},
    path::Path,
};

use checkers_core::Move;
use checkers_search::{Options, Report, Skill};

use super::request::LONGEST_OVERHEAD_MS;

/// Writes whole lines, so that those of two threads never mix.
pub fn send(mut lines: String) -> io::Result<()> {
    lines.push('\n');
    io::stdout().lock().write_all(lines.as_bytes())
}

/// A quoted value. Clients split on `=` and `"` wherever they stand, so those are replaced.
fn quoted(text: &str) -> String {
    let harmless = |c: char| match c {
        '"' => '\'',
        '=' => '_',
        c if c.is_control() || (c.is_whitespace() && c != ' ') => ' ',
        c => c,
    };
    format!("\"{}\"", text.chars().map(harmless).collect::<String>())
}

/// An `error`, or a warning as `info` or `init`.
pub fn message(command: &str, text: &str) -> String {
    format!("{command} message={}", quoted(text))
}

pub fn greeting(tables: Option<&Path>) -> String {
    let tables = tables.map_or("none".to_owned(), |folder| quoted(&folder.to_string_lossy()));
    let skills = Skill::ALL.map(|skill| skill.to_string()).join(" ");
    let overhead = Options::DEFAULT_MOVE_OVERHEAD.as_millis();
    let (hash, most_hash) = (Options::DEFAULT_HASH_MIB, Options::MAX_HASH_MIB);
    [
        format!("id name=Checkers version={}", env!("CARGO_PKG_VERSION")),
        "param name=variant value=english type=enum values=\"english\"".to_owned(),
        format!("param name=skill value={} type=enum values=\"{skills}\"", Skill::default()),
        format!("param name=threads value=1 type=int min=1 max={}", Options::MAX_THREADS),
        format!("param name=hash value={hash} type=int min=1 max={most_hash}"),
        format!(
            "param name=move-overhead value={overhead} type=int min=0 max={LONGEST_OVERHEAD_MS}"
        ),
        "param name=variety value=false type=bool".to_owned(),
        format!("param name=tablebase value={tables} type=string"),
        "param name=seed value=random type=string".to_owned(),
        "wait".to_owned(),
    ]
    .join("\n")
}

fn hub_move(m: &Move) -> String {
    let ends = format!("{}{}{}", m.from(), if m.is_capture() { 'x' } else { '-' }, m.to());
    m.captured().iter().fold(ends, |text, square| format!("{text}x{square}"))
}

pub fn info(report: &Report) -> String {
    format!(
        "info depth={} score={:.2} nodes={} time={:.3} nps={:.1} pv=\"{}\"",
        report.depth(),
        report.score().men(),
        report.nodes(),
        report.elapsed().as_secs_f64(),
        report.nodes_per_second() / 1e6,
        report.pv().iter().map(hub_move).collect::<Vec<_>>().join(" "),
    )
}

/// The end of a search that found this line, which is empty if there was nothing to search.
pub fn done(pv: &[Move]) -> String {
    match pv {
        [] => "done move=none".to_owned(),
        [best] => format!("done move={}", hub_move(best)),
        [best, reply, ..] => format!("done move={} ponder={}", hub_move(best), hub_move(reply)),
    }
}
