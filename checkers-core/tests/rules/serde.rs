use std::fmt::Debug;

use checkers_core::{Color, DrawReason, Game, Outcome, Piece, Role, WinReason};
use serde::{Serialize, de::DeserializeOwned};

/// People store these texts, so they never change.
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, text: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), text);
    assert_eq!(serde_json::from_reader::<_, T>(text.as_bytes()).unwrap(), value);
}

fn refusal<T: DeserializeOwned + Debug>(text: &str) -> String {
    serde_json::from_str::<T>(text).unwrap_err().to_string()
}

#[test]
fn values_are_stored_as_people_read_them() {
    assert_stored_as(Color::ALL, r#"["black","white"]"#);
    assert_stored_as(Piece::new(Color::White, Role::King), r#"{"color":"white","role":"king"}"#);
    assert_stored_as(Role::Man, r#""man""#);
    let won = Outcome::Win(Color::Black, WinReason::NoMoves);
    assert_stored_as(won, r#"{"win":["black","no_moves"]}"#);
    assert_stored_as(Outcome::Draw(DrawReason::FortyMoves), r#"{"draw":"forty_moves"}"#);
    assert_stored_as(
        (WinReason::NoPieces, DrawReason::Repetition),
        r#"["no_pieces","repetition"]"#,
    );
    let mut game = Game::from_position(crate::position("B:W14,15,22,23:B10"));
    game.play_text("10x19x26").unwrap();
    assert_stored_as(game, r#"{"start":"B:W14,15,22,23:B10","moves":["10x19x26"]}"#);
}

#[test]
fn an_impossible_value_is_refused() {
    assert!(refusal::<Color>(r#""green""#).contains("`black` or `white`"));
    assert!(refusal::<Piece>(r#"{"color":"black"}"#).contains("role"));
    assert!(refusal::<Outcome>(r#"{"win":["black","repetition"]}"#).contains("no_pieces"));
    let illegal = r#"{"start":"B:W21-32:B1-12","moves":["22-18"]}"#;
    assert!(refusal::<Game>(illegal).starts_with("ply 1, 22-18: the piece on 22"));
}
