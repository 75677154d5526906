//! The command `set gamehist`, which tells an engine the moves that the draw rules need.

use std::iter;

use checkers_core::{FenError, Game, PlayTextError};

/// Some plug-ins overflow on a longer command.
const LONGEST_COMMAND: usize = 255;

/// Why a history is not a game.
#[derive(Debug, thiserror::Error)]
pub enum HistoryError {
    /// It does not begin with a position.
    #[error(transparent)]
    Start(#[from] FenError),
    /// A move cannot be played.
    #[error(transparent)]
    Move(#[from] PlayTextError),
}

/// The command for as much of the game's end as fits 255 bytes.
pub fn command(game: &Game) -> String {
    let since = |ply: usize| {
        let played = game.positions().iter().zip(game.moves()).skip(ply);
        let moves = played.map(|(position, &m)| format!(" {}", position.notation(m)));
        iter::once(format!("set gamehist {}", game.positions()[ply])).chain(moves).collect()
    };
    let mut lines = (0..game.positions().len()).map(since);
    lines.find(|line: &String| line.len() <= LONGEST_COMMAND).unwrap_or_default()
}

/// Reads what follows `set gamehist`: a FEN, and moves.
///
/// # Errors
///
/// If they are not a game.
pub fn parse(text: &str) -> Result<Game, HistoryError> {
    let mut words = text.split_whitespace();
    let mut game: Game = words.next().unwrap_or_default().parse()?;
    for word in words {
        game.play_text(word)?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_history_is_cut_from_its_start() {
        let game = parse(&format!("B:WK32:BK1 {}", "1-5 32-28 5-1 28-32 ".repeat(19))).unwrap();
        let line = command(&game);
        assert!((LONGEST_COMMAND - 6..=LONGEST_COMMAND).contains(&line.len()), "{line}");
        let told = parse(line.strip_prefix("set gamehist ").unwrap()).unwrap();
        assert!(game.positions().ends_with(told.positions()));
    }
}
