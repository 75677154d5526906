//! The two games of an opening.

use std::fmt;

use checkers_core::{Color, Game, IllegalMove, Move, Outcome, pdn::GameResult};

/// One side of a match. The [module's example](super) has one.
pub trait Player {
    /// Why it could not go on, which loses it the game.
    type Error;

    /// Gets ready for a game, also after one that it failed in.
    ///
    /// # Errors
    ///
    /// If it cannot play.
    fn new_game(&mut self) -> Result<(), Self::Error>;

    /// Its move in a game that is not over.
    ///
    /// # Errors
    ///
    /// If it cannot give one.
    fn choose(&mut self, game: &Game) -> Result<Move, Self::Error>;

    /// The result that it would settle for now. A game ends when both players name the same.
    #[doc(alias = "adjudication")]
    fn agrees_to(&self, _game: &Game) -> Option<GameResult> {
        None
    }
}

/// Why a game of a match ended. It displays as a sentence, with no full stop.
///
/// ```
/// use checkers_core::Color;
/// use checkers_search::matches::Ending;
///
/// let ending = Ending::Failure(Color::White, "it crashed");
/// assert_eq!(ending.to_string(), "White forfeits: it crashed");
/// assert_eq!(ending.forfeiter(), Some(Color::White));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending<E> {
    /// The rules ended it.
    Rules(Outcome),
    /// Both players [agreed](Player::agrees_to) on this result.
    Agreement(GameResult),
    /// This side chose a move that is not legal.
    IllegalMove(Color, Move, IllegalMove),
    /// This side could not go on.
    Failure(Color, E),
}

impl<E> Ending<E> {
    /// The side that lost by its own fault, and not over the board.
    pub const fn forfeiter(&self) -> Option<Color> {
        match *self {
            Self::IllegalMove(side, ..) | Self::Failure(side, _) => Some(side),
            Self::Rules(_) | Self::Agreement(_) => None,
        }
    }
}

impl<E: fmt::Display> fmt::Display for Ending<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(outcome) => outcome.fmt(f),
            Self::Agreement(result) => write!(f, "The players agree on {result}"),
            Self::IllegalMove(side, m, why) => {
                write!(f, "{side} forfeits: it played the illegal move {m:?} ({why})")
            }
            Self::Failure(side, cause) => write!(f, "{side} forfeits: {cause}"),
        }
    }
}

/// A game of a match. See the [module's example](super).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played<E> {
    game: Game,
    ending: Ending<E>,
}

impl<E> Played<E> {
    /// The opening's moves, and the players'.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Why it ended.
    pub const fn ending(&self) -> &Ending<E> {
        &self.ending
    }

    /// Who won, or that it was drawn.
    pub fn result(&self) -> GameResult {
        match self.ending {
            Ending::Rules(outcome) => outcome.winner().map_or(GameResult::Drawn, GameResult::Won),
            Ending::Agreement(result) => result,
            Ending::IllegalMove(side, ..) | Ending::Failure(side, _) => GameResult::Won(!side),
        }
    }
}

/// An opening played once with either colour, which cancels its bias. See the
/// [module's example](super).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair<E>([Played<E>; 2]);

impl<E> Pair<E> {
    /// Plays both games on from the end of `opening`.
    pub fn play<P: Player<Error = E>>(opening: &Game, first: &mut P, second: &mut P) -> Self {
        let play = |players: [&mut P; 2]| {
            let mut game = opening.clone();
            let ending = play_out(&mut game, players);
            Played { game, ending }
        };
        Self([play([first, second]), play([second, first])])
    }

    /// The game in which the first player had Black, then the one in which it had White.
    pub const fn games(&self) -> &[Played<E>; 2] {
        &self.0
    }

    /// The first player's half points from each game: 0 for a loss, 1 for a draw, 2 for a win.
    pub fn half_points(&self) -> [u8; 2] {
        Color::ALL.map(|first| match self.0[first as usize].result() {
            GameResult::Won(winner) => 2 * u8::from(winner == first),
            _ => 1,
        })
    }
}

fn play_out<P: Player>(game: &mut Game, players: [&mut P; 2]) -> Ending<P::Error> {
    for side in Color::ALL {
        if let Err(cause) = players[side as usize].new_game() {
            return Ending::Failure(side, cause);
        }
    }
    loop {
        if let Some(outcome) = game.outcome() {
            return Ending::Rules(outcome);
        }
        if let Some(result) = players[0].agrees_to(game)
            && players[1].agrees_to(game) == Some(result)
        {
            return Ending::Agreement(result);
        }
        let side = game.position().turn();
        match players[side as usize].choose(game).map(|m| (m, game.play(m))) {
            Ok((_, Ok(()))) => {}
            Ok((m, Err(why))) => return Ending::IllegalMove(side, m, why),
            Err(cause) => return Ending::Failure(side, cause),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Yielding(Option<GameResult>);

    impl Player for Yielding {
        type Error = ();

        fn new_game(&mut self) -> Result<(), ()> {
            Ok(())
        }

        fn choose(&mut self, game: &Game) -> Result<Move, ()> {
            Ok(game.position().legal_moves()[0])
        }

        fn agrees_to(&self, _: &Game) -> Option<GameResult> {
            self.0
        }
    }

    #[test]
    fn a_game_is_settled_only_if_both_name_the_same_result() {
        let won_for_black = Game::from_position("B:W18:B14".parse().unwrap());
        let (drawn, lost) = (Some(GameResult::Drawn), Some(GameResult::Won(Color::White)));
        for (first, second, half_points) in [
            (drawn, drawn, [1, 1]),
            (lost, lost, [0, 2]),
            (drawn, lost, [2, 0]),
            (lost, None, [2, 0]),
        ] {
            let pair = Pair::play(&won_for_black, &mut Yielding(first), &mut Yielding(second));
            assert_eq!(pair.half_points(), half_points);
        }
    }
}
