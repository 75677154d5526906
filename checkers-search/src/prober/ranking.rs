//! The root's moves, where the tables know their results: what the draw rules make of each, and
//! which make progress.

use checkers_core::{Game, Move, Position, QUIET_PLY_LIMIT};

use crate::{
    Tablebase,
    node::{Node, repeated_positions, reversible_run},
    tablebase::{
        Wdl,
        unstable::{Halt, Phases, ends_round, phases},
    },
};

/// Without distances, the search may choose any safe win for this many plies after a conversion,
/// which is usually shorter and more natural than the nearest. After that it has to make progress.
const FREE_PLIES: usize = 8;
/// A loser puts the conversion off if it would come this few plies before the forty-move draw.
const HOPEFUL_PLIES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    /// The result under the draw rules, as far as they are known, and the result without them.
    pub ruled: Wdl,
    pub plain: Wdl,
}

#[derive(Debug)]
pub(super) struct Ranking {
    pub best: Rank,
    ranks: Vec<(Move, Rank)>,
    /// The moves to search. They have the best rank.
    pub chosen: Vec<Move>,
    /// Those of them to play, unless the search proves the result of another.
    pub preferred: Vec<Move>,
    /// The moves whose win or loss is proved under both draw rules.
    pub sure: Vec<Move>,
}

/// What ranking a game's moves goes by.
struct Judge<'a> {
    root: Node,
    /// The positions that a move to would draw.
    repeated: Vec<Position>,
    tables: &'a Tablebase,
    has_distance: bool,
    is_late: &'a mut dyn FnMut() -> bool,
}

impl Ranking {
    /// `None` if the tables lack a move's result, or there was no time to read it.
    pub fn new(
        tables: &Tablebase,
        game: &Game,
        moves: &[Move],
        is_late: &mut dyn FnMut() -> bool,
    ) -> Option<Self> {
        let (root, repeated) = (Node::root(game), repeated_positions(game).copied().collect());
        let has_distance = root.position.occupied().len() <= tables.distance_pieces();
        let mut judge = Judge { root, repeated, tables, has_distance, is_late };
        let plain = judge.plain(moves).ok().filter(|moves| !moves.is_empty())?;
        // The last ply of the count can take long to judge, so there is first an answer without it.
        let (quiet, run) = (root.quiet_plies, reversible_run(game));
        let rough = (quiet > 0 && !ends_round(plain[0].1, QUIET_PLY_LIMIT - quiet))
            .then(|| judge.rank(&plain, run, quiet - 1, true).ok())
            .flatten()
            .map(|rough| Self { sure: Vec::new(), ..rough });
        let ranked = judge.rank(&plain, run, quiet, true).or_else(|halt| rough.ok_or(halt));
        // Without the rule's tables, the search judges distances better than this can.
        if has_distance {
            return ranked.ok();
        }
        let ranked = ranked.or_else(|_| judge.rank(&plain, run, quiet, false));
        ranked.ok().or_else(|| {
            Self::of(plain.iter().map(|&(m, plain)| (m, Rank { ruled: plain, plain })).collect())
        })
    }

    fn of(ranks: Vec<(Move, Rank)>) -> Option<Self> {
        let best = ranks.iter().map(|&(_, rank)| rank).max()?;
        let chosen: Vec<_> =
            ranks.iter().filter(|(_, rank)| *rank == best).map(|&(m, _)| m).collect();
        Some(Self { best, ranks, preferred: chosen.clone(), chosen, sure: Vec::new() })
    }

    pub fn rank(&self, m: Move) -> Rank {
        self.ranks.iter().find(|&&(own, _)| own == m).map_or(self.best, |&(_, rank)| rank)
    }

    /// Whether the root's win or loss is proved, if this move is played.
    pub fn is_sure(&self, m: Move) -> bool {
        if self.best.ruled == Wdl::Win {
            self.sure.contains(&m)
        } else {
            self.sure.len() == self.ranks.len()
        }
    }
}

