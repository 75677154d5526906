//! The lines that the engine sends.

use std::{
    io::{self, Write},
    path::Path,
};

use checkers_core::hub::{self, HubMove};
use checkers_search::{Line, Options, Report, Skill, Strength};

/// Writes whole lines, so that those of two threads never mix.
pub fn send(mut lines: String) -> io::Result<()> {
    lines.push('\n');
    io::stdout().lock().write_all(lines.as_bytes())
}

/// A quoted value in ASCII, since clients read in whatever encoding their system has.
fn quoted(text: &str) -> String {
    let ascii = |c: char| if c.is_ascii() { c.to_string() } else { c.escape_unicode().to_string() };
    hub::quoted(text).to_string().chars().map(ascii).collect()
}

/// An `error`, or a warning as `info` or `init`.
pub fn message(command: &str, text: &str) -> String {
    format!("{command} message={}", quoted(text))
}

pub fn greeting(tables: Option<&Path>) -> String {
    let tables = tables.map_or("none".to_owned(), |folder| quoted(&folder.to_string_lossy()));
    let skills = Skill::ALL.map(|skill| skill.to_string()).join(" ");
    let int = |name, value: usize, least: usize, most: usize| {
        format!("param name={name} value={value} type=int min={least} max={most}")
    };
    let [overhead, most_overhead] = [Options::DEFAULT_MOVE_OVERHEAD, Options::MAX_MOVE_OVERHEAD]
        .map(|time| time.as_millis() as usize);
    let [weakest, strongest] = [Strength::MIN, Strength::MAX].map(|step| step.get().into());
    [
        format!("id name=Checkers version={}", env!("CARGO_PKG_VERSION")),
        "param name=variant value=english type=enum values=\"english\"".to_owned(),
        format!("param name=skill value={} type=enum values=\"{skills}\"", Skill::default()),
        int("threads", 1, 1, Options::MAX_THREADS),
        int("hash", Options::DEFAULT_HASH_MIB, 1, Options::MAX_HASH_MIB),
        int("move-overhead", overhead, 0, most_overhead),
        "param name=variety value=false type=bool".to_owned(),
        format!("param name=tablebase value={tables} type=string"),
        "param name=seed value=random type=string".to_owned(),
        int("strength", strongest, weakest, strongest),
        int("lines", 1, 1, Options::MAX_LINES),
        "param name=network value=embedded type=string".to_owned(),
        #[cfg(feature = "book")]
        "param name=book value=true type=bool".to_owned(),
        #[cfg(feature = "book")]
        "param name=book-file value=embedded type=string".to_owned(),
        "wait".to_owned(),
    ]
    .join("\n")
}

/// Whether a client is giving back what the greeting said of this folder, escapes and all.
pub fn is_greeted_as(folder: Option<&Path>, value: &str) -> bool {
    folder.is_some_and(|folder| quoted(&folder.to_string_lossy()) == quoted(value))
}

/// An `info` for each line, best first. They are numbered if there are several.
pub fn info(report: &Report) -> String {
    let describe = |(number, line): (usize, &Line)| {
        let (forecast, chances) = report.outlook(line);
        format!(
            "info depth={} score={:.2} nodes={} time={:.3} nps={:.1} \
             win={:.3} draw={:.3} loss={:.3}{}{}{} pv=\"{}\"",
            report.depth(),
            line.score().men(),
            report.nodes(),
            report.elapsed().as_secs_f64(),
            report.nodes_per_second() / 1e6,
            chances.win(),
            chances.draw(),
            chances.loss(),
            if report.lines().len() > 1 { format!(" line={number}") } else { String::new() },
            if report.is_from_book() { " book=true" } else { "" },
            if forecast.is_proved() { " proved=true" } else { "" },
            line.moves().iter().map(|&m| HubMove(m).to_string()).collect::<Vec<_>>().join(" "),
        )
    };
    (1..).zip(report.lines()).map(describe).collect::<Vec<_>>().join("\n")
}

/// The end of a search.
pub fn result(report: &Report) -> String {
    let moves = ["move", "ponder"].into_iter().zip(report.pv());
    let moves: String = moves.map(|(key, &m)| format!(" {key}={}", HubMove(m))).collect();
    format!("{}\ndone{moves}", info(report))
}

/// The answer to a `go` with nothing to search.
pub fn no_result(cause: &str) -> String {
    format!("{}\ndone move=none", message("error", cause))
}
