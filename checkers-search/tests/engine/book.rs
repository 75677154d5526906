//! The opening book, and when the engine plays from it.

use std::{collections::HashSet, time::Duration};

use checkers_core::{Ballot, Game, Position};
use checkers_search::{Book, Clock, Engine, Limits, Options, Skill, Stop};

use crate::{best, game, options, think};

const EMBEDDED: &[u8] = include_bytes!("../../src/book/book.bin");
const FORMAT_1: &[u8] = include_bytes!("book-1.bin");
const FORMAT_2: &[u8] = include_bytes!("book-2.bin");
const A_MOMENT: Limits = Limits::move_time(Duration::from_millis(1));

fn with_book() -> Options {
    options(Skill::Expert).book(Book::embedded())
}

#[test]
fn the_embedded_book_is_sound_and_covers_every_ballot() {
    let book = Book::from_bytes(EMBEDDED).unwrap();
    assert!(book.positions() >= 100_000 && EMBEDDED.len() <= 2 << 20);
    for ballot in Ballot::all() {
        let lines = book.lines(&ballot.position());
        assert_eq!(lines.len(), ballot.position().count_moves(), "{ballot:?}");
        assert!(think(with_book(), &ballot.game(), A_MOMENT).is_from_book(), "{ballot:?}");
        assert!(lines.is_sorted_by_key(|line| -line.score()));
    }
}

#[test]
fn a_moves_value_is_that_of_the_best_reply_all_along_its_line() {
    let book = Book::embedded();
    for start in Ballot::all().map(Ballot::position) {
        for line in book.lines(&start) {
            let (mut position, mut score) = (start, line.score());
            for pair in line.moves().windows(2) {
                (position, score) = (position.play(pair[0]).unwrap(), -score);
                let reply = &book.lines(&position)[0];
                assert_eq!((reply.moves()[0], reply.score()), (pair[1], score), "{position}");
            }
        }
    }
}

#[test]
fn it_serves_only_experts_play_against_a_time_limit() {
    let is_from_book = |options, limits| think(options, &Game::new(), limits).is_from_book();
    let clock = Limits::clock(Clock::new(Duration::from_millis(30)));
    for limits in [A_MOMENT, clock, A_MOMENT.pondering()] {
        assert!(is_from_book(with_book(), limits), "{limits:?}");
    }
    for limits in [A_MOMENT.analysis(), Limits::depth(3), A_MOMENT.and(Limits::nodes(99))] {
        assert!(!is_from_book(with_book(), limits), "{limits:?}");
    }
    let eleven = "11".parse().unwrap();
    for options in
        [options(Skill::Expert), with_book().skill(Skill::Hard), with_book().strength(eleven)]
    {
        assert!(!is_from_book(options, A_MOMENT));
    }
    let stop = Stop::new();
    stop.stop();
    assert!(
        !Engine::new(with_book())
            .search(&Game::new(), Limits::infinite(), &stop, |_| {})
            .is_from_book()
    );
    assert!(!think(with_book(), &game("B:WK32:BK1,K2", ""), A_MOMENT).is_from_book());
}

#[test]
fn it_searches_for_itself_at_the_edge_of_the_book() {
    let (line, mut game) = (Book::embedded().lines(&Position::START).remove(0), Game::new());
    for (ply, &m) in line.moves().iter().enumerate() {
        let is_from_book = think(with_book(), &game, A_MOMENT).is_from_book();
        assert_eq!(is_from_book, line.moves().len() - ply >= 4, "{ply}");
        game.play(m).unwrap();
    }
}

#[test]
fn only_variety_varies_its_choice() {
    let first_moves = |variety| -> HashSet<_> {
        let choose = |seed| best(with_book().variety(variety).seed(seed), &Game::new(), A_MOMENT);
        (0..60).map(choose).collect()
    };
    assert!(first_moves(false).len() == 1 && first_moves(true).len() > 2);
}

#[test]
fn a_loaded_book_outlasts_being_switched_off() {
    let mut options = Options::default();
    options
        .set("book-file", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/book-1.bin"))
        .unwrap();
    options.set("book", "false").unwrap();
    assert!(options.get_book().is_none());
    options.set("book", "TRUE").unwrap();
    assert_eq!(options.get_book().unwrap().positions(), 220);
}

#[test]
fn format_1_still_opens() {
    let book = Book::from_bytes(FORMAT_1).unwrap();
    let rows = book.lines(&Position::START);
    let rows: Vec<_> =
        rows.iter().map(|l| format!("{} {}", l.notation().next().unwrap(), l.score())).collect();
    assert_eq!(
        rows.join(", "),
        "11-15 +0.01, 9-14 -0.08, 10-14 -0.08, 10-15 -0.09, 11-16 -0.09, 12-16 -0.12, 9-13 -0.16"
    );
}

#[test]
fn format_2_holds_what_format_1_does() {
    let [older, newer] = [FORMAT_1, FORMAT_2].map(|file| Book::from_bytes(file).unwrap());
    assert_eq!((older.positions(), newer.positions()), (220, 220));
    for position in Ballot::all().map(Ballot::position).chain([Position::START]) {
        assert_eq!(older.lines(&position), newer.lines(&position));
    }
}

#[test]
fn every_kind_of_damage_is_refused_by_name() {
    let refusal = |bytes: &[u8]| Book::from_bytes(bytes).unwrap_err().to_string();
    for (file, at) in [FORMAT_1, FORMAT_2].iter().flat_map(|f| (0..f.len()).map(move |at| (f, at)))
    {
        let mut changed = file.to_vec();
        changed[at] ^= 4;
        let cause = match at {
            ..16 => "not an opening book",
            16..20 => "this release cannot read",
            _ => "truncated or corrupt",
        };
        assert!(refusal(&changed).contains(cause), "{at}");
        let cause = if at < 16 { "not an opening book" } else { "truncated or corrupt" };
        assert!(refusal(&file[..at]).contains(cause), "{at}");
    }
    assert!(Book::open(".").unwrap_err().to_string().contains("not an opening book"));
}
