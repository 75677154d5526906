//! Arguments that several commands take.

use std::time::Duration;

use anyhow::{Context, bail};
use checkers_core::{Game, PdnMove, Position};

/// What books and game files put after the last move.
const RESULTS: [&str; 8] = ["1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2", "½-½"];

/// `[FEN] --moves "11-15 23-19"`
#[derive(clap::Args)]
pub struct GameArgs {
    /// The position [default: the start]
    fen: Option<String>,
    /// Moves to play first, such as "11-15 23-19"
    #[arg(long)]
    moves: Option<String>,
}

impl GameArgs {
    pub fn game(&self) -> anyhow::Result<Game> {
        game(self.fen.as_deref(), self.moves.as_deref())
    }
}

/// The game of these moves, from this position or from the start.
pub fn game(fen: Option<&str>, moves: Option<&str>) -> anyhow::Result<Game> {
    if let Some(text) = fen
        && written_moves(text).first().is_some_and(|first| first.parse::<PdnMove>().is_ok())
    {
        bail!("bad FEN: these are moves, which go in quotes after --moves");
    }
    let mut game = Game::from_position(position(fen)?);
    for (ply, text) in written_moves(moves.unwrap_or("")).iter().enumerate() {
        let (side, number) = (game.position().turn(), game.start().move_number(ply));
        game.play_text(text).with_context(|| format!("{side}'s move {number}, {text:.30}"))?;
    }
    Ok(game)
}

/// The moves of a line such as `1. 11-15 23 - 19!, 2.8-11 {a note} 1-0`. Any other word stays among
/// them, so that a mistyped move is refused and not passed over.
fn written_moves(text: &str) -> Vec<String> {
    let mut parts = text.split('{');
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        plain += &part.split_once('}').map_or(format!(" {{{part}"), |(_, rest)| format!(" {rest}"));
    }
    let is_joint = |c: char| "-‐‑–—−xX×:".contains(c);
    let is_gap = |c: char| c.is_whitespace() || ",;!?*\"'“”\u{feff}".contains(c);
    let ends_number = ['.', '…', ')'];
    let is_number = |word: &str| {
        word.strip_suffix(ends_number).is_some_and(|n| n.bytes().all(|b| b.is_ascii_digit()))
    };
    let mut moves: Vec<String> = Vec::new();
    for word in plain.split(is_gap).flat_map(|word| word.split_inclusive(ends_number)) {
        let bare = word.trim_end_matches(['.', '…']);
        match moves.last_mut() {
            Some(last) if last.ends_with(is_joint) || word.starts_with(is_joint) => *last += bare,
            _ if word.is_empty() || is_number(word) => {}
            _ => moves.push(bare.to_owned()),
        }
    }
    moves.pop_if(|last| RESULTS.contains(&last.replace(is_joint, "-").as_str()));
    moves
}

/// The position with this FEN, or the start position if there is none.
fn position(fen: Option<&str>) -> anyhow::Result<Position> {
    fen.map_or(Ok(Position::START), str::parse).context("bad FEN")
}

/// A positive number of seconds, for clap. A decimal comma and a final `s` are accepted.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().trim_end_matches('s').trim_end().replace(',', ".").parse::<f64>().ok();
    let time = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds, such as 0.5")
}

/// A parser of whole numbers from 1 to `most`, for clap.
pub fn count_up_to(most: usize) -> clap::builder::RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}
