//! Files as they really are.

use checkers_core::Color;
use checkers_core::pdn::{GameResult, Note};

use crate::{FORK, moves, record, records, warnings};

#[test]
fn every_spelling_of_a_game_reads_alike() {
    for text in [
        "1. 11-15 22-18 2. 15x22 25x18 *",
        "11-15 22-18 15x22 25x18",
        "11-15, 22-18, 15-22, 25-18.",
        "11-15; 22-18; 15x22; 25x18",
        "1.11-15 22-18 2.15x22 25x18",
        "7. 11x15 22x18 7. 15-22 99. 25-18",
        "1... 11-15 2. 22-18 15x22 3. 25x18",
        "1. 11-15 1. ... 22-18 2.\n15x22 2… 25x18",
        "1. 11-15 22-18 2\n. 15x22 25x18",
        "1. 11-15 22-18 1 2. 15x22 25x18 3.",
        "1 11-15 22-18 2 15x22 25x18",
        "1) 11-15 22-18 2) 15x22 25x18",
        "1.) 11-15 22-18 2.) 15x22 25x18",
        "1. 11-15 22-18\n2 - 15x22 25x18",
        "1. 11-15 22-18\n2- 15x22 25x18",
        "1: 11-15 22-18 2: 15x22 25x18",
        "1. 11 - 15 22- 18 2. 15 x 22 25x\n18",
        "1. 11–15\u{a0}22—18\t2. 15×22 25X18",
        "1. c3-d4 f6-e5 2. d4xf6 g7:e5",
        "1. C3D4 f6e5 2. d4f6 g7e5",
        "1. 11-15 22-18 2. 15x22 25x18*",
        "1. 11-15 22-18 2. 15x22 25x18 1-0 *",
    ] {
        assert_eq!(moves(text), "1. 11-15 22-18 2. 15x22 25x18 *", "{text:?}");
        assert_eq!(warnings(text), [""; 0], "{text:?}");
    }
    assert_eq!(moves("01. 09-14"), "1. 9-14 *");
}

#[test]
fn a_capture_is_read_by_its_ends_its_path_or_its_hops() {
    for capture in
        ["1x26", "1-26", "1x10x17x26", "1x17x26", "1x10 10x17 17x26", "1-10, 2. 10-17 3. 17-26"]
    {
        let text = format!("[FEN \"B:W6,14,22,32:B1\"] 1. {capture} 32-27");
        assert_eq!(moves(&text), "1. 1x26 32-27 *", "{capture}");
    }
    let text = "[FEN \"B:W6,14,22,32:B1\"] 1x10 {one} 10x26! {all} 32-27";
    assert_eq!(moves(text), "1. 1x26! {one} {all} 32-27 *");
}

#[test]
fn later_moves_settle_a_short_capture() {
    for (after, whole) in [
        ("15-11", "10x17x26"),
        ("14-9", "10x19x26"),
        ("32-28 {no help} (1... 32-27) 2. 1-5 22-18", "10x19x26"),
    ] {
        let written = moves(&format!("{FORK} 1. 10x26 {after}"));
        assert_eq!(written, format!("1. {whole} {after} *"));
    }
    assert_eq!(moves(&format!("{FORK} 1. 10x19 19x26")), "1. 10x19x26 *");
}

#[test]
fn a_king_may_jump_in_a_ring() {
    let text = "[FEN \"B:W14,15,22,23,32:BK10\"] 1. 10x10 32-28";
    assert_eq!(record(text).main_line().end().to_string(), "B:W28:BK10");
}

#[test]
fn results_come_from_the_tag_or_the_end() {
    let [black, white] = Color::ALL.map(GameResult::Won);
    for (written, result) in [
        ("1-0", black),
        ("1 – 0", black),
        ("2-0", black),
        ("0-1", white),
        ("0-2", white),
        ("1/2-1/2", GameResult::Drawn),
        ("½-½", GameResult::Drawn),
        ("0.5-0.5", GameResult::Drawn),
        ("1/2", GameResult::Drawn),
        ("1-1", GameResult::Drawn),
        ("0-0", GameResult::BothLost),
        ("*", GameResult::Unknown),
    ] {
        for text in [
            format!("1. 11-15 {written}"),
            format!("[Result \"{written}\"] 1. 11-15"),
            format!("[Result \"*\"] 1. 11-15 {written}"),
            format!("[Result \"{written}\"] 1. 11-15 *"),
        ] {
            assert_eq!((record(&text).result(), &*moves(&text)), (result, "1. 11-15 *"), "{text}");
        }
    }
    assert_eq!(black.to_string(), "1-0");
}

