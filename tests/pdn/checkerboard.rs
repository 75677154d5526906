//! `--for checkerboard`.

use encoding_rs::WINDOWS_1252;

use crate::output;

/// What is written, on one line and without the tags that every game has, and the warnings.
fn adapted(text: &str) -> (String, String) {
    let args = ["normalize", "-", "--for", "checkerboard"];
    let once = output(&args, text.as_bytes());
    assert_eq!(output(&args, &once.stdout).stdout, once.stdout, "twice changes nothing");
    let written = WINDOWS_1252.decode_without_bom_handling(&once.stdout).0;
    let usual = ["", "[Result \"*\"]", "[GameType \"21\"]", "[SetUp \"1\"]"];
    let lines: Vec<_> = written.lines().filter(|line| !usual.contains(line)).collect();
    (lines.join(" "), String::from_utf8(once.stderr).unwrap())
}

#[test]
fn all_that_follows_a_move_is_one_comment() {
    for (text, written) in [
        ("[Event \"Ó – é\"] 11-15 {“so”}", "[Event \"Ó – é\"] 1. 11-15 {“so”} *"),
        ("% Game 1\n{Before} 1. 11-15 {after} 23-19", "1. 11-15 {Game 1 Before after} 23-19 *"),
        (
            "11-15?? $4 {mine} {-1.20}\n% aside\n23-19!",
            "1. 11-15 {?? $4 mine -1.20 aside} 23-19 {!} *",
        ),
        (
            "11-15 23-19 {mine} (22-18 {swap} 15x22 25x18! (26x17))",
            "1. 11-15 23-19 {mine (1... 22-18 swap 2. 15x22 25x18! (2... 26x17))} *",
        ),
        ("11-15 {[sic]}", "1. 11-15 {[sic]} *"),
        ("/FEN \"B:W21:B1\"/ 1-5", "[FEN \"B:W21:B1\"] 1. 1-5 *"),
    ] {
        assert_eq!(adapted(text), (written.into(), String::new()));
    }
}

#[test]
fn what_cannot_be_held_gets_a_warning() {
    for (text, written, warning) in [
        ("[Black \"Ан\"] 11-15", "[Black \"??\"] 1. 11-15 *", "none of \"Ан\""),
        ("[Event \"a \\\"b\\\" “c”\"] 11-15", "[Event \"a 'b' 'c'\"] 1. 11-15 *", "the Event tag"),
        ("11-15 {see [Event \"a\"]}", "1. 11-15 {see (Event \"a\")} *", "for a tag"),
        ("[FEN \"B:W21:B1\"] {Hard}", "[FEN \"B:W21:B1\"] {Hard} *", "without moves"),
        (
            "[FEN \"B:WK29:BK18\"] {Wins} (18-22 29-25 22x29)",
            "[FEN \"B:WK29:BK18\"] 1. 18-22 {Wins} 29-25 2. 22x29 *",
            "the solution becomes",
        ),
        ("11-15 /FEN \"B:W21:B1\"/ 1-5", "1. 11-15 {FEN B:W21:B1 1. 1-5} *", "one position"),
        ("% Game 2\n[Event “a”]\n11-18", "{Game 2} [Event \"a\"] 11-18 *", "is illegal"),
    ] {
        let (found, warnings) = adapted(text);
        assert_eq!(found, written);
        assert!(warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn a_text_that_checkerboard_cuts_is_written_whole() {
    for (length, is_cut) in [(1021, false), (1022, true)] {
        let comment: String = "café ".chars().cycle().take(length).collect();
        let (written, warnings) = adapted(&format!("11-15 {{{comment}}}"));
        assert!(written.contains(&comment));
        assert_eq!(warnings.contains("game 1: warning: CheckerBoard cuts the comment"), is_cut);
    }
    assert!(adapted(&format!("[Event \"{}\"]", "a".repeat(250))).1.contains("cuts the Event tag"));
}
