//! The options that say which games are wanted.

use anyhow::{Context, Result};
use checkers_core::pdn::{GameResult, Query};
use checkers_core::{Game, Position};

use crate::input;

#[derive(Debug, clap::Args)]
pub struct Criteria {
    /// Either player's name has these whole words, in any order, case or accents. Twice for both
    /// players
    #[arg(long, value_name = "NAME", value_parser = words)]
    player: Vec<String>,
    /// Black's name has these words
    #[arg(long, value_name = "NAME", value_parser = words)]
    black: Option<String>,
    /// White's name has these words
    #[arg(long, value_name = "NAME", value_parser = words)]
    white: Option<String>,
    /// The winner's name has these words
    #[arg(long, value_name = "NAME", value_parser = words)]
    winner: Option<String>,
    /// The loser's name has these words
    #[arg(long, value_name = "NAME", value_parser = words)]
    loser: Option<String>,
    /// The event's name has these words
    #[arg(long, value_name = "NAME", value_parser = words)]
    event: Option<String>,
    /// Any tag has these words, such as Date=1954
    #[arg(long, value_name = "TAG=TEXT", value_parser = tag)]
    tag: Vec<(String, String)>,
    /// 1-0 or black, 0-1 or white, 1/2-1/2 or draw, * or unknown
    #[arg(long)]
    result: Option<GameResult>,
    /// The game begins with these moves, in this order. Or it reaches the opening of this name, or
    /// the ballot of this number, by any order
    #[arg(long, value_name = "MOVES|NAME|NUMBER")]
    opening: Option<String>,
    /// The main line reaches this position, by any order of moves
    #[arg(long)]
    fen: Option<String>,
    /// The same for the position after these moves, from the FEN or from the start
    #[arg(long)]
    moves: Option<String>,
}

fn words(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("expected a word to look for") } else { Ok(text.into()) }
}

fn tag(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) =
        text.split_once('=').ok_or("expected a tag and its text, such as Date=1954")?;
    Ok((words(name)?, words(value)?))
}

impl Criteria {
    /// The query, and the position that it speaks of.
    pub fn query(&self) -> Result<(Query, Position)> {
        let mut query = self.player.iter().fold(Query::new(), |query, name| query.player(name));
        query = self.winner.iter().fold(query, |query, name| query.winner(name));
        query = self.loser.iter().fold(query, |query, name| query.loser(name));
        query = self.result.into_iter().fold(query, Query::result);
        query = self.tag.iter().fold(query, |query, (name, words)| query.tag(name, words));
        for (name, words) in
            [("Black", &self.black), ("White", &self.white), ("Event", &self.event)]
        {
            query = words.iter().fold(query, |query, words| query.tag(name, words));
        }

        let mut position = Position::START;
        if let Some(text) = &self.opening {
            let is_name =
                !text.contains(|c: char| c.is_ascii_digit()) || text.trim().parse::<u128>().is_ok();
            match Game::from_opening(text) {
                Err(_) if !is_name => {
                    let opening = input::game(None, Some(text)).context("bad --opening")?;
                    (query, position) = (query.begins_with(&opening), opening.position());
                }
                named => {
                    position = named.context("bad --opening")?.position();
                    query = query.reaches(position);
                }
            }
        }
        if self.fen.is_some() || self.moves.is_some() {
            position = input::game(self.fen.as_deref(), self.moves.as_deref())?.position();
            query = query.reaches(position);
        }
        Ok((query, position))
    }
}
