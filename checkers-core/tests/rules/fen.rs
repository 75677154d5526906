use checkers_core::{Position, Setup};

#[test]
fn fen_is_read_as_people_write_it() {
    let start = Position::START.to_string();
    for (text, clean) in [
        ("B:W21-32:B1-12", start.as_str()),
        ("\u{feff}B:W21–32:B1 - 12\r\n", &start),
        ("W:WK1-3:B20", "W:WK1,K2,K3:B20"),
        ("B:B1,2:W32", "B:W32:B1,2"),
        ("W:W31,27,19:B17,12,5.", "W:W19,27,31:B5,12,17"),
        (" b : w21, k22 : b1 ", "B:W21,K22:B1"),
        ("B:W21 K 22,:B01", "B:W21,K22:B1"),
        ("\"B:W21:B1\"", "B:W21:B1"),
        ("“B:W21:B1”", "B:W21:B1"),
        ("[FEN \"B:W21:B1.\"]", "B:W21:B1"),
        ("fen: B:W21:B1", "B:W21:B1"),
        ("W:W:B23", "W:W:B23"),
        ("B:W21:B1:H0:F1", "B:W21:B1"),
        ("B:WKd4:Bc3", "B:WK15:B11"),
    ] {
        assert_eq!(text.parse::<Position>().map(|p| p.to_string()).as_deref(), Ok(clean), "{text}");
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (text, cause) in [
        ("B:W5,33:B5", "no square 33"),
        ("B:W0:B5", "no square 0"),
        ("B:W300:B5", "no square 300"),
        ("B:W5:B5", "square 5 is taken twice"),
        ("B:W1:B9", "White man on 1 stands on its crowning row"),
        ("B:W20-32:B1", "White has 13 pieces"),
        ("B:W32-21:B1", "32-21 runs backwards"),
        ("B:W21", "Black's pieces is missing"),
        ("B:W21:W22:B1", "White's pieces are listed twice"),
        ("B:W21;22:B1", "';'"),
        ("B:W21:X1", "'X'"),
        ("B:WK:B1", "expected a square"),
        ("W21:B1", "side to move"),
        ("", "side to move"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_setup_holds_what_a_position_refuses() {
    assert_eq!("B:W1:B9".parse::<Setup>().unwrap().to_string(), "B:W1:B9");
}