#[test]
fn an_odd_result_is_not_lost() {
    let both = "[Result \"1-0\"] 1. 11-15 0-1";
    assert_eq!(record(both).result(), GameResult::Won(Color::Black));
    assert_eq!((moves(both), warnings(both).len()), ("1. 11-15 {0-1} *".into(), 1));
    assert_eq!(record("[Result \"1+ - 1-\"] 1. 11-15 *").tag("Result"), Some("1+ - 1-"));
    assert_eq!(moves("1. 11-15 (1. 9-14 1-0) 23-19"), "1. 11-15 (1. 9-14 {1-0}) 23-19 *");
}

#[test]
fn a_pydraughts_tournament_is_english_with_white_named_first() {
    let text = "[ResultType \"International\"]\n[GameType \"20\"]\n[Result \"2-0\"]\n\
        [FEN \"B:W21-32:B1-12\"]\n\n1... 11-15 2. 22-18 2-0";
    assert_eq!(
        record(text).to_string(),
        "[ResultType \"Default\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n\n1. 11-15 22-18 *\n"
    );
    assert!(warnings(text)[0].starts_with("line 2: GameType 20"));
}

#[test]
fn a_man_on_its_crowning_row_is_a_king() {
    let text = "[Setup \"1\"]\n[FEN \"W:W1,18:B30,2.\"] 1. 1-5";
    assert_eq!(record(text).main_line().start().to_string(), "W:WK1,18:B2,K30");
    assert!(warnings(text)[0].starts_with("line 2: the man on 30"));
}

#[test]
fn a_game_goes_on_past_a_draw() {
    let text = format!("[FEN \"B:WK32:BK1\"] {}", "1-5 32-28 5-1 28-32 ".repeat(30));
    let game = record(&text).to_game();
    assert_eq!(game.moves().len(), 120);
    assert_eq!(record(&text).main_line().positions().collect::<Vec<_>>(), game.positions());
}

#[test]
fn comments_may_hold_anything() {
    let comment = "1-0 * 0-1 ( % \"\n\n[Event \"not a game\"]\n1. 9-14 ";
    let game = record(&format!("1. 11-15 {{{comment}}} 23-19"));
    assert_eq!(game.main_line().steps().len(), 2);
    assert_eq!(game.main_line().steps()[0].notes(), [Note::Comment(comment.into())]);
}

#[test]
fn prose_becomes_a_comment() {
    let text = "1. 11-15Redoverstepped. 23-19 lost in 48 moves, sadly [White resigns] 1-0";
    assert_eq!(
        moves(text),
        "1. 11-15 {Redoverstepped.} 23-19 {lost in 48 moves, sadly} {White resigns} *"
    );
    assert_eq!(warnings(text).len(), 1);
    let before = "1. 11-15 Whitetries23-19 resigns.0-1";
    assert_eq!(moves(before), "1. 11-15 {Whitetries} 23-19 {resigns.} *");
    assert_eq!(record(before).result(), GameResult::Won(Color::White));
}

#[test]
fn marks_stick_to_their_move() {
    assert_eq!(
        moves("1. 11-15 !? 23-19(?) 2. 8-11* 22-17! ! $14"),
        "1. 11-15!? 23-19(?) 2. 8-11 $7 22-17!! $14 *"
    );
}

#[test]
fn a_title_is_no_game() {
    for title in [
        "My games",
        "1994 World Championship",
        "1. Openings",
        "11-15 openings (part 2)",
        "Old Fourteenth: 11-15 23-19, won 1-0",
        "*** 2024-01-05 ***",
        "2024-01-05",
        "[Collected games]",
        "(c) The club",
    ] {
        for game in ["[Event \"a\"]\n1. 11-15 *", "1. 11-15 *"] {
            let titled = record(&format!("{title}\n\n{game}"));
            assert_eq!(titled.heading().collect::<Vec<_>>(), [title]);
            assert_eq!(titled.to_string(), format!("% {title}\n{}", record(game)));
        }
    }
    assert_eq!(moves("Game 3: 1. 11-15 23-19 2. 8-11"), "1. 11-15 23-19 2. 8-11 *");
}

