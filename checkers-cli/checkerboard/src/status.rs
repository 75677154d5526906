//! The line at the foot of CheckerBoard's window.

use checkers_search::{Line, Report};

/// `depth 21  value=+0.04  1.0 s  8.2 MN/s  11-15 23-19 8-11`, or with all scores
/// `depth 17  best=11-15 +0.04  9-14 +0.02  1.0 s  8.2 MN/s`. Run Test Set logs only lines with `=`.
/// The book's moves have `book` for the depth, and no time or speed.
pub fn line(report: &Report, all_scores: bool) -> String {
    let (source, effort) = if report.is_from_book() {
        ("book".to_owned(), String::new())
    } else {
        let (seconds, speed) = (report.elapsed().as_secs_f64(), report.nodes_per_second() / 1e6);
        (format!("depth {}", report.depth()), format!("  {seconds:.1} s  {speed:.1} MN/s"))
    };
    if all_scores {
        let scores: Vec<_> = report.lines().iter().filter_map(scored_move).collect();
        format!("{source}  best={}{effort}", scores.join("  "))
    } else {
        let best_line = report.lines().iter().take(1).flat_map(Line::notation);
        let moves: Vec<_> = best_line.map(|m| m.to_string()).collect();
        format!("{source}  value={}{effort}  {}", report.forecast(), moves.join(" "))
    }
}

fn scored_move(line: &Line) -> Option<String> {
    Some(format!("{} {}", line.notation().next()?, line.score()))
}
