//! The root's moves, where the tables know their results but no distances.

use checkers_core::{Game, Move, Position, QUIET_PLY_LIMIT};

use crate::{
    Tablebase,
    node::{Node, repeated_positions, reversible_run},
    tablebase::{Conversions, Wdl},
};

/// For this many plies after a conversion the search may choose any safe win, which is usually
/// shorter and more natural than the nearest conversion. After that it has to make progress.
const FREE_PLIES: usize = 8;

#[derive(Debug)]
pub(super) struct Ranking {
    /// The result of the best move.
    pub wdl: Wdl,
    results: Vec<(Move, Wdl)>,
    /// The moves to choose from: in a win those that make progress, in a loss any that hold out
    /// until the forty-move draw, and otherwise all that keep the result.
    pub chosen: Vec<Move>,
    /// Whether the loser is known to reach the forty-move draw.
    pub is_spoilt: bool,
}

impl Ranking {
    /// `None` if the tables lack a move's result, or there was no time to read it.
    pub fn new(
        tables: &Tablebase,
        game: &Game,
        moves: &[Move],
        is_late: &mut dyn FnMut() -> bool,
    ) -> Option<Self> {
        let (root, repeated) =
            (Node::root(game), repeated_positions(game).copied().collect::<Vec<_>>());
        let mut conversions = Conversions::new(tables, &repeated, is_late);
        let result = |&m| Some((m, conversions.wdl(&root.position.play_unchecked(m))?.reversed()));
        let results: Vec<_> = moves.iter().map(result).collect::<Option<_>>()?;
        let wdl = results.iter().map(|&(_, wdl)| wdl).max()?;
        let chosen = results.iter().filter(|&&(_, own)| own == wdl).map(|&(m, _)| m).collect();
        let mut ranking = Self { wdl, results, chosen, is_spoilt: false };
        match wdl {
            Wdl::Win => {
                ranking.make_progress(&root, reversible_run(game), &repeated, &mut conversions)
            }
            Wdl::Draw => {}
            Wdl::Loss => ranking.hold_out(&root, &mut conversions),
        }
        Some(ranking)
    }

    pub fn result(&self, m: Move) -> Wdl {
        self.results.iter().find(|&&(own, _)| own == m).map_or(self.wdl, |&(_, wdl)| wdl)
    }

    fn make_progress(
        &mut self,
        root: &Node,
        run: &[Position],
        repeated: &[Position],
        conversions: &mut Conversions,
    ) {
        self.narrow(|m| !repeated.contains(&root.child(m).position));
        let mut is_doubtful = false;
        let has_time = self.narrow(|m| {
            let child = root.child(m);
            let Some(rounds) = plies_left(&child).map(|plies| plies / 2) else {
                return !child.position.has_move();
            };
            // The next phase is judged only roughly: an exact answer there could take long.
            let fits = if child.quiet_plies == 0 {
                conversions.bounds(&child.position).map(|[fewest, _]| fewest <= rounds)
            } else {
                conversions.falls_within(&child.position, rounds)
            };
            is_doubtful |= fits.is_none();
            fits == Some(true)
        });
        self.is_spoilt = !has_time && !is_doubtful && root.quiet_plies + 2 < QUIET_PLY_LIMIT;
        // With no position met twice so far, a path that only gets nearer meets none three times.
        let is_free = has_time && root.quiet_plies < FREE_PLIES && repeated.is_empty();
        if !(is_free && self.narrow(|m| !run.contains(&root.child(m).position))) {
            self.chosen = conversions.nearest(&root.position, &self.chosen);
        }
    }

    fn hold_out(&mut self, root: &Node, conversions: &mut Conversions) {
        self.is_spoilt = self.narrow(|m| {
            let child = root.child(m);
            let rounds = plies_left(&child).map_or(0, |plies| plies / 2 + 1);
            child.quiet_plies > 0 && conversions.wins_within(&child.position, rounds) == Some(false)
        });
    }

    /// Keeps only the chosen moves that pass a test, unless none does. Says whether any did.
    fn narrow(&mut self, mut passes: impl FnMut(Move) -> bool) -> bool {
        let passing: Vec<_> = self.chosen.iter().copied().filter(|&m| passes(m)).collect();
        let any = !passing.is_empty();
        if any {
            self.chosen = passing;
        }
        any
    }
}

/// How many more kings' steps can be played before the one that draws, unless that has been.
fn plies_left(node: &Node) -> Option<usize> {
    (QUIET_PLY_LIMIT - 1).checked_sub(node.quiet_plies)
}
