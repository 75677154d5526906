//! Arguments that several commands take.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::{Context, ensure};
use checkers_core::{Game, Setup};

// `[FEN] --moves "11-15 23-19"`. A doc comment would become the command's help.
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

    /// The file of problems, if one is given in place of a position.
    #[cfg(feature = "pdn")]
    pub fn file(&self) -> anyhow::Result<Option<&std::path::Path>> {
        let is_file = |text: &&str| {
            *text == "-"
                || text.to_lowercase().ends_with(".pdn")
                || std::path::Path::new(text).exists()
        };
        let file = self.fen.as_deref().filter(is_file).map(std::path::Path::new);
        ensure!(file.is_none() || self.moves.is_none(), "--moves needs a position, and not a file");
        Ok(file)
    }
}

/// The help of a position's argument, where a [file](GameArgs::file) may stand for it.
pub fn or_file(fen: clap::Arg) -> clap::Arg {
    if cfg!(feature = "pdn") {
        let help =
            "The position, or a PDN file of problems (- is standard input) [default: the start]";
        return fen.value_name("FEN|FILE").help(help);
    }
    fen
}

/// The game of these moves, from this position or from the start.
pub fn game(fen: Option<&str>, moves: Option<&str>) -> anyhow::Result<Game> {
    let is_moves = |text: &str| {
        let mut game = Game::new();
        text.trim_start().starts_with(|c: char| c.is_ascii_digit())
            || game.play_moves(text).is_ok() && !game.moves().is_empty()
    };
    ensure!(
        !fen.is_some_and(is_moves),
        "bad FEN: these are moves, which go in quotes after --moves"
    );
    let mut game = fen.map_or(Ok(Game::new()), start)?;
    game.play_moves(moves.unwrap_or_default())?;
    Ok(game)
}

/// The game that starts from this FEN.
pub fn start(fen: &str) -> anyhow::Result<Game> {
    let game = fen.parse().context("bad FEN")?;
    for square in fen.parse::<Setup>()?.crown_men_on_last_rows() {
        writeln!(
            io::stderr(),
            "warning: the man on {square} is on its crowning row, so it is a king"
        )?;
    }
    Ok(game)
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
