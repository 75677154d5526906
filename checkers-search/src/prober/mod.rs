//! What the endgame tables mean for a search. The root is judged exactly under the forty-move
//! rule. In the tree, a distance is a proof only if it fits the count.

mod ranking;
mod root;

use checkers_core::{Game, Move, Position};

use self::ranking::Ranking;
use crate::{
    Options, Score, Tablebase,
    node::{Node, Window, repeated_positions},
    tablebase::{
        Verdict, Wdl,
        unstable::{has_threat, phases},
    },
};

/// Longer than any win in the tables: it stands in for a distance that was not looked up.
const FARTHEST_WIN: usize = 800;

#[derive(Debug)]
pub(crate) struct Prober<'a> {
    tables: &'a Tablebase,
    /// The most pieces that the search looks up, and the most that have distances.
    max_pieces: usize,
    distance_pieces: usize,
    root: Node,
    /// That of the best move to choose from.
    root_verdict: Option<Verdict>,
    /// If the tables know the results of the moves.
    ranking: Option<Ranking>,
    /// The least distance of a position that the game has had twice. A longer win may lead through
    /// it, and be drawn there.
    nearest_repeat: u16,
}

impl<'a> Prober<'a> {
    /// For a search that chooses among these moves, if its level has tables. It stops reading the
    /// tables of results when `is_late`.
    pub(crate) fn of(
        options: &'a Options,
        game: &Game,
        moves: &[Move],
        is_late: &mut dyn FnMut() -> bool,
    ) -> Option<Self> {
        let tables = options.tablebase.as_ref().filter(|_| options.strength.is_full())?;
        let pieces = game.position().occupied().len();
        Some(if (tables.distance_pieces() + 1..=tables.max_pieces()).contains(&pieces) {
            Self::among_results(tables, game, moves, is_late)
        } else {
            let prober = Self::new(tables, game, moves);
            let is_decided = prober.root_verdict.is_some_and(|root| root != Verdict::Draw);
            let ranking = is_decided.then(|| Ranking::new(tables, game, moves, is_late)).flatten();
            Self { ranking, ..prober }
        })
    }

    fn among_results(
        tables: &'a Tablebase,
        game: &Game,
        moves: &[Move],
        is_late: &mut dyn FnMut() -> bool,
    ) -> Self {
        let ranking = Ranking::new(tables, game, moves, is_late);
        let wdl = ranking.as_ref().map(|ranking| ranking.best.plain);
        let is_decided = wdl.is_some_and(|wdl| wdl != Wdl::Draw);
        Self {
            tables,
            // In a decided game every good line has the same result, so only the evaluation and the
            // distances can tell them apart.
            max_pieces: if is_decided { tables.distance_pieces() } else { tables.max_pieces() },
            distance_pieces: tables.distance_pieces(),
            root: Node::root(game),
            root_verdict: (wdl == Some(Wdl::Draw)).then_some(Verdict::Draw),
            ranking,
            // Nothing with a distance can repeat a position that has more pieces.
            nearest_repeat: u16::MAX,
        }
    }

    fn new(tables: &'a Tablebase, game: &Game, moves: &[Move]) -> Self {
        let root = Node::root(game);
        let after = |&m| Some(tables.probe(&root.position.play_unchecked(m)).ok()?.backed_up());
        let root_verdict = tables.probe(&root.position).ok().and_then(|whole| {
            if moves.len() == root.position.count_moves() {
                return Some(whole);
            }
            moves.iter().map(after).collect::<Option<Vec<_>>>()?.into_iter().max()
        });
        let distances =
            repeated_positions(game).filter_map(|position| match tables.probe(position).ok()? {
                Verdict::Win(plies) | Verdict::Loss(plies) => Some(plies),
                Verdict::Draw => None,
            });
        Self {
            tables,
            max_pieces: tables.max_pieces(),
            distance_pieces: tables.distance_pieces(),
            root,
            root_verdict,
            ranking: None,
            nearest_repeat: distances.min().unwrap_or(u16::MAX),
        }
    }

    /// Whether the node is one to look up.
    #[inline]
    pub(crate) fn covers(&self, Node { position, .. }: &Node) -> bool {
        // On the way into the tables, playing a capture out is cheaper than looking it up. So is
        // searching a threat, which the tables of results leave out.
        position.occupied().len() <= self.max_pieces
            && if self.has_distance(position) {
                self.root_verdict.is_some() || !position.has_capture()
            } else {
                !position.has_capture() && !has_threat(position)
            }
    }

    #[inline]
    pub(crate) fn has_distance(&self, position: &Position) -> bool {
        position.occupied().len() <= self.distance_pieces
    }

    /// A covered node's score, unless the tables do not know it or the search can learn more.
    pub(crate) fn consult(&self, node: &Node, window: Window, at_horizon: bool) -> Option<Score> {
        // A position without a distance has nothing else to warn of the forty-move rule.
        let ruled = (self.ranking.is_none() && !self.has_distance(&node.position))
            .then(|| phases(self.tables, true).result(&node.position, 0).ok());
        match ruled.flatten().or_else(|| self.tables.probe_wdl(&node.position).ok())? {
            // In a drawn game the search goes on among the draws, for the best practical chances.
            Wdl::Draw => (self.root_verdict != Some(Verdict::Draw)).then_some(Score::ZERO),
            Wdl::Win => self.winners_score(node, window, at_horizon),
            Wdl::Loss => self.winners_score(node, window.turned(), at_horizon).map(|score| -score),
        }
    }

    /// The score of a decided node, with the window, from the winner's side.
    fn winners_score(&self, node: &Node, window: Window, at_horizon: bool) -> Option<Score> {
        if !self.has_distance(&node.position) {
            return Some(Score::result_win(node.ply));
        }
        let may_search_on =
            !at_horizon && self.root_verdict.is_some_and(|root| root != Verdict::Draw);
        let least = Score::table_win(node.ply + FARTHEST_WIN);
        if least >= window.beta && !(may_search_on && window.beta > Score::ZERO) {
            return Some(least);
        }
        let (Verdict::Win(plies) | Verdict::Loss(plies)) =
            self.tables.probe(&node.position).ok()?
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