impl Judge<'_> {
    /// The results without the rule, the best first.
    fn plain(&mut self, moves: &[Move]) -> Result<Vec<(Move, Wdl)>, Halt> {
        let mut phases = phases(self.tables, false).until(self.is_late);
        let result = |&m| Ok((m, phases.plain(&self.root.position.play_unchecked(m))?.reversed()));
        let mut results = moves.iter().map(result).collect::<Result<Vec<_>, Halt>>()?;
        tiny_sort::stable::sort_by_key(&mut results, |&(_, wdl)| wdl.reversed());
        Ok(results)
    }

    /// Without the tables of the `rule`, only the phase in hand is judged.
    fn rank(
        &mut self,
        plain: &[(Move, Wdl)],
        run: &[Position],
        quiet_plies: usize,
        rule: bool,
    ) -> Result<Ranking, Halt> {
        let Self { root: Node { position, .. }, ref repeated, has_distance, .. } = *self;
        let mut search = phases(self.tables, rule).until(self.is_late);
        let mut ranks: Vec<(Move, Rank)> = Vec::new();
        for &(m, plain) in plain {
            let next = position.play_unchecked(m);
            let repeats = repeated.contains(&next)
                || plain == Wdl::Win
                    && next.successors().any(|(_, reply)| repeated.contains(&reply));
            let ruled = if repeats || plain == Wdl::Draw {
                Ok(Wdl::Draw)
            } else {
                search.result_of(&position, m, quiet_plies)
            };
            let ruled = match ruled {
                // A move that there is no time to judge gives way to one that is known to be as good.
                Err(Halt::Late)
                    if ranks.iter().any(|(_, rank)| rank.ruled >= plain.max(Wdl::Draw)) =>
                {
                    plain.min(Wdl::Draw)
                }
                ruled => ruled?,
            };
            ranks.push((m, Rank { ruled, plain }));
        }
        let mut ranking = Ranking::of(ranks).expect("there is a move");
        let Rank { ruled, plain } = ranking.best;
        if rule && ruled != Wdl::Draw {
            ranking.sure =
                sure_moves(&ranking, &position, repeated, &mut search).unwrap_or_default();
        }
        if ruled == Wdl::Loss {
            let hopeless = (QUIET_PLY_LIMIT - HOPEFUL_PLIES).saturating_sub(quiet_plies) | 1;
            if ranking.chosen.len() == position.count_moves()
                && search.within(&position, Wdl::Loss, hopeless) == Ok(false)
                && let Ok(furthest) = search.furthest(&position, &ranking.chosen)
            {
                ranking.preferred = furthest;
            }
        } else if plain == Wdl::Win && (ruled == Wdl::Win || !has_distance) {
            // With no position met twice so far, a path that only gets nearer meets none three times.
            let is_free = repeated.is_empty() && (has_distance || quiet_plies < FREE_PLIES);
            ranking.preferred.retain(|&m| {
                is_free && (has_distance || !run.contains(&position.play_unchecked(m)))
            });
            if ranking.preferred.is_empty() {
                // A cursed win is played as if there were time, since the loser may err.
                let mut search = if ruled == Wdl::Win {
                    search
                } else {
                    phases(self.tables, false).until(self.is_late)
                };
                ranking.preferred = search.nearest(&position, &ranking.chosen);
            }
            if !has_distance {
                ranking.chosen.clone_from(&ranking.preferred);
            }
        }
        Ok(ranking)
    }
}

/// The moves with the best result after which the winner need not pass a repeated position.
fn sure_moves(
    ranking: &Ranking,
    root: &Position,
    repeated: &[Position],
    search: &mut Phases,
) -> Result<Vec<Move>, Halt> {
    // The winner's phase only shortens, so it passes none whose own is as long.
    let mut shortest = None;
    for position in repeated {
        let wdl = if position.turn() == root.turn() {
            ranking.best.ruled
        } else {
            ranking.best.ruled.reversed()
        };
        if search.result(position, 0)? == wdl {
            shortest = Some((search.round(position, wdl)? - 1).min(shortest.unwrap_or(usize::MAX)));
        }
    }
    let (reply, mut sure) = (ranking.best.ruled.reversed(), Vec::new());
    let shortest =
        shortest.map(|plies| plies.saturating_sub(usize::from(!ends_round(reply, plies))));
    for &m in &ranking.chosen {
        let is_sure = match shortest.filter(|_| root.is_reversible(m)) {
            Some(plies) => search.within(&root.play_unchecked(m), reply, plies)?,
            None => true,
        };
        sure.extend(is_sure.then_some(m));
    }
    Ok(sure)
}
