//! `checkers pdn annotate`

use checkers_core::pdn::{self, Record};

use crate::{FAULT, MIXED, run};

fn annotated(text: &str) -> Record {
    let run = run(&["annotate", "-", "--nodes", "50000"], text);
    assert_eq!((run.status, &*run.err), (0, ""));
    pdn::read(run.out.as_bytes()).next().unwrap().unwrap()
}

fn marks(record: &Record) -> Vec<&str> {
    record.main_line().steps().iter().map(|step| step.mark()).collect()
}

/// Two kings against two. 14-18 walks in front of White's, and only it loses.
const LOST_DRAW: &str = "[FEN \"B:WK23,K27:BK1,K14\"] 1. 14-18 {oops} 23x14 2. 1-5";

#[test]
fn annotate_marks_the_move_that_lost() {
    let record = annotated(LOST_DRAW);
    assert_eq!(marks(&record), ["??", "", ""]);
    let steps = record.main_line().steps();
    let comments: Vec<_> = steps[0].comments().collect();
    assert_eq!([comments[0], comments[2]], ["oops", "This throws away the draw."]);
    assert_ne!(steps[0].variations().next().unwrap().steps()[0].played(), steps[0].played());
    assert_eq!(
        steps[2].comments().last(),
        Some("Mistakes. Black: 1 draw thrown away, at move 1. White: none.")
    );
}

#[test]
fn annotate_marks_a_missed_win_and_shows_it() {
    // Two kings beat one, unless one of them is given away.
    let record = annotated("[FEN \"B:WK23:BK1,K14\"] 1. 14-18 23x14");
    assert_eq!(marks(&record), ["?", ""]);
    let text = record.to_string().replace('\n', " ");
    assert!(text.contains("{This throws away the win.} (1. "), "{text}");
    assert!(text.contains("Black: 1 win thrown away, at move 1. White: none."), "{text}");
}

#[test]
fn annotate_solves_a_problem() {
    let record = annotated("[FEN \"B:WK29:BK18\"]");
    assert!(record.to_string().contains("{Best play: won for Black} (1. 18-22 29-25 2. 22x29)"));
}

#[test]
fn annotate_names_the_opening_unless_the_game_does() {
    let game = "1. 11-15 22-18 2. 15x22 25x18";
    assert_eq!(annotated(game).tag("Opening"), Some("Single Corner"));
    assert_eq!(annotated(&format!("[Opening \"Mine\"] {game}")).tag("Opening"), Some("Mine"));
    assert_eq!(annotated(LOST_DRAW).tag("Opening"), None);
}

#[test]
fn a_set_up_position_blames_no_move_before_it() {
    let record =
        annotated("1. 11-15 /FEN \"B:WK23,K27:BK1,K14\"/ 14-18 23x14 /FEN \"B:WK29:BK18\"/");
    assert_eq!(marks(&record), ["", "??", ""]);
}

#[test]
fn annotate_drops_no_game() {
    let written = run(&["annotate", "-", "--time", "0.001"], MIXED);
    let games: Vec<bool> = pdn::read(written.out.as_bytes()).map(|game| game.is_ok()).collect();
    assert_eq!((written.status, games), (1, vec![true, false, true]));
    assert!(written.err.contains(FAULT));
}

#[test]
fn the_engine_is_the_annotator_unless_a_person_is() {
    let engine = concat!("checkers ", env!("CARGO_PKG_VERSION"));
    for (tag, annotator) in [
        ("", engine),
        ("[Annotator \"?\"]", engine),
        ("[Annotator \"checkers 0.0.1\"]", engine),
        ("[Annotator \"Ann\"]", "Ann"),
    ] {
        let record = annotated(&format!("{tag} {LOST_DRAW}"));
        assert_eq!(record.tag("Annotator"), Some(annotator));
        assert_eq!(
            record.tag("AnalysisEngine"),
            Some(&*format!("{engine}, 50000 nodes a position"))
        );
    }
    let shared = run(&["annotate", "-", "--time", "0.01", "--threads", "3"], LOST_DRAW);
    assert!(shared.out.contains(", 0.01 s a position"), "{}", shared.out);
}

#[test]
fn a_draw_that_nobody_claims_is_named_once() {
    let shuffle = "1-5 27-32 5-1 32-27 ".repeat(3);
    let record = annotated(&format!("[FEN \"B:WK23,K27:BK1,K14\"] {shuffle} 14-18 23x14"));
    let text = record.to_string().replace('\n', " ");
    assert_eq!(text.matches("{Drawn by repetition if claimed, but play goes on.}").count(), 1);
    assert!(record.main_line().steps()[7].comments().any(|text| text.starts_with("Drawn")));
    assert_eq!((marks(&record)[12], marks(&record).concat().as_str()), ("??", "??"));
    assert_eq!(annotated(&record.to_string()), record);
}

#[test]
fn a_fens_count_of_quiet_plies_is_kept_and_counts() {
    let text = annotated("[FEN \"B:WK29:BK18:H79\"]").to_string();
    assert!(text.contains("BK18:H79\"]") && text.contains("{Best play: 0.00}"), "{text}");
}
