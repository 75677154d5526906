//! Which games are wanted.

use anyhow::{Context, Result};
use checkers_core::pdn::{GameResult, Record, Step};
use checkers_core::{Color, Game, Position};

use crate::input;

#[derive(Debug, clap::Args)]
pub struct Criteria {
    /// Either player's name has these words, in any case and order. Twice for both players
    #[arg(long, value_name = "NAME", value_parser = Words::new)]
    player: Vec<Words>,
    /// Black's name has these words
    #[arg(long, value_name = "NAME", value_parser = Words::new)]
    black: Option<Words>,
    /// White's name has these words
    #[arg(long, value_name = "NAME", value_parser = Words::new)]
    white: Option<Words>,
    /// The winner's name has these words
    #[arg(long, value_name = "NAME", value_parser = Words::new)]
    winner: Option<Words>,
    /// The loser's name has these words
    #[arg(long, value_name = "NAME", value_parser = Words::new)]
    loser: Option<Words>,
    /// The event's name has these words
    #[arg(long, value_name = "NAME", value_parser = Words::new)]
    event: Option<Words>,
    /// Any other tag has these words, such as Date=1954
    #[arg(long, value_name = "TAG=TEXT", value_parser = tag)]
    tag: Vec<(String, Words)>,
    /// 1-0 or black, 0-1 or white, 1/2-1/2 or draw, * or unknown
    #[arg(long, value_parser = result)]
    result: Option<GameResult>,
    /// The game begins with these moves, in this order
    #[arg(long, value_name = "MOVES")]
    opening: Option<String>,
    /// The main line reaches this position, by any order of moves
    #[arg(long, visible_alias = "position")]
    fen: Option<String>,
    /// The same for the position after these moves, from the FEN or from the start
    #[arg(long)]
    moves: Option<String>,
}

/// Words to look for, in lower case.
#[derive(Clone, Debug)]
struct Words(Vec<String>);

impl Words {
    fn new(text: &str) -> Result<Self, &'static str> {
        let text = text.to_lowercase();
        let words = text.split(|c: char| c.is_whitespace() || ",.\"“”'’".contains(c));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(String::from).collect();
        if words.is_empty() { Err("expected a word to look for") } else { Ok(Self(words)) }
    }

    fn are_in(&self, value: Option<&str>) -> bool {
        value
            .map(str::to_lowercase)
            .is_some_and(|value| self.0.iter().all(|word| value.contains(word)))
    }
}

fn tag(text: &str) -> Result<(String, Words), &'static str> {
    let (name, value) =
        text.split_once('=').ok_or("expected a tag and its text, such as Date=1954")?;
    Ok((name.trim().into(), Words::new(value)?))
}

/// Whatever a `Result` tag may say, or the winner's colour.
fn result(text: &str) -> Result<GameResult, &'static str> {
    let mut record = Record::from(&Game::new());
    match &*text.trim().to_lowercase() {
        "unknown" => {}
        side @ ("black" | "red" | "white") => record.set_tag("Result", &format!("{side} wins")),
        written => record.set_tag("Result", written),
    }
    let is_known = record.tag("Result").is_none();
    is_known.then(|| record.result()).ok_or("expected 1-0, 0-1, 1/2-1/2, *, black, white or draw")
}

pub struct Filter<'a> {
    criteria: &'a Criteria,
    opening: Option<Game>,
    position: Option<Position>,
}

impl<'a> Filter<'a> {
    pub fn new(criteria: &'a Criteria) -> Result<Self> {
        let Criteria { opening, fen, moves, .. } = criteria;
        let opening = opening.as_deref().map(|moves| input::game(None, Some(moves)));
        let reached =
            fen.as_ref().or(moves.as_ref()).map(|_| input::game(fen.as_deref(), moves.as_deref()));
        let position = reached.transpose()?.map(|game| game.position());
        Ok(Self { criteria, opening: opening.transpose().context("bad --opening")?, position })
    }

    /// The position that the conditions speak of.
    pub fn position(&self) -> Position {
        self.position.or(self.opening.as_ref().map(Game::position)).unwrap_or_default()
    }

    pub fn accepts(&self, record: &Record) -> bool {
        let line = record.main_line();
        let begins_with = |opening: &Game| {
            let played = line.steps().iter().map(|step| (step.before(), step.played()));
            let wanted = opening.positions().iter().copied().zip(opening.moves().iter().copied());
            played.take(opening.moves().len()).eq(wanted)
        };
        self.criteria.result.is_none_or(|result| result == record.result())
            && self.opening.as_ref().is_none_or(begins_with)
            && self.has_tags(record)
            && self.position.is_none_or(|position| arrival(record, &position).is_some())
    }

    fn has_tags(&self, record: &Record) -> bool {
        let Criteria { player, black, white, winner, loser, event, tag, .. } = self.criteria;
        let name = |side| record.tag(if side == Color::Black { "Black" } else { "White" });
        let won = if let GameResult::Won(side) = record.result() { Some(side) } else { None };
        let is_player = |words: &Option<Words>, side: Option<Color>| {
            words.as_ref().is_none_or(|words| words.are_in(side.and_then(name)))
        };
        is_player(black, Some(Color::Black))
            && is_player(white, Some(Color::White))
            && is_player(winner, won)
            && is_player(loser, won.map(|side| !side))
            && player
                .iter()
                .all(|words| Color::ALL.into_iter().any(|side| words.are_in(name(side))))
            && event.as_ref().is_none_or(|words| words.are_in(record.tag("Event")))
            && tag.iter().all(|(name, words)| words.are_in(record.tag(name)))
    }
}

/// If the main line reaches the position, the move that it first played there, if any.
pub fn arrival<'r>(record: &'r Record, position: &Position) -> Option<Option<&'r Step>> {
    let line = record.main_line();
    let next = line.steps().iter().find(|step| step.before() == *position);
    (next.is_some() || line.end() == *position).then_some(next)
}
