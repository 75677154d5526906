//! The opening book, and when the engine plays from it.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use checkers_core::{Ballot, Game, Position};
use checkers_search::{Book, Clock, Engine, Limits, Options, Skill, Stop};

use crate::{best, game, options, think};

const EMBEDDED: &[u8] = include_bytes!("../../src/book/book.bin");
const FORMAT_2: &[u8] = include_bytes!("book-2.bin");
const FORMAT_3: &[u8] = include_bytes!("book-3.bin");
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
    let ten = "10".parse().unwrap();
    for options in
        [options(Skill::Expert), with_book().skill(Skill::Hard), with_book().strength(ten)]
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
fn a_move_that_no_search_has_approved_is_searched_and_kept_only_if_it_holds_up() {
    let older = options(Skill::Expert).book(Book::from_bytes(FORMAT_2).unwrap());
    let report = think(older, &Game::new(), A_MOMENT);
    assert!(!report.is_from_book() && report.nodes() > 0);

    // The values put 7-11 level with 8-11, and a search finds it half a man worse.
    let game = game("B:W13,21,23,24,25,26,27,28,30,31,32:B2,3,5,6,7,8,9,10,12,14,15", "");
    let limits = Limits::move_time(Duration::from_secs(2));
    for seed in 0..4 {
        let options = with_book().variety(true).seed(seed).timer(steady_timer);
        assert_ne!(best(options, &game, limits), "7-11");
    }
}

/// A millisecond a reading, which is about every 500 nodes, however busy the machine.
fn steady_timer() -> Duration {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    Duration::from_millis(READINGS.fetch_add(1, Relaxed))
}

#[test]
fn a_tree_is_a_game_whose_lines_are_the_books() {
    let (book, game) = (Book::embedded(), Game::from_opening("White Doctor").unwrap());
    let [narrow, wide] = [0.0, 0.2].map(|margin| book.tree(&game, margin));
    let best = book.lines(&game.position()).remove(0);
    assert_eq!(narrow.to_game().moves(), [game.moves(), best.moves()].concat());
    assert_eq!(wide.to_game(), narrow.to_game());
    let [narrow, text] = [&narrow, &wide].map(ToString::to_string);
    assert!(!narrow.contains('(') && text.contains('(') && text.contains("$7"));
    let read = checkers_core::pdn::parse(text.as_str()).next().unwrap().unwrap();
    assert_eq!((read.to_string(), read.warnings()), (text.clone(), &[][..]));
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
        .set("book-file", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/book-2.bin"))
        .unwrap();
    options.set("book", "false").unwrap();
    assert!(options.get_book().is_none());
    options.set("book", "TRUE").unwrap();
    assert_eq!(options.get_book().unwrap().positions(), 220);
}

#[test]
fn format_2_still_opens() {
    let book = Book::from_bytes(FORMAT_2).unwrap();
    assert!(Ballot::all().all(|ballot| !book.lines(&ballot.position()).is_empty()));
    let rows = book.lines(&Position::START);
    let rows: Vec<_> =
        rows.iter().map(|l| format!("{} {}", l.notation().next().unwrap(), l.score())).collect();
    assert_eq!(
        rows.join(", "),
        "11-15 +0.01, 9-14 -0.08, 10-14 -0.08, 10-15 -0.09, 11-16 -0.09, 12-16 -0.12, 9-13 -0.16"
    );
}

#[test]
fn format_3_still_opens() {
    let book = Book::from_bytes(FORMAT_3).unwrap();
    let best = book.summary(&Game::new()).moves.remove(0);
    let found = (book.positions(), best.first.to_string(), best.score, best.nodes);
    assert_eq!(found, (858, "11-15".to_owned(), 0.1, 256));
}

#[test]
fn every_kind_of_damage_is_refused_by_name() {
    let refusal = |bytes: &[u8]| Book::from_bytes(bytes).unwrap_err().to_string();
    for (file, at) in [FORMAT_2, FORMAT_3].iter().flat_map(|f| (0..f.len()).map(move |at| (f, at)))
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