#[test]
fn tags_are_read_kindly() {
    for (tag, value) in [
        (r#"[Event "a \"b\" c"]"#, r#"a "b" c"#),
        (r#"[Event "a "b" c"]"#, r#"a "b" c"#),
        (r#"[Event "[a] {b} 1-0 C:\games"]"#, r"[a] {b} 1-0 C:\games"),
        (r#"[ event"a" ]"#, "a"),
        ("[Event “a b”]", "a b"),
        ("[Event a b]", "a b"),
        (r#"[Event "a""#, "a"),
        (r#"[Event "a"] [Event "a"] [Event ""]"#, "a"),
    ] {
        let game = record(&format!("{tag}\n1. 11-15"));
        assert_eq!(game.tags().collect::<Vec<_>>(), [("Event", value)], "{tag}");
        assert_eq!(game.main_line().steps().len(), 1);
    }
    let players = record("[P1 \"first\"] [P2 \"second\"]");
    assert_eq!(players.tags().collect::<Vec<_>>(), [("Black", "first"), ("White", "second")]);
}

#[test]
fn a_repeated_tag_begins_no_game() {
    let text = "[Event \"a\"]\n[FEN \"B:W21:B1\"]\n[Event \"b\"]\n[FEN \"B:W21:B1\"]\n1. 1-5";
    assert_eq!(record(text).tag("Event"), Some("b"));
    assert_eq!(moves(text), "{Event: a} 1. 1-5 *");
    record("[Event \"a\"]\n\n[Site \"b\"]\n\n[Event \"a\"]\n\n1. 11-15");
}

#[test]
fn games_are_told_apart() {
    let plies = |text: &str| -> Vec<usize> {
        records(text).iter().map(|game| game.main_line().steps().len()).collect()
    };
    assert_eq!(plies("[Event \"a\"] 11-15 0-1[Event \"b\"] 9-14 22-18"), [1, 2]);
    assert_eq!(plies("[Event \"a\"] 11-15\n[Event \"b\"] 9-14 22-18"), [1, 2]);
    assert_eq!(plies("11-15 * 9-14 22-18 1-0 10-14"), [1, 2, 1]);
    assert_eq!(plies("1. 11-15* 1. 9-14 22-18\n\n1. 10-14"), [1, 2, 1]);
    assert_eq!(plies("[Event \"a\"]\n\n[Event \"b\"]\n\n[Event \"c\"] 11-15"), [0, 0, 1]);
    assert_eq!(plies(" \n\n"), [0; 0]);
}

#[test]
fn problems_need_neither_moves_nor_results() {
    for between in ["\n", "\n\n", "\n*\n", "\n0-1\n\n", "\n{White wins}\n"] {
        let problem = |n| format!("[Event \"{n}\"]\n[Setup \"1\"]\n[FEN \"W:W2{n}:B1\"]");
        let read = records(&[1, 2, 3].map(problem).join(between));
        let found: Vec<_> = read
            .iter()
            .map(|game| format!("{} {}", game.tag("Event").unwrap(), game.main_line().start()))
            .collect();
        assert_eq!(found, ["1 W:W21:B1", "2 W:W22:B1", "3 W:W23:B1"], "{between:?}");
    }
}

#[test]
fn text_between_games_stays_with_its_game() {
    let read =
        records("11-15 1-0 {resigned}\n{late}\n\nRound two\n% note\n[Event \"b\"] 9-14 *\nThe end");
    let comments = |game: usize| read[game].main_line().steps()[0].comments().collect::<Vec<_>>();
    assert_eq!(comments(0), ["resigned", "late"]);
    assert_eq!(read[1].heading().collect::<Vec<_>>(), ["Round two", "note"]);
    assert_eq!(comments(1), ["The end"]);
}

#[test]
fn a_line_may_jump_to_another_position() {
    let text = "1. 11-15 /FEN \"B:W21:B1\"/ {anew} 1. 1-5 21-17 *";
    assert_eq!(moves(text), text);
    assert_eq!(record(text).to_game().start().to_string(), "B:W21:B1");
    assert_eq!(record("11-15 /FEN \"B::\"/ 15-19").main_line().steps().len(), 2);
}

#[test]
fn a_bare_line_of_moves_is_played_whole_or_not_at_all() {
    let start: checkers_core::Game = "B:W14,15,22,23,32:B10,1".parse().unwrap();
    let mut game = start.clone();
    for (text, word) in [
        ("10x26", "10x26"),
        ("10x17x26 best 32-28", "best"),
        ("10x17x26 1-0 32-28", "1-0"),
        ("10x17x26 [32-27] 32-28", "[32-27]"),
        ("10x17x26 % 32-28", "%"),
    ] {
        assert_eq!(game.play_moves(text).unwrap_err().text, word);
        assert_eq!(game, start);
    }
    game.play_moves("10x17 17x26 ; 32-28").unwrap();
    assert_eq!(game.position().to_string(), "B:W15,23,28:B1,26");
}
