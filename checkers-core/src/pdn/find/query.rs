use alloc::{string::String, vec::Vec};

use super::phrase::Phrase;
use crate::pdn::{GameResult, Record, tags};
use crate::{Color, Game, Position};

/// Which games are wanted. A game must meet every condition.
///
/// A name or a tag must hold all the words given, as whole words. Their order, case, accents and
/// Unicode form do not matter.
///
/// ```
/// use checkers_core::pdn::{self, Query};
///
/// let text = r#"[Black "Inés Muñoz"] [Date "1954.03.01"] 1. 11-15 1-0
///               [Black "Longley"] 1. 9-14 *"#;
/// let count = |query: Query| pdn::parse(text).flatten().filter(|game| query.matches(game)).count();
/// assert_eq!(count(Query::new().winner("munoz").tag("Date", "1954")), 1);
/// assert_eq!(count(Query::new().player("Long")), 0);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Query {
    conditions: Vec<Condition>,
}

#[derive(Clone, Debug)]
enum Condition {
    Player(Phrase),
    Winner(Phrase),
    Loser(Phrase),
    Tag(String, Phrase),
    Result(GameResult),
    StartsFrom(Position),
    BeginsWith(Game),
    Reaches(Position),
}

impl Query {
    /// Every game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Either player has this name. Ask twice for the games between two players.
    pub fn player(self, name: &str) -> Self {
        self.and(Condition::Player(Phrase::new(name)))
    }

    /// The winner has this name.
    pub fn winner(self, name: &str) -> Self {
        self.and(Condition::Winner(Phrase::new(name)))
    }

    /// The loser has this name.
    pub fn loser(self, name: &str) -> Self {
        self.and(Condition::Loser(Phrase::new(name)))
    }

    /// A tag, such as `Black`, `Event` or `Date`, has these words. Every tag that the record is
    /// written with counts. A `Result` or a `FEN` is compared by what it means.
    pub fn tag(self, name: &str, words: &str) -> Self {
        let name = tags::clean_name(name.trim());
        self.and(match (&*name, words.parse(), words.parse()) {
            ("Result", Ok(result), _) => Condition::Result(result),
            ("FEN", _, Ok(position)) => Condition::StartsFrom(position),
            _ => Condition::Tag(name, Phrase::new(words)),
        })
    }

    /// The game ended so.
    pub fn result(self, result: GameResult) -> Self {
        self.and(Condition::Result(result))
    }

    /// The main line begins as this game does: from its start, with its moves, in their order.
    pub fn begins_with(self, opening: &Game) -> Self {
        self.and(Condition::BeginsWith(opening.clone()))
    }

    /// The main line reaches this position, by any order of moves.
    pub fn reaches(self, position: Position) -> Self {
        self.and(Condition::Reaches(position))
    }

    /// Whether the game is wanted. For a game with a fault, ask about its
    /// [`Error::record`](crate::pdn::Error::record).
    pub fn matches(&self, record: &Record) -> bool {
        self.conditions.iter().all(|condition| condition.holds(record))
    }

    fn and(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        self
    }
}

impl Condition {
    fn holds(&self, record: &Record) -> bool {
        let line = record.main_line();
        let plays = |side, name: &Phrase| {
            let tag = if side == Color::Black { "Black" } else { "White" };
            record.tag(tag).is_some_and(|value| name.is_in(value))
        };
        match (self, record.result()) {
            (Self::Player(name), _) => Color::ALL.into_iter().any(|side| plays(side, name)),
            (Self::Winner(name), GameResult::Won(side)) => plays(side, name),
            (Self::Loser(name), GameResult::Won(side)) => plays(!side, name),
            (Self::Loser(name), GameResult::BothLost) => {
                Color::ALL.into_iter().any(|side| plays(side, name))
            }
            (Self::Winner(_) | Self::Loser(_), _) => false,
            (Self::Tag(name, words), _) => match record.tag(name) {
                Some(value) => words.is_in(value),
                None => (record.derived_tags())
                    .any(|(known, value)| known == name && words.is_in(&value)),
            },
            (Self::Result(wanted), result) => result == *wanted,
            (Self::StartsFrom(position), _) => line.start() == *position,
            (Self::BeginsWith(opening), _) => {
                let played = line.steps().iter().map(|step| (step.before(), step.played()));
                let moves = opening.moves().iter().copied();
                played.take(moves.len()).eq(opening.positions().iter().copied().zip(moves))
            }
            (Self::Reaches(position), _) => line.positions().any(|reached| reached == *position),
        }
    }
}
