//! What `getmove` returns. Anything but `Unknown` can end a match game, so it needs proof.

use checkers_core::{Game, Outcome};
use checkers_search::Forecast;

/// CheckerBoard calls the forty-move draw one ply before the rules do.
const QUIET_PLY_LIMIT: usize = checkers_core::QUIET_PLY_LIMIT - 1;

/// The result for the side that was asked to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Draw = 0,
    Win = 1,
    Loss = 2,
    Unknown = 3,
}

impl Verdict {
    /// Judges a game that ends with our move, by the forecast of the search that chose it.
    pub fn new(game: &Game, forecast: Forecast) -> Self {
        // The forecast's plies include our move. On the way it may reset the count, or may not.
        let is_in_time = |plies| game.quiet_plies() + plies as usize - 1 <= QUIET_PLY_LIMIT;
        match (game.outcome(), forecast) {
            (Some(Outcome::Win(..)), _) => Self::Win,
            (Some(Outcome::Draw(_)), _) | (None, Forecast::Draw) => Self::Draw,
            (None, Forecast::Win(plies)) if is_in_time(plies) => Self::Win,
            (None, Forecast::Loss(plies)) if is_in_time(plies) => Self::Loss,
            (None, _) => Self::Unknown,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_result_that_comes_before_checkerboards_draw_is_claimed() {
        let game =
            checkers_checkerboard_abi::history::parse("B:WK32:BK1,K2 1-5 32-28 5-9").unwrap();
        for (forecast, verdict) in [
            (Forecast::Win(77), Verdict::Win),
            (Forecast::Loss(76), Verdict::Loss),
            (Forecast::Loss(78), Verdict::Unknown),
            (Forecast::WinUnlessDrawn(9), Verdict::Unknown),
            (Forecast::Estimate(9.0), Verdict::Unknown),
            (Forecast::Estimate(0.0), Verdict::Unknown),
            (Forecast::Draw, Verdict::Draw),
        ] {
            assert_eq!(Verdict::new(&game, forecast), verdict, "{forecast}");
        }
    }
}
