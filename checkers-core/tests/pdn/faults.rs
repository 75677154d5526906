//! Bad games, and the limits.

use std::io::{self, Read};

use checkers_core::pdn::{Cause, MAX_GAME_BYTES, MAX_NESTING, MAX_TAGS, Reader};

use crate::{FORK, games, record};

/// The error for a bad game between two good ones, which must both be read.
#[track_caller]
fn fault(bad: &str) -> String {
    let good = "[Event \"good\"]\n1. 11-15 {fine} *\n";
    let [before, error, after] = games(&format!("{good}{bad}\n{good}")).try_into().unwrap();
    assert_eq!([before.unwrap(), after.unwrap()], [record(good), record(good)]);
    error.unwrap_err().to_string()
}

#[test]
fn a_fault_names_its_line_game_move_and_cause() {
    assert_eq!(
        fault("[Event \"bad\"]\n1. 11-15 22-18\n2. 8-11 25-22 3. 9x13 1-0"),
        "line 5: game 2: Black's move 2, 8-11, is illegal: a capture is compulsory: 15x22"
    );
    assert_eq!(
        fault("1. 11-15 23-19 (1... 22-18 2. 15x22 25x19) *"),
        "line 3: game 2: White's move 2, 25x19, is illegal: a capture is compulsory: 25x18 or 26x17"
    );
}

#[test]
fn an_unsettled_capture_names_both_moves() {
    for after in ["", "32-28 2. 1-5", "32-23"] {
        assert_eq!(
            fault(&format!("{FORK} 1. 10x26 {after} *")),
            "line 3: game 2: Black's move 1, 10x26, is ambiguous: it could be 10x17x26 or 10x19x26"
        );
    }
    assert!(fault(&format!("{FORK} 1. 10x26 15-11 2. 1-2")).contains("move 2, 1-2, is illegal"));
}

#[test]
fn a_mistyped_move_is_never_prose() {
    for word in ["23-l9", "z3-19", "2319", "23-190", "23-33", "23-", "f6-e9", "a2-b3", "23"] {
        let message = fault(&format!("[Event \"bad\"] 1. 11-15 {word} *"));
        assert!(message.contains(&format!("{word:?} is not a move")), "{message}");
    }
    assert!(fault("[Event \"chess\"] 1. e4 e5 *").contains("\"e4\" is not a move"));
}

#[test]
fn brackets_must_pair() {
    for (bad, cause) in [
        ("1. 11-15 {oops 23-19 *", "`{` on this line is never closed"),
        ("1. 11-15 (1. 9-14 23-19 *", "`(` on this line is never closed"),
        ("1. 11-15 {a {b}} c} *", "`}` on this line closes nothing"),
        ("1. 11-15 [1. 9-14 23-19 *", "`[` on this line is never closed"),
        ("1. 11-15 ) *", "`)` on this line closes nothing"),
    ] {
        assert_eq!(fault(bad), format!("line 3: game 2: the {cause}"));
    }
    let read = games("1. 11-15 {oops\n[Event \"last\"] 1. 9-14");
    assert!(matches!(read[..], [Err(_), Ok(_)]));
}

#[test]
fn a_bad_fen_names_the_square() {
    assert!(
        fault("[Event \"\"]\n[FEN \"B:W5,33:B1\"] *")
            .starts_with("line 4: game 2: bad FEN: there is no square 33")
    );
}

#[test]
fn another_variant_is_named() {
    for (bad, name) in [
        ("[GameType \"20\"] 1. 32-28 19-23 2-0", "international"),
        ("[GameType \"20\"] 0-2", "international"),
        ("[Event \"\"] 1. 31-27 *", "international"),
        ("[FEN \"W:W31-50:B1-20\"] *", "international"),
        ("[FEN \"W:W34,40,45:B1\"] *", "international"),
        ("[GameType \"25,W,8,8,A0,0\"] 1. c3-d4 *", "Russian"),
        ("[Variant \"Brazilian\"] 1. c3-d4 *", "Brazilian"),
        ("[GameType \"77\"] *", "GameType 77"),
    ] {
        assert!(fault(bad).contains(&format!("this game is {name}")), "{bad}");
    }
    assert!(fault("[GameType \"20\"] 1. 11-15 23-17 *").contains("23-17, is illegal"));
    record("[Variant \"American/English\"] 1. c3-d4");
}

