//! Words among the moves stay words, and whatever in them could be more is named.

use crate::{assert_keeps_words, games, records};

/// What is written after the tags of the only game, and its warnings.
#[track_caller]
fn read(text: &str) -> (String, String) {
    let games = records(text);
    let [game] = &games[..] else { panic!("not one game: {text:?}") };
    assert_keeps_words(text, &games);
    let written = game.to_string();
    assert_eq!(records(&written)[0].to_string(), written, "{text:?}");
    let moves = written.split_once("\n\n").unwrap().1.trim_end_matches([' ', '*', '\n']);
    let warnings: Vec<_> = game.warnings().iter().map(ToString::to_string).collect();
    (moves.replace('\n', " "), warnings.join("\n"))
}

/// Each case is a text, its moves as written, and part of its warnings: `-` for none at all.
#[track_caller]
fn assert_cases(cases: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for &(text, moves, warning) in cases {
        let found = read(text);
        let is_warned = if warning == "-" { found.1.is_empty() } else { found.1.contains(warning) };
        if found.0 != moves || !is_warned {
            wrong.push((text, found));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn round_brackets_without_a_line_of_play_are_a_comment() {
    assert_cases(&[
        ("11-15 (best) 23-19", "1. 11-15 {best} 23-19", "-"),
        ("11-15 (+12) 23-19 (1994) 8-11 (3.)", "1. 11-15 {+12} 23-19 {1994} 2. 8-11 {3.}", "-"),
        ("11-15 (0:45) 23-19 (1:15)", "1. 11-15 {0:45} 23-19 {1:15}", "-"),
        ("11-15 (see note 3) 23-19", "1. 11-15 {see note 3} 23-19", "-"),
        ("11-15 (good; 60 % win, :( ) 23-19", "1. 11-15 {good; 60 % win, :( } 23-19", "-"),
        ("11-15 (one (two) {three}) 23-19", "1. 11-15 {one (two) (three)} 23-19", "-"),
        ("11-15 (Also 9-14 is good) 23-19", "1. 11-15 {Also 9-14 is good} 23-19", "9-14"),
        ("11-15 (22-18 is usual) 23-19", "1. 11-15 {22-18 is usual} 23-19", "22-18"),
        ("11-15 (22-18 15x22) 23-19", "1. 11-15 {22-18 15x22} 23-19", "22-18 15x22"),
        (
            "11-15 (not 9-14, 10-15 or 12-16) 23-19",
            "1. 11-15 {not 9-14, 10-15 or 12-16} 23-19",
            "12-16",
        ),
        ("11-15 (leads 3-2, in 1994-95) 23-19", "1. 11-15 {leads 3-2, in 1994-95} 23-19", "3-2"),
        ("11-15 (as in W:W18:B14) 23-19", "1. 11-15 {as in W:W18:B14} 23-19", "W:W18:B14"),
        ("[Event \"a\"]\n(by post)\n[Site \"b\"]\n11-15", "{(by post)} 1. 11-15", "-"),
    ]);
}

#[test]
fn round_brackets_with_a_line_of_play_are_a_variation() {
    assert_cases(&[
        ("11-15 (or 9-14 22-18) 23-19", "1. 11-15 ({or} 1. 9-14 22-18) 23-19", "\"or\""),
        ("11-15 (9-14 (why not?) 22-18)", "1. 11-15 (1. 9-14 {why not?} 22-18)", "-"),
        ("1) 11-15 (1) 9-14 22-18 2) 5-9)", "1. 11-15 (1. 9-14 22-18 2. 5-9)", "-"),
    ]);
    for faulty in ["(9-15)", "(9-l4)", "(9-14 22-19)", "(1. 9-14 22-19 loses)"] {
        assert!(games(&format!("11-15 {faulty} 23-19"))[0].is_err(), "{faulty}");
    }
}

#[test]
fn comments_nest() {
    assert_cases(&[
        ("11-15 {a {b {c}} d {e}} 23-19", "1. 11-15 {a (b (c)) d (e)} 23-19", "-"),
        ("11-15 {a { b} 23-19 {c}", "1. 11-15 {a { b} 23-19 {c}", "-"),
        ("11-15 {oops 23-19 8-11 {c}", "1. 11-15 {oops 23-19 8-11 {c}", "a } may be missing"),
    ]);
}

#[test]
fn numbers_in_a_sentence_are_words() {
    assert_cases(&[
        ("11-15 won game 12. 23-19 8-11", "1. 11-15 {won game 12.} 23-19 2. 8-11", "game 12."),
        ("11-15 23-19 won game 2. 8-11", "1. 11-15 23-19 {won game 2.} 2. 8-11", "game 2."),
        ("1. 11-15 23-19 good 2. 8-11", "1. 11-15 23-19 {good} 2. 8-11", "good"),
        ("1. 11-15 23-19 1863. 2. 8-11", "1. 11-15 23-19 {1863.} 2. 8-11", "1863"),
        (
            "11-15 12 games in 1994-95, 50% won 23-19",
            "1. 11-15 {12 games in 1994-95, 50% won} 23-19",
            "12",
        ),
        ("11-15 +0.25 23-19 -12 8-11 0.5", "1. 11-15 {+0.25} 23-19 {-12} 2. 8-11 {0.5}", "+0.25"),
        (
            "11-15 after 3.5 hours, at 10:30 23-19",
            "1. 11-15 {after 3.5 hours, at 10:30} 23-19",
            "3.5",
        ),
        ("11-15 a) so :) 23-19", "1. 11-15 {a) so :)} 23-19", "so"),
        ("[Event \"a\"]\nPlayed in 1863.\n[Site \"b\"] 11-15", "{Played in 1863.} 1. 11-15", "-"),
    ]);
}

#[test]
fn moves_in_a_sentence_are_not_played() {
    for sentence in [
        "Here 22-18 was better.",
        "22-18 was better.",
        "Now 9-14 is usual.",
        "Better: 22-18.",
        "instead of 22-18.",
        "If 9-14 then 22-17 follows.",
        "Often 2. 9-14 22-17 3. 6-9 is played.",
        "Black led 3-2 by then.",
        "He wrote 23-l9 here.",
        "Compare 1. 9-14 22-18 here.",
        "It leads to W:W21-32:B1-12 in the end.",
    ] {
        for rest in ["2. 8-11 22-17", "8-11 22-17"] {
            let before = if rest.starts_with("2.") { "1. " } else { "" };
            for gap in [" ", "\n"] {
                let text = format!("{before}11-15 23-19{gap}{sentence}{gap}{rest}");
                let written = format!("1. 11-15 23-19 {{{sentence}}} 2. 8-11 22-17");
                assert_cases(&[(&text, &written, "is kept as text")]);
            }
        }
    }
    assert_cases(&[
        (
            "11-15 23-19 Black could try 9-14 here.",
            "1. 11-15 23-19 {Black could try 9-14 here.}",
            "9-14",
        ),
        ("11-15 24-20 is usual. 23-19 8-11", "1. 11-15 {24-20 is usual.} 23-19 2. 8-11", "24-20"),
        (
            "1. 11-15 23-19 but 22-18 is better 2. 8-11",
            "1. 11-15 23-19 {but 22-18 is better} 2. 8-11",
            "22-18",
        ),
        (
            "[Event \"a\"]\nOpening: 11-15 23-19\n1. 11-15 23-19",
            "{Opening: 11-15 23-19} 1. 11-15 23-19",
            "11-15",
        ),
    ]);
}

#[test]
fn square_brackets_are_read_as_round_ones() {
    for round in [
        "1. 11-15 (best) 23-19",
        "1. 11-15 (1. 9-14 22-18 (22-17)) 23-19",
        "1. 11-15\n(9-14 22-18)\n23-19",
        "1. 11-15 23-19 ( Weaker is 1...22-18 2.15x22 for White ) 2. 8-11",
        "1. 11-15 (Now 23-19 is usual.) 22-17",
        "1. 11-15 (a note\nof two lines with 9-14 in it) 23-19 (+12) 1-0",
        "1. 11-15 23-19\n(22-18 is sharper)\n\n[Event \"next\"]",
        "[Event \"a\"]\n(Here 9-14 is usual)\n1. 11-15",
        "1. 11-15 1-0 (9-14 was better)",
        "1. 11-15 23-19 (Tinsley's 22-18 is best) 2. 9-14",
        "1. 11-15 23-19\n(White's best is 22-18 here)\n2. 9-14",
        "1. 11-15 23-19 (Or \"safe\" 22-18 here) 2. 9-14",
        "1. 11-15 23-19\n(Game 5 went 22-18 15x22)\n9-14",
        "[Black \"Ann\"]\n(Black should play 9-14 here)\n11-15",
        "[FEN \"B:W18:B14\"]\n(14x23 wins)\n\n[FEN \"B:W19:B15\"]\n(15x24)",
        "Club game (opened 9-14 by mistake)\n1. 11-15",
    ] {
        let written = |text: &str| -> String {
            crate::records(text).iter().map(ToString::to_string).collect::<String>()
        };
        let as_square = |text: &str| text.replace('(', "[").replace(')', "]");
        assert_eq!(as_square(&written(&as_square(round))), as_square(&written(round)));
    }
    assert_eq!(
        crate::moves("11-15 [a) 9-14 or b) 10-14] 23-19"),
        "1. 11-15 {a) 9-14 or b) 10-14} 23-19 *"
    );
    let titled = crate::records("1. 11-15 23-19\n\n[Second one]\n1. 9-14");
    assert_eq!(titled[1].heading().collect::<Vec<_>>(), ["[Second one]"]);
}

#[test]
fn moves_between_words_are_played() {
    assert_cases(&[
        ("11-15 good 23-19 best 8-11 fine", "1. 11-15 {good} 23-19 {best} 2. 8-11 {fine}", "good"),
        (
            "11-15 White replied 23-19 at once. 8-11",
            "1. 11-15 {White replied} 23-19 {at once.} 2. 8-11",
            "White",
        ),
        ("11-15 White tries 23-19 and wins.", "1. 11-15 {White tries} 23-19 {and wins.}", "White"),
        (
            "1. 11-15 23-19 best 2. 8-11 Var. 1 24-20",
            "1. 11-15 23-19 {best} 2. 8-11 {Var. 1} 24-20",
            "best",
        ),
        ("11-15 Bold. 23-19 8-11 22-17", "1. 11-15 {Bold.} 23-19 2. 8-11 22-17", "Bold"),
    ]);
    for faulty in ["11-15 forced 23-17", "11-15 23-17 resigns", "1. 11-15 23-17 is bad 2. 8-11"] {
        assert!(games(faulty)[0].is_err(), "{faulty}");
    }
}

#[test]
fn a_result_or_a_star_in_mid_game_does_not_end_it() {
    assert_cases(&[
        (
            "1. 11-15 23-19 He leads 1-0. 2. 8-11 0-1",
            "1. 11-15 23-19 {He leads 1-0.} 2. 8-11",
            "1-0",
        ),
        (
            "1. 11-15 23-19 leads 1-0\nhere 2. 9-14",
            "1. 11-15 23-19 {leads 1-0 here} 2. 9-14",
            "1-0",
        ),
        ("11-15 so it is 1-1, and 23-19", "1. 11-15 {so it is 1-1, and} 23-19", "1-1"),
        ("11-15 * 23-19 *\n8-11 *", "1. 11-15 $7 23-19 $7 2. 8-11", "the *"),
        ("1. 11-15 23-19 * 2. 9-14", "1. 11-15 23-19 $7 2. 9-14", "the *"),
        ("11-15 * forced 23-19", "1. 11-15 {* forced} 23-19", "* forced"),
    ]);
    let result = |text| records(text)[0].result().to_string();
    assert_eq!(result("1. 11-15 White lost 1-0 on time"), "1-0");
    assert_eq!(result("11-15 Black leads 1-0 in the match. *"), "*");
    assert_eq!(result("11-15 Black leads 1-0 here 23-19 0-1"), "0-1");
}

#[test]
fn a_semicolon_begins_a_comment_or_parts_moves() {
    assert_cases(&[
        ("11-15 ; good (I think\n23-19", "1. 11-15 {good (I think} 23-19", "-"),
        ("11-15 ;22-18\n23-19", "1. 11-15 {22-18} 23-19", ";22-18"),
        ("11-15; 22-18 is one answer", "1. 11-15 {22-18 is one answer}", "; 22-18"),
        ("; 9-14 22-18\n11-15", "1. 11-15", "-"),
        ("11-15 ; 22-18 ; 15x22", "1. 11-15 22-18 2. 15x22", "-"),
        ("1. 11-15 22-18 ; 2. 15x22; {so} 25x18;", "1. 11-15 22-18 2. 15x22 {so} 25x18", "-"),
        ("11-15 % 22-18\n23-19", "1. 11-15 % 22-18 23-19", "22-18"),
    ]);
}

#[test]
fn what_contradicts_itself_gets_a_warning() {
    for (text, warning) in [
        ("[FEN \"W:W18:B14\"] 18x9 1-0", "Black has no move left"),
        ("[FEN \"W:W18:B14\"] 18x9 1/2-1/2", "Black has no move left"),
        ("[FEN \"W:W5:BK1\"] 0-1", "White has no move left"),
        ("11-15 1-0\n1/2-1/2", "also ends with \"1/2-1/2\""),
        ("11-15 White wins 1-0", "also ends with \"White wins\""),
        ("[GameType \"21,W,8,8,N1,0\"] 11-15", "White is said to move first"),
        ("Black to play and win\nW:W18:B14", "Black is said to move first"),
        ("[FEN \"B:W18:B14\"] {White to move}", "White is said to move first"),
        ("[SetUp \"1\"] 11-15", "no FEN"),
        ("1-0\n[Event \"a\"] 11-15", "\"1-0\" is kept"),
    ] {
        let warnings =
            records(text)[0].warnings().iter().map(ToString::to_string).collect::<String>();
        assert!(warnings.contains(warning), "{text:?}: {warnings}");
    }
    for sound in
        ["[FEN \"W:W18:B14\"] {White to move} 18x9 0-1 0-1 *", "[GameType \"21,B,8,8,N1,0\"]"]
    {
        assert_eq!(records(sound)[0].warnings(), []);
    }
}
