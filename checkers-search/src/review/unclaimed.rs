//! Draws by rule that nobody claimed, so that the game went on.

use std::collections::HashMap;

use checkers_core::{DrawReason, Game, QUIET_PLY_LIMIT, REPETITION_LIMIT};

/// How one of a game's positions stands with the draw rules.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    /// The rule by which the move that led here draws.
    pub(super) draw: Option<DrawReason>,
    /// Whether the players let a draw go by in this run of king's moves, before or after.
    pub(super) is_waived: bool,
}

/// One for each of the game's positions.
pub(super) fn standings(game: &Game) -> Vec<Standing> {
    let mut standings = vec![Standing::default(); game.positions().len()];
    let (mut quiet, mut run_start) = (usize::from(game.start_quiet_plies()), 0);
    let mut visits = HashMap::from([(game.start(), 1)]);
    for (ply, (pair, &m)) in (1..).zip(game.positions().windows(2).zip(game.moves())) {
        if !standings[ply - 1].is_waived
            && (standings[ply - 1].draw.is_some() || quiet >= QUIET_PLY_LIMIT)
        {
            standings[run_start..ply].iter_mut().for_each(|standing| standing.is_waived = true);
        }
        if pair[0].is_reversible(m) {
            quiet += 1;
            standings[ply].is_waived = standings[ply - 1].is_waived;
        } else {
            (quiet, run_start, visits) = (0, ply, HashMap::new());
        }
        let visit = *visits.entry(pair[1]).and_modify(|visits| *visits += 1).or_insert(1);
        // A game may also start past the fortieth move.
        let is_fortieth = quiet == QUIET_PLY_LIMIT || ply == 1 && quiet > QUIET_PLY_LIMIT;
        let draw = is_fortieth.then_some(DrawReason::FortyMoves);
        let draw = (visit >= REPETITION_LIMIT).then_some(DrawReason::Repetition).or(draw);
        standings[ply].draw = draw.filter(|_| pair[1].has_move());
    }
    standings
}
