use checkers_core::{Bitboard, IllegalMove, Move, ParseMoveError, PdnMove, Position};

use crate::{position, squares};

const START: &str = "B:W21-32:B1-12";
const NINE: &str = "B:W6,7,8,14,15,16,22,23,24:BK1";

fn resolved(fen: &str, text: &str) -> Result<String, String> {
    let m = text.parse::<PdnMove>().unwrap().resolve(&position(fen));
    m.map(|m| position(fen).notation(m).to_string()).map_err(|error| error.to_string())
}

#[test]
fn moves_are_read_in_every_form_and_written_shortest() {
    for (fen, text, written) in [
        (START, "11-15", "11-15"),
        (START, " 11 – 15 ", "11-15"),
        (START, "11x15", "11-15"),
        (START, "c3-d4", "11-15"),
        ("B:W6,14,22,32:B1", "1-26", "1x26"),
        ("B:W6,14,22,32:B1", "1X17×26", "1x26"),
        ("B:W14,15,22,23:B10", "10x19x26", "10x19x26"),
        ("B:W6,7,14,15:BK2", "2x2", "2x2"),
        ("B:W6,7,14,15:BK2", "2x11x18x9x2", "2x2"),
        (NINE, "1x10x19x28", "1x10x19x28"),
    ] {
        assert_eq!(resolved(fen, text).as_deref(), Ok(written), "{text}");
    }
}

#[test]
fn a_refusal_says_why() {
    for (fen, text, why) in [
        ("B:W14,15,22,23:B10", "10x26", "the move is ambiguous: it could be 10x17x26 or 10x19x26"),
        ("B:W18,K29:B14,K1", "1-5", "a capture is compulsory: 14x23"),
        ("B:W6,14,22,32:B1", "1x10", "the jump must go on: 1x10x17x26"),
        ("B:W6,14,22,32:B1", "1x17", "the jump must go on: 1x10x17x26"),
        ("B:W26,27:B22", "22x31x24", "crowning ends the move, on 31"),
        ("B:W26,27:B22", "22x24", "crowning ends the move, on 31"),
        ("B:W10,32:B15", "15-11", "men do not move backwards"),
        ("B:W10,32:B15", "15x6", "men do not move backwards"),
        ("W:W5:BK1", "5-1", "the game is over: White has no move"),
        (START, "22-18", "the piece on 22 is not Black's, and Black is to move"),
        (START, "15-18", "there is no piece on 15"),
        (START, "1-5", "square 5 is occupied"),
        (START, "11-18", "there is no enemy piece to jump on 15"),
        (START, "11-19", "no step or jump leads from 11 to 19"),
        (START, "11-15-18", "the move ends on 15"),
    ] {
        assert_eq!(resolved(fen, text), Err(why.to_owned()), "{text}");
    }
}

#[test]
fn a_blocked_piece_and_a_forged_capture_are_refused() {
    let [one, from, to] = squares(&[1, 11, 15])[..] else { unreachable!() };
    assert_eq!(Position::START.follow(&[one]), Err(IllegalMove::Blocked(one)));
    let forged = Move::new(from, to, Bitboard::from_numbers(&[21]));
    assert_eq!(Position::START.play(forged), Err(IllegalMove::WrongCaptures(from, to)));
}

#[test]
fn bad_syntax_is_its_own_error() {
    for text in ["", "11", "11-", "-15", "11--15", "eleven-15"] {
        assert_eq!(text.parse::<PdnMove>(), Err(ParseMoveError::Syntax), "{text}");
    }
    assert!(matches!("11-33".parse::<PdnMove>(), Err(ParseMoveError::Square(_))));
    assert_eq!(["1"; 11].join("x").parse::<PdnMove>(), Err(ParseMoveError::TooLong));
}
