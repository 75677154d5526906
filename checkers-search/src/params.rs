//! What one search is to do, once the level, the position and the tables have had their say.

use std::cmp::Reverse;

use checkers_core::{Game, Move, Position};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    Limits, Line, Options, Report,
    budget::Budget,
    level::Handicap,
    node::Depth,
    prober::Prober,
    search::{Plan, Root},
    transposition::TranspositionTable,
    tuning::Tuning,
};

/// How much worse than the best, in hundredths of a man, the book's move may look and be kept:
/// without variety, and with it.
const FAVOUR_FOR_BOOK: [i32; 2] = [4, 10];
/// The largest tables that are worth advising: they take a minute or two to build.
const ADVISED_PIECES: usize = 6;

pub(crate) struct SearchParams<'a> {
    options: &'a Options,
    position: Position,
    moves: &'a [Move],
    handicap: Handicap,
    pub(crate) prober: Option<Prober<'a>>,
    pub(crate) limits: Limits,
    rng: Xoshiro256PlusPlus,
    /// What chance and the level's taste add to each move, where they choose among several lines.
    whims: Vec<(Move, i32)>,
}

impl<'a> SearchParams<'a> {
    pub(crate) fn new(
        options: &'a Options,
        game: &Game,
        moves: &'a [Move],
        asked: Limits,
        saw_win: bool,
        is_late: &mut dyn FnMut() -> bool,
    ) -> Self {
        let position = game.position();
        let prober = Prober::of(options, game, moves, is_late);
        let handicap = options.strength.handicap(&position, asked, options.variety, saw_win);
        let mut limits = handicap.limits;
        if !asked.is_counted() {
            limits = limits.for_play(game);
        }
        limits = prober.as_ref().map_or(limits, |prober| prober.restrict(limits));
        let (rng, whims) = (options.rng(game), Vec::new());
        Self { options, position, moves, handicap, prober, limits, rng, whims }
    }

    pub(crate) fn plan(&self) -> Plan {
        let depth = self.limits.depth.unwrap_or(u32::MAX).clamp(1, Limits::MAX_DEPTH) as Depth;
        Plan { depth, lines: self.options.lines }
    }

    pub(crate) fn threads(&self) -> usize {
        if self.options.strength.is_full() { self.options.threads } else { 1 }
    }

    pub(crate) fn tuning(&mut self) -> Tuning {
        let (tuning, is_alert) =
            (self.options.tuning, self.rng.random_bool(self.handicap.alertness));
        if is_alert { tuning } else { Tuning { quiescence_moves: 0, ..tuning } }
    }

    /// The largest transposition table that the search can use.
    pub(crate) fn table_bytes(&self, budget: &Budget) -> usize {
        let in_time = budget.nodes_in_time().saturating_mul(self.threads() as u64);
        let nodes = self.limits.most_nodes().map_or(in_time, |nodes| nodes.min(in_time));
        let most =
            ((self.options.hash_mib as u64) << 20).min(self.options.strength.most_table_bytes());
        TranspositionTable::bytes_for(nodes, most)
    }

    /// The moves to choose among, each favoured by the tables, and by the book or else by chance and
    /// the level's taste.
    pub(crate) fn root(
        &mut self,
        from_book: Option<Move>,
        is_late: &mut dyn FnMut() -> bool,
    ) -> Root {
        let is_one_line = self.options.lines == 1;
        let chosen = self.prober.as_ref().filter(|_| is_one_line).and_then(Prober::chosen);
        let favoured = |&m| {
            let by_tables = self.prober.as_ref().map_or(0, |prober| prober.favour(m, is_late));
            let whim = match from_book {
                Some(own) => {
                    i32::from(m == own) * FAVOUR_FOR_BOOK[usize::from(self.options.variety)]
                }
                None => {
                    self.rng.random_range(0..=self.handicap.tolerance)
                        + self.options.strength.favour_for_trade(&self.position, m)
                }
            };
            // Several lines must be the best ones, so whims wait until they are found.
            self.whims.extend((!is_one_line).then_some((m, whim)));
            (m, by_tables + if is_one_line { whim } else { 0 })
        };
        Root::new(self.position, chosen.unwrap_or(self.moves).iter().map(favoured))
    }

    /// The searcher's report, with what the tables know, or that there are none.
    pub(crate) fn complete(&self, mut report: Report) -> Report {
        let pieces = self.position.occupied().len();
        let could_have_tables = cfg!(feature = "tablebase") && self.options.strength.is_full();
        let wants_tables = could_have_tables && pieces <= ADVISED_PIECES && report.best().is_some();
        report.missing_tables = wants_tables.then_some(pieces);
        if let Some(prober) = &self.prober {
            prober.complete(&mut report);
        }
        if self.whims.iter().any(|&(_, whim)| whim != 0) {
            let whim =
                |m| self.whims.iter().find(|&&(own, _)| own == m).map_or(0, |&(_, whim)| whim);
            let appeal = |line: &Line| Reverse(line.score.favoured(whim(line.moves[0])));
            tiny_sort::stable::sort_by_key(&mut report.lines, appeal);
        }
        report.sort_lines();
        report
    }
}
