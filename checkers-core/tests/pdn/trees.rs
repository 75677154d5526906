//! Random game trees, written and read back.

use checkers_core::pdn::{GameResult, Line, Note, Oddity, Record};
use checkers_core::{Color, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::records;

/// What to do next in a line, whatever its position.
#[derive(Clone, Debug)]
enum Plan {
    Play(Index, &'static str),
    Add(Note),
    Branch(Vec<Plan>),
}

fn positions() -> impl Strategy<Value = Position> + Clone {
    let fens = [
        "B:W21-32:B1-12",
        "W:W21-32:B1-12",
        "B:W14,15,22,23,32:B10,1",
        "B:W6,7,14,15,16,22,23,24:BK2,K10,K11",
        "W:WK1-4:BK29-32",
    ];
    select(fens.map(|fen| fen.parse::<Position>().unwrap()).to_vec())
}

fn plans() -> impl Strategy<Value = Vec<Plan>> {
    let marks = select(vec!["", "", "", "!", "??", "!?", "(?)"]);
    let plan = prop_oneof![
        20 => (any::<Index>(), marks).prop_map(|(index, mark)| Plan::Play(index, mark)),
        3 => r#"([ -z\né高]|1-0| \* |\[A "b"\]){0,12}"#.prop_map(|text| Plan::Add(Note::Comment(text))),
        1 => "([ -~]{0,12}[!-~])?".prop_map(|text| Plan::Add(Note::Remark(text))),
        1 => any::<u16>().prop_map(|number| Plan::Add(Note::Nag(number))),
        1 => positions().prop_map(|position| Plan::Add(Note::Setup(position))),
    ];
    let tree = plan.prop_recursive(4, 40, 6, |inner| {
        prop::collection::vec(inner, 1..8).prop_map(Plan::Branch)
    });
    prop::collection::vec(tree, 0..50)
}

fn build(start: Position, plans: &[Plan]) -> Line {
    let mut line = Line::new(start);
    for plan in plans {
        match plan {
            Plan::Play(index, mark) if line.end().has_move() => {
                line.play(*index.get(&line.end().legal_moves())).unwrap();
                line.steps_mut().last_mut().unwrap().set_mark(mark);
            }
            Plan::Play(..) => {}
            Plan::Add(note) => line.add(note.clone()),
            Plan::Branch(plans) => {
                let from = line.steps().last().map_or(line.end(), |step| step.before());
                let variation = build(from, plans);
                if !variation.steps().is_empty() {
                    line.add(Note::Variation(variation));
                }
            }
        }
    }
    line
}

fn games() -> impl Strategy<Value = Record> {
    let tags = prop::collection::vec(("[A-Z][a-z_]{0,2}", r"([ -~é]{0,12}[a-z\x22\]])?"), 0..4);
    let [black, white] = Color::ALL.map(GameResult::Won);
    let results = vec![black, white, GameResult::Drawn, GameResult::BothLost, GameResult::Unknown];
    (positions(), plans(), tags, select(results)).prop_map(|(start, plans, tags, result)| {
        let mut record = Record::new(build(start, &plans));
        tags.iter().for_each(|(name, value)| record.set_tag(name, value));
        record.set_result(result);
        record
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_is_read_back(games in prop::collection::vec(games(), 1..4)) {
        let text: String = games.iter().map(Record::to_string).collect();
        let read = records(&text);
        // The results are random, so a finished game may have the wrong one.
        let mut oddities = read.iter().flat_map(Record::warnings).map(|warning| warning.oddity());
        let is_of_result = |oddity| matches!(oddity, &Oddity::ImpossibleResult { .. });
        prop_assert!(oddities.all(is_of_result));
        prop_assert_eq!(read, games);
    }
}
