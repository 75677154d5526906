//! What the standard asks of writers.

use checkers_core::pdn::{Line, Note, Record};
use checkers_core::{Game, Position};

use crate::{moves, record, records};

#[test]
fn a_game_is_written_whole_and_clean() {
    let text = "% Problems\n[Event \"A \\\"shot\\\"\"] [Result \"0-1\"] [setup \"1\"] \
        [FEN \"W:W27,19,K3:B12,7.\"] {White to play} 3-10! $1 {forced} 12-16 \n% aside\n\
        (12-16 (12-16?) {deep} 19-12) 19x12 0-1";
    assert_eq!(
        record(text).to_string(),
        "% Problems\n[Event \"A \\\"shot\\\"\"]\n[Result \"0-1\"]\n[GameType \"21\"]\n\
        [SetUp \"1\"]\n[FEN \"W:WK3,19,27:B7,12\"]\n\n\
        {White to play} 1... 3x10! $1 {forced} 2. 12-16\n% aside\n\
        (2. 12-16 (2. 12-16?) {deep} 19x12) 19x12 *\n"
    );
}

#[test]
fn the_start_has_no_fen_and_a_comment_repeats_no_number() {
    let text = "[SetUp \"1\"] [FEN \"B:W21-32:B1-12\"] 1. 11-15 {a} 1... 23-19 (1... 22-18)";
    assert_eq!(
        record(text).to_string(),
        "[Result \"*\"]\n[GameType \"21\"]\n\n1. 11-15 {a} 23-19 (1... 22-18) *\n"
    );
}

#[test]
fn lines_fit_eighty_columns() {
    let text = format!("[FEN \"B:WK32:BK1\"] {}", "1-5 32-28 {so} 5-1 28-32 ".repeat(20));
    let widest = record(&text).to_string().lines().map(str::len).max();
    assert!(matches!(widest, Some(70..=80)), "{widest:?}");
}

#[test]
fn a_finished_game_has_its_result() {
    let mut game = Game::from_position("W:W18:B14".parse().unwrap());
    game.play_text("18x9").unwrap();
    let written = Record::from(&game).to_string();
    assert!(written.starts_with("[Result \"0-1\"]"));
    assert_eq!(record(&written).to_game(), game);
}

#[test]
fn users_text_stays_text() {
    let mut line = Line::new(Position::START);
    line.add(Note::Comment("} 1. 9-14 * [Event \"x\"] {".into()));
    line.add(Note::Remark("a\n1. 9-14".into()));
    line.add(Note::Variation(Line::new(Position::START)));
    let mut game = Record::new(line);
    game.set_tag("black", "x\"]\n[FEN \"W:W5:B9");
    game.set_tag("2 words\"", "ends in \\");
    game.set_tag("FEN", "W:W5:B9");

    let [read] = records(&game.to_string()).try_into().unwrap();
    assert_eq!(read.to_game(), Game::new());
    assert_eq!(
        read.tags().collect::<Vec<_>>(),
        [("Black", "x\"] [FEN \"W:W5:B9"), ("X2_words_", "ends in \\ ")]
    );
    assert_eq!(moves(&game.to_string()), "{) 1. 9-14 * [Event \"x\"] (} %a %1. 9-14 ({}) *");
}

#[test]
fn a_count_of_quiet_plies_is_read_and_written() {
    for text in ["[FEN \"B:WK32:BK1:H79:F50\"] 1-5", "B:WK32:BK1:H79\n1-5"] {
        let record = crate::record(text);
        assert!(record.to_string().contains("[FEN \"B:WK32:BK1:H79\"]"), "{record}");
        assert_eq!(record.to_game().quiet_plies(), 80);
        assert_eq!(Record::from(&record.to_game()).main_line(), record.main_line());
    }
    let later = "11-15 /FEN \"B:WK32:BK1:H79\"/ 1-5";
    assert!(
        crate::warnings(later)[0].contains("quiet plies") && crate::moves(later).contains(":H79")
    );
}
