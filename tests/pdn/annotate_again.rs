//! Annotating a second time replaces the engine's notes, and nobody else's.

use checkers_core::pdn::{self, Line, Note, Record};
use checkers_core::{Game, Position};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::run;

/// Whatever a person could write that looks like the engine's.
const COMMENTS: [&str; 14] = [
    "0.00",
    "+0.50",
    "-1.25",
    "won for Black",
    "winning for White",
    "This throws away the draw.",
    "This throws away the win.",
    "This throws away a tempo, says my coach.",
    "Mistakes. Black: none. White: none.",
    "Mistakes. There are many in this game.",
    "Best play: 0.00",
    "Best play: see the book",
    "Ça va –\nsur deux lignes",
    "",
];

/// A frozen sample of version 1 of the checksums.
const STORED: &str = r#"[AnalysisEngine "checkers 0.1.0, 2000 nodes a position"]
[AnalysisChecksums "v1:0303 7JytoYm laVEv28 uh870pF zmI07iE"]
[FEN "B:W14:B1"]

1. 1-5? {+0.03} {This throws away the win.} (1. 1-6 14-9 2. 6x13 {won for Black}) 14-10 {+0.03}
{Mistakes. Black: 1 win thrown away, at move 1. White: none.} *"#;

fn annotate(text: &str, nodes: &str, threads: &str) -> String {
    let annotated = run(&["annotate", "-", "--nodes", nodes, "--threads", threads], text);
    assert_eq!(annotated.status, 0, "{}", annotated.err);
    annotated.out
}

fn again(text: &str) -> String {
    annotate(text, "2000", "1")
}

fn read(text: &str) -> Vec<Record> {
    pdn::read(text.as_bytes()).map(Result::unwrap).collect()
}

fn write(records: &[Record]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

fn one_line(text: &str) -> String {
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn random_line(rng: &mut Xoshiro256PlusPlus, start: Position, plies: usize) -> Line {
    let mut game = Game::from(start);
    for _ in 0..plies {
        let Some(m) = game.position().random_move(rng) else { break };
        game.play(m).unwrap();
    }
    Line::from(&game)
}

/// Adds notes and marks to the record. It makes the same choices for the same seed and moves.
fn scribble(record: &mut Record, seed: u64) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let note = |rng: &mut Xoshiro256PlusPlus, position| {
        let comment = Note::Comment(COMMENTS.choose(rng).unwrap().to_string());
        let mut line = random_line(rng, position, 3);
        match rng.random_range(0..4) {
            0 if position.has_move() => line.add(comment),
            1 if position.has_move() => {}
            _ => return comment,
        }
        Note::Variation(line)
    };
    let line = record.main_line_mut();
    for step in line.steps_mut() {
        for _ in 0..rng.random_range(0..3) {
            match note(rng, step.before()) {
                Note::Comment(text) => step.add_comment(text),
                Note::Variation(line) => step.add_variation(line),
                _ => unreachable!(),
            }
        }
        // The same mark typed over the engine's own leaves no trace, so later marks differ.
        let marks = if seed.is_multiple_of(2) { ["?", "??"] } else { ["!", "?!"] };
        if let Some(mark) = marks.get(rng.random_range(0..8)) {
            step.set_mark(mark);
        }
    }
    for _ in 0..if line.steps().is_empty() { 4 } else { 0 } {
        line.add(note(rng, line.start()));
    }
}

fn assert_keeps(annotated: &[Record], original: &[Record]) {
    let groups = |line: &Line| -> Vec<(String, Vec<Note>)> {
        let steps = line.steps().iter().map(|step| (step.mark().into(), step.notes().to_vec()));
        [(String::new(), line.intro().to_vec())].into_iter().chain(steps).collect()
    };
    assert_eq!(annotated.len(), original.len());
    for (annotated, original) in annotated.iter().zip(original) {
        let pairs = groups(annotated.main_line()).into_iter().zip(groups(original.main_line()));
        for ((mark, mut notes), (own_mark, own_notes)) in pairs {
            assert!(own_mark.is_empty() || mark == own_mark, "{original}\n{annotated}");
            for note in own_notes {
                let place = notes.iter().position(|kept| *kept == note);
                notes.remove(place.unwrap_or_else(|| panic!("{note:?}\n{original}\n{annotated}")));
            }
        }
    }
}

#[test]
fn with_any_notes_twice_is_as_once_and_keeps_them_all() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let random_game = |number: u64| {
        let start = random_line(rng, Position::START, 10 * (number as usize % 6)).end();
        let mut record = Record::new(random_line(rng, start, 4 * (number as usize % 5)));
        scribble(&mut record, 2 * number);
        record
    };
    let mut games: Vec<Record> = (0..60).map(random_game).collect();
    let once = annotate(&write(&games), "300", "1");
    assert!(once.matches("?? ").count() > 20, "random play is full of mistakes");
    assert_keeps(&read(&once), &games);
    assert_eq!(annotate(&once, "300", "3"), once);

    // With other limits the verdicts differ, and no trace of the first ones stays.
    assert_eq!(annotate(&once, "1000", "2"), annotate(&write(&games), "1000", "2"));

    // Notes may be added to the annotated file too.
    let mut edited = read(&once);
    for records in [&mut games, &mut edited] {
        records.iter_mut().zip(0..).for_each(|(record, number)| scribble(record, 2 * number + 1));
    }
    let twice = annotate(&write(&edited), "300", "2");
    assert_keeps(&read(&twice), &games);
    assert_eq!(twice.len(), annotate(&write(&games), "300", "2").len());
}

#[test]
fn a_note_of_the_engines_that_was_edited_is_a_persons() {
    let edited = STORED.replacen("+0.03", "+0.04", 1).replace("win.}", "win. Ouch!}");
    let twice = one_line(&again(&again(&edited.replace("14-9", "14-9!"))));
    for kept in ["{+0.04}", "Ouch!}", "(1. 1-6 14-9! 2. 6x13 {won for Black})"] {
        assert!(twice.contains(kept), "{kept} is not in {twice}");
    }
}

#[test]
fn another_programs_tag_and_scores_stay() {
    let text = "[AnalysisEngine \"Other 2\"] 1. 11-15 {+3.21} 23-19 {-3.21} *";
    let twice = again(&again(text));
    assert_eq!(twice, again(text));
    assert!(
        ["\"Other 2\"", "{+3.21}", "{-3.21}"].iter().all(|kept| twice.contains(kept)),
        "{twice}"
    );
}

#[test]
fn notes_with_no_checksums_are_a_persons() {
    let unsigned = STORED.replace("AnalysisChecksums", "Other");
    let twice = again(&again(&unsigned));
    assert_keeps(&read(&twice), &read(&unsigned));
    assert_eq!(twice.matches("{This throws away the win.}").count(), 2, "{twice}");
}

#[test]
fn checksums_of_the_first_format_are_still_understood() {
    // Other programs break the lines anew.
    let stored = STORED.replace("thrown away", "thrown\naway");
    assert_eq!(one_line(&again(&stored)), one_line(&again("[FEN \"B:W14:B1\"] 1. 1-5 14-10 *")));
}
