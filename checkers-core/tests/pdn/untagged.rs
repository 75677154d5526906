//! Games and problems that no tags announce, and tags that are badly closed.

use crate::{assert_keeps_words, games, record, records};

/// Each game as its heading and its number of plies, and all the warnings.
#[track_caller]
fn read(text: &str) -> (String, String) {
    let games = records(text);
    assert_keeps_words(&text.replace("FEN", ""), &games);
    let summaries = games.iter().map(|game| {
        let plies = game.main_line().steps().len().to_string();
        game.heading().chain([&*plies]).collect::<Vec<_>>().join(" / ")
    });
    let warnings = games.iter().flat_map(|game| game.warnings()).map(ToString::to_string);
    (summaries.collect::<Vec<_>>().join(" | "), warnings.collect())
}

/// Each case is a text, its games, and part of its warnings: `-` for none at all.
#[track_caller]
fn assert_cases(cases: &[(&str, &str, &str)]) {
    let is_wrong = |&&(text, games, warning): &&(&str, &str, &str)| {
        let found = read(text);
        found.0 != games
            || if warning == "-" { !found.1.is_empty() } else { !found.1.contains(warning) }
    };
    let wrong: Vec<_> = cases.iter().filter(is_wrong).map(|case| (case.0, read(case.0))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_bare_fen_sets_up_a_position() {
    for fen in [
        "W:W18,K30:B1,10",
        "w:b1,10:w18,k30.",
        "W: W 18, K30 : B 1, 10",
        "W:W18 K30:B1 10",
        "W:W18,30K:B1,10",
        "W:W18,K30:\nB1,\n10",
        "FEN: \"W:W18,K30:B1,10\"",
        "FEN “W:W18,K30:B1,10”]",
        "[W:W18,K30:B1,10]",
        "> `W:W18,K30:B1,10`",
        "Problem 7: W:W18,K30:B1,10",
        "7. W:W18,K30:B1,10",
        "White to play W:W18,K30:B1,10",
        "[Event \"a\"]\nW:W18,K30:B1,10",
        "W:W18,K30:B1,10\n[Event \"a\"]",
        "W:W18,K30:B1,10 White wins",
    ] {
        for moves in ["\n18-14 10x17", " 18-14 10x17", "\n\nSolution: 1. 18-14 10x17"] {
            let end = record(&format!("{fen}{moves}")).main_line().end();
            assert_eq!(end.to_string(), "W:WK30:B1,17", "{fen:?}");
        }
    }
    let error = games("W:W18,33:B1\n11-15").remove(0).unwrap_err();
    assert!(error.to_string().contains("no square 33"), "{error}");
}

#[test]
fn a_bare_fen_begins_a_game() {
    assert_cases(&[
        ("W:W18:B1\nW:W18:B1\n\nW:W19:B1", "0 | 0 | 0", "-"),
        ("11-15 23-19\nW:W18:B1\n18-14\nB:W18:B1 1-5 *\nW:W18:B1", "2 | 1 | 1 | 0", "-"),
        (
            "Problem 1\nW:W18:B1\nProblem 2\nW:W19:B1\n\nHard\nW:W20:B1",
            "Problem 1 / 0 | Problem 2 / 0 | Hard / 0",
            "-",
        ),
        ("1. W:W18:B1\n2. W:W19:B1 19-15\n3) W:W20:B1", "1. / 0 | 2. / 1 | 3) / 0", "-"),
        ("W:W18:B1\n\n[Event \"a\"]\n11-15", "0 | 1", "-"),
        ("[FEN \"W:W18:B1\"]\nW:W19:B1", "0 | 0", "-"),
        ("[FEN \"W:W18:B1\"]\n#2\n[FEN \"W:W19:B1\"]", "0 | #2 / 0", "-"),
        ("W:W18:B1\n\nGame 2\n11-15", "0 | Game 2 / 1", ""),
    ]);
}

#[test]
fn a_label_or_a_heading_begins_a_game() {
    assert_cases(&[
        ("Game 1: 11-15 23-19\nGame 2: 9-14 22-18", "Game 1: / 2 | Game 2: / 2", "-"),
        ("Game 1. 11-15 23-19\nGame 2 - 9-14", "Game 1. / 2 | Game 2 - / 1", "-"),
        ("Game 1\n1. 11-15 23-19\nGame 2\n1. 9-14", "Game 1 / 2 | Game 2 / 1", "-"),
        ("Round 1\n\n11-15 23-19\n\nRound 2\n\n9-14", "Round 1 / 2 | Round 2 / 1", "-"),
        ("11-15 23-19\nAnn v Bob (1994)\n9-14", "2 | Ann v Bob (1994) / 1", "-"),
        ("11-15 23-19\n\nGame 2: Ann 1-0 Bob\n9-14", "2 | Game 2: Ann 1-0 Bob / 1", "1-0"),
        ("11-15 23-19\n-----\n9-14", "2 | ----- / 1", "-"),
        ("11-15 1-0 Game 2: 9-14 0-1", "1 | Game 2: / 1", "-"),
        ("(1) 11-15 23-19\nGame two\n9-14", "(1) / 2 | Game two / 1", "-"),
        ("11-15 23-19\n[Event b]\n9-14", "2 | 1", "-"),
        ("[White to win]\n[FEN \"W:W18:B1\"]", "[White to win] / 0", "-"),
        ("Ann and Bob 11-15 23-19 8-11", "Ann and Bob / 3", "-"),
        ("11-15 Black's best 23-19", "2", "Black's best"),
        (
            "11-15\n\nMy second\n9-14",
            "1 | My second / 1",
            "a new game is taken to begin at \"My second\"",
        ),
        ("11-15 23-19 Drawn\n9-14 22-18", "2 | 2", "a new game"),
        ("11-15 23-19\nThe Old Fourteenth\n9-14 22-18", "4", "the game is taken to go on"),
    ]);
}

#[test]
fn numbering_that_starts_again_begins_a_game() {
    assert_cases(&[
        ("[Event \"a\"]\n1. 11-15 23-19 2. 8-11 22-17\n1. 9-14 22-18", "4 | 2", "-"),
        ("1. 11-15 23-19\n1. 9-14 22-18", "2 | 2", "a new game"),
        ("1. 11-15 23-19 2. 8-11 1. 9-14", "3 | 1", "a new game"),
        ("1. 11-15 23-19 1-0\n2. 9-14 22-18 0-1", "2 | 2", "-"),
        ("11-15 23-19 * 9-14 22-18 *", "2 | 2", "at \"* 9-14"),
        ("1. 11-15 22-18 1. 15x22 25x18 1. 9-14 18x9", "6", "-"),
    ]);
}

#[test]
fn a_title_that_could_be_more_is_named() {
    for (title, part) in [
        ("Opening: 11-15 23-19", "11-15 23-19"),
        ("11-15 games", "11-15"),
        ("Game 1 (9-14 22-18)", "9-14 22-18"),
        ("Game 1: 21-17 9-13", "21-17 9-13"),
        ("Compare W:W18:B1 with this", "W:W18:B1"),
        ("Black men on 1, 2", "1, 2"),
        ("Event \"Club\"]", "Event"),
        ("11 15 23 19", "11 15 23 19"),
        ("Black: Ann", "Black"),
    ] {
        let text = format!("{title}\nFrom the club\n\n[Site \"a\"]\n1. 11-15");
        assert_cases(&[(
            &text,
            &format!("{title} / From the club / 1"),
            &format!("{part:?} is kept"),
        )]);
    }
    assert_cases(&[
        ("1. 11-15 lost 0-1 on time\nOn 9-14\n[Site \"a\"]", "1 | On 9-14 / 0", "9-14"),
        ("11-15 1-0\nBetter was 9-14 22-18 5-9.", "1", "9-14 22-18 5-9"),
        ("Played 2024-01-05 at 10:30\n11-15", "Played 2024-01-05 at 10:30 / 1", "-"),
        (">> [Event \"a\"]\n> >\n> 1. 11-15\n>23-19", "2", "-"),
    ]);
}

#[test]
fn a_badly_closed_tag_swallows_nothing() {
    for first in ["“a b”]", "'a b']", "a b]", "\"a b]", "\"a b\"", "\"a b", "“a b\" ]", "a b"]
    {
        for second in ["\"c\"]", "“c”]", "c]", "\"c\"", "\"c]", "\"c"] {
            let text = format!("[Event {first} [Site {second} 1. 11-15 {{[x]}} 23-19");
            let game = record(&text);
            assert_eq!(
                game.tags().collect::<Vec<_>>(),
                [("Event", "a b"), ("Site", "c")],
                "{text}"
            );
            assert_eq!(game.main_line().steps().len(), 2, "{text}");
            assert_eq!(game.warnings().is_empty(), first.ends_with(']') && second.ends_with(']'));
        }
    }
}
