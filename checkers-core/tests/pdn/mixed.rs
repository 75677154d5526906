//! Prose, labels and brackets mixed into games: each file is read rightly or gets a message, and no
//! word is lost.

use checkers_core::pdn::Record;
use checkers_core::{Color, Game};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{assert_keeps_words, games};

/// The Old Fourteenth, the Single Corner, the Glasgow, the Cross and the Double Corner.
const GAMES: [&str; 5] = [
    "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 31-26 6-9 13x6 2x9",
    "11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22 12-16 24-20 10-14 28-24 7-10 24-19 8-12 27-24",
    "11-15 23-19 8-11 22-17 11-16 24-20 16x23 27x11 7x16 20x11 3-7 28-24 7x16 24-20 16-19 25-22",
    "11-15 23-18 8-11 27-23 4-8 23-19 10-14 19x10 14x23 26x19 7x14 24-20 6-10 22-17 9-13 30-26",
    "9-14 22-18 5-9 24-19 11-15 18x11 8x24 28x19 4-8 25-22 8-11 22-18 11-16 29-25 7-11 25-22",
];

/// `@` stands for a legal move, and `~` for one that was legal a move before.
const SENTENCES: [&str; 14] = [
    "forced",
    "A quiet move.",
    "First played in 1863.",
    "It won game 12.",
    "The engine gave +12 at depth 21.",
    "As in game #3, on 2024-01-05.",
    "Black leads 1-0 here.",
    "They stood 3-2 after 90 minutes.",
    "Now @ is usual.",
    "Here ~ was better.",
    "~ was better.",
    "Not ~, which loses.",
    "If @ then trouble follows.",
    "Wyllie preferred ~.",
];
const FRAMES: [(&str, &str); 6] =
    [(" ", " "), ("\n", "\n"), (" (", ") "), (" {", "} "), (" {so {", "}} "), (" ; ", "\n")];
const HEADINGS: [&str; 7] = [
    "[Event \"Club\"]\n",
    "[Event “Club”] [Round 2] ",
    "Game 7\n",
    "Game 7: ",
    "Round 7. ",
    "Wyllie v Martins, 1863\n\n",
    "#7\n",
];
const ENDINGS: [&str; 6] = ["", " 1-0", " *", "\n1/2-1/2", " Drawn", " White wins."];

fn add_game(text: &mut String, rng: &mut StdRng) -> Game {
    *text += HEADINGS.choose(rng).unwrap();
    let (mut game, is_numbered) = (Game::new(), rng.random_bool(0.5));
    let moves = GAMES.choose(rng).unwrap().split(' ').take(rng.random_range(2..=16));
    for (ply, written) in moves.enumerate() {
        let before = game.position();
        if is_numbered && before.turn() == Color::Black {
            *text += &format!("{}. ", ply / 2 + 1);
        }
        game.play_text(written).unwrap();
        *text += written;
        if ply > 0 && rng.random_bool(0.15) {
            let [now, earlier] = [game.position(), before]
                .map(|at| at.notation(*at.legal_moves().choose(rng).unwrap()).to_string());
            let sentence = SENTENCES.choose(rng).unwrap().replace('@', &now).replace('~', &earlier);
            let (open, close) = FRAMES.choose(rng).unwrap();
            *text += &format!("{open}{sentence}{close}");
        } else {
            text.push(if rng.random_bool(0.1) { '\n' } else { ' ' });
        }
    }
    *text += ENDINGS.choose(rng).unwrap();
    *text += ["\n", "\n\n"].choose(rng).unwrap();
    game
}

#[test]
fn each_file_is_read_rightly_or_gets_a_message() {
    const FILES: usize = 2000;
    let rng = &mut StdRng::seed_from_u64(20);
    let mut right = 0;
    for _ in 0..FILES {
        let mut text = String::new();
        let played: Vec<_> =
            (0..rng.random_range(1..=3)).map(|_| add_game(&mut text, rng)).collect();
        let read: Result<Vec<Record>, _> = games(&text).into_iter().collect();
        let Ok(read) = read else { continue };
        assert_keeps_words(&text, &read);
        if read.iter().map(Record::to_game).eq(played) {
            right += 1;
        } else {
            assert!(read.iter().any(|game| !game.warnings().is_empty()), "{text}");
        }
    }
    // A message is the last resort.
    assert!(right >= FILES * 99 / 100, "only {right} of {FILES} were read rightly");
}
