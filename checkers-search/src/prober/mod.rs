//! What the endgame tables mean for a search. They ignore the draw rules; the search does not.

mod root;

use checkers_core::{Game, Move, Position};

use crate::{
    Options, Score, Tablebase,
    node::{Node, Window, repeated_positions},
    tablebase::{Verdict, Wdl},
};

/// Longer than any win in the tables: it stands in for a distance that was not looked up.
const FARTHEST_WIN: usize = 800;

#[derive(Debug)]
pub(crate) struct Prober<'a> {
    tables: &'a Tablebase,
    max_pieces: usize,
    root: Node,
    /// That of the best move to choose from.
    root_verdict: Option<Verdict>,
    /// The least distance of a position that the game has had twice. A longer win may lead through
    /// it, and be drawn there.
    nearest_repeat: u16,
}

impl<'a> Prober<'a> {
    /// For a search that chooses among these moves, if its level has tables.
    pub(crate) fn of(options: &'a Options, game: &Game, moves: &[Move]) -> Option<Self> {
        let tables = options.tablebase.as_ref().filter(|_| options.level.is_full_strength())?;
        Some(Self::new(tables, game, moves))
    }

    fn new(tables: &'a Tablebase, game: &Game, moves: &[Move]) -> Self {
        let root = Node::root(game);
        let after = |&m| Some(tables.probe(&root.position.play_unchecked(m))?.backed_up());
        let root_verdict = tables.probe(&root.position).and_then(|whole| {
            if moves.len() == root.position.count_moves() {
                return Some(whole);
            }
            moves.iter().map(after).collect::<Option<Vec<_>>>()?.into_iter().max()
        });
        let distances =
            repeated_positions(game).filter_map(|position| match tables.probe(position)? {
                Verdict::Win(plies) | Verdict::Loss(plies) => Some(plies),
                Verdict::Draw => None,
            });
        Self {
            tables,
            max_pieces: tables.max_pieces(),
            root,
            root_verdict,
            nearest_repeat: distances.min().unwrap_or(u16::MAX),
        }
    }

    /// The node's score, unless the tables do not know it or the search can learn more.
    #[inline]
    pub(crate) fn consult(&self, node: &Node, window: Window, at_horizon: bool) -> Option<Score> {
        // On the way into the tables, playing a capture out is cheaper than looking it up.
        let is_ready = |position: &Position| self.root_verdict.is_some() || !position.has_capture();
        if node.position.occupied().len() <= self.max_pieces && is_ready(&node.position) {
            self.look_up(node, window, at_horizon)
        } else {
            None
        }
    }

    fn look_up(&self, node: &Node, window: Window, at_horizon: bool) -> Option<Score> {
        match self.tables.probe_wdl(&node.position)? {
            // In a drawn game the search goes on among the draws, for the best practical chances.
            Wdl::Draw => (self.root_verdict != Some(Verdict::Draw)).then_some(Score::ZERO),
            Wdl::Win => self.winners_score(node, window, at_horizon),
            Wdl::Loss => self.winners_score(node, window.turned(), at_horizon).map(|score| -score),
        }
    }

    /// The score of a decided node, with the window, from the winner's side.
    fn winners_score(&self, node: &Node, window: Window, at_horizon: bool) -> Option<Score> {
        let may_search_on =
            !at_horizon && self.root_verdict.is_some_and(|root| root != Verdict::Draw);
        let least = Score::table_win(node.ply + FARTHEST_WIN);
        if least >= window.beta && !(may_search_on && window.beta > Score::ZERO) {
            return Some(least);
        }
        let (Verdict::Win(plies) | Verdict::Loss(plies)) = self.tables.probe(&node.position)?
        else {
            return None;
        };
        let end = node.ply + usize::from(plies);
        if self.is_safe_from_draws(node, plies) {
            Some(Score::win(end))
        } else if may_search_on && window.alpha < Score::win(end) {
            // Searching on may show the count reset in time, or the draw that takes the win away.
            None
        } else {
            Some(Score::table_win(end))
        }
    }

    fn is_safe_from_draws(&self, node: &Node, plies: u16) -> bool {
        node.has_time_for(plies.into()) && (!node.continues_game() || plies <= self.nearest_repeat)
    }
}