#[test]
fn a_bad_game_keeps_its_moves_and_its_text() {
    let error = games("1. 11-15 23-17 2. 8-11 1-0").remove(0).unwrap_err();
    assert_eq!(error.record().unwrap().main_line().steps().len(), 1);
    let text = error.text().unwrap();
    assert_eq!(text, "[Result \"1-0\"]\n1. 11-15 23-17 2. 8-11 *\n");
    assert_eq!(games(text).remove(0).unwrap_err().text(), Some(text));
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| format!("11-15 {}{} *", "(9-14 ".repeat(depth), ")".repeat(depth));
    record(&nested(MAX_NESTING));
    for bad in [nested(MAX_NESTING + 1), format!("11-15 {}", "(".repeat(100_000))] {
        assert!(fault(&bad).ends_with("nested too deep: the limit is 128"));
    }
}

#[test]
fn size_has_a_limit() {
    let sized = |bytes| format!("[Event \"\"] 11-15 {{{}}} *", "é".repeat(bytes / 2));
    record(&sized(MAX_GAME_BYTES - 100));
    for bytes in [MAX_GAME_BYTES, 3 * MAX_GAME_BYTES] {
        assert_eq!(
            fault(&sized(bytes)),
            "line 3: game 2: the game is too large: the limit is 1 MiB"
        );
    }
    assert!(fault(&format!("{} *", "[A \"\"]".repeat(MAX_TAGS + 1))).contains("too many tags"));
}

/// Any of these would take minutes if some part of the reader went back over the text for each word.
#[test]
fn time_grows_with_the_input_and_no_faster() {
    for unit in [
        "a 9-14 ",
        "9-14 a\n",
        "Game 1: 9-14 1-0 ",
        "a 1-0 a ",
        "{{} ",
        "; a",
        "(a) ",
        "[a] ",
        "[a ",
        "\n[a 9-14 ",
        "[Event a]",
        "[A \"a",
        "W:W1,",
        "\nW:W5:B9",
        "\n\n9-14",
        "Game 1\n",
        "* 23-19 ",
        "1. ",
        "\"",
        "on 1,2 ",
        "a\n",
        "1-",
    ] {
        for start in ["", "11-15 ", "[Event \"\"] ("] {
            assert!(!games(&format!("{start}{}", unit.repeat(150_000 / unit.len()))).is_empty());
        }
    }
}

#[test]
fn a_game_past_the_limit_keeps_its_text() {
    let large = format!("[Event \"\"] 11-15 {{{}}} *\n", "a".repeat(2 * MAX_GAME_BYTES));
    let [error, next] = games(&format!("{large}\n[Event \"next\"]")).try_into().unwrap();
    assert!(error.unwrap_err().text() == Some(&large) && next.is_ok());
}

#[test]
fn an_endless_stream_is_refused() {
    let read: Vec<_> = Reader::new(io::repeat(b'a')).collect();
    assert!(matches!(&read[..], [Err(error)] if error.to_string().ends_with("the limit is 1 GiB")));
}

#[test]
fn what_is_not_pdn_is_said_to_be_so() {
    assert!(
        matches!(games("Dear Ann,\nno games today.")[0], Err(ref e) if matches!(e.cause(), Cause::NoGame))
    );
    let stray = games("11-15\n\n$1W:W18:B1").remove(1).unwrap_err();
    assert!(!stray.cause().is_fatal() && stray.text() == Some("$1W:W18:B1\n*\n"));
    let binary: Vec<_> = Reader::new(io::repeat(0).take(3 << 20)).collect();
    assert!(matches!(&binary[..], [Err(error)] if matches!(error.cause(), Cause::NotText)));
}

#[test]
fn a_failing_stream_ends_with_its_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let read: Vec<_> = Reader::new(b"11-15 *\n[Event \"cut short\"]\n".chain(Broken)).collect();
    assert!(matches!(&read[..], [Err(error)] if error.cause().to_string() == "unplugged"));
}
