use checkers_core::hub::{self, HubMove, HubPosition, Line};
use checkers_core::{Game, ParseMoveError};
use rand::{SeedableRng, rngs::StdRng};

#[test]
fn whatever_is_written_reads_back() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..50 {
        let mut game = Game::new();
        while let Some(m) = game.position().random_move(&mut rng) {
            let position = HubPosition(game.position());
            assert_eq!(position.to_string().parse(), Ok(position));
            assert_eq!(HubMove(m).to_string().parse(), Ok(HubMove(m)));
            game.play(m).unwrap();
        }
        let line = hub::pos(game.start(), game.moves()).to_string();
        assert_eq!(Line::new(&line).game(), Ok(game));
    }
}

#[test]
fn a_line_is_read_as_people_type_it() {
    let line = Line::new(" go  a = 1 b=“x y” a=2 = c d=\"open end\r\n");
    assert_eq!(line.command(), "go");
    assert_eq!(["a", "b", "d"].map(|key| line.get(key).unwrap()), ["1", "x y", "open end"]);
    assert_eq!((Line::new("").command(), Line::new("=").get("")), ("", None));
    assert_eq!(Line::new("go think").get("think"), Some(""));
}

#[test]
fn a_refusal_names_its_cause() {
    let start = HubPosition(Default::default());
    for (arguments, cause) in [
        (String::new(), "pos needs one of"),
        (format!("pos=W{}", "e".repeat(50)), "this position is for 10x10"),
        (format!("pos=e{}", "e".repeat(32)), "a position begins with the side"),
        (format!("pos=W{}?", "e".repeat(31)), "square 1 holds '?'"),
        (format!("pos=Ww{}", "e".repeat(31)), "the Black man on 32"),
        ("fen=B:W33:B1".to_owned(), "bad FEN: there is no square 33"),
        (format!("pos={start} moves=11x15x22"), "move 1, '11x15x22': no move from 11 to 15"),
        ("start moves=11x15x22".to_owned(), "move 1, '11x15x22': the move ends on 15"),
    ] {
        let error = Line::new(&format!("pos {arguments}")).game().unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
    let long = Line::new(&format!("pos start moves={}", "é".repeat(999))).game().unwrap_err();
    assert!(long.to_string().len() < 200);
    assert_eq!("11".parse::<HubMove>(), Err(ParseMoveError::Syntax));
}
