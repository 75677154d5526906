//! Whether the forty-move rule would take a proved win away.

use std::{cmp::Reverse, collections::HashMap};

use checkers_core::{Color, Game, Position, QUIET_PLY_LIMIT};

use super::{Play, prover::Prover};

/// The most positions that the check looks up, which takes about half a second.
const MOST_LOOK_UPS: u64 = 100_000;
/// It recurses, so a line may be no longer than this.
const LONGEST_LINE: usize = 400;

/// What the forty-move rule would do to a [`Solution`](super::Solution), which ignores it.
///
/// ```
/// use checkers_core::Position;
/// use checkers_search::{Limits, Stop, solve::{FortyMoveRule, Solver}};
///
/// let game = "B:W14:B1".parse::<Position>()?.into();
/// let solution = Solver::default().solve(&game, Limits::nodes(100_000), &Stop::new(), |_| {});
/// assert_eq!(solution.forty_move_rule(), FortyMoveRule::ChangesNothing);
/// # Ok::<(), checkers_core::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FortyMoveRule {
    /// The result is proved to be the same with the rule.
    ChangesNothing,
    /// The rule is proved to make the win a draw.
    Draws,
    /// One defence lasts the forty moves against the win that was found, and no other was found.
    MayDraw,
    /// Nothing is known.
    Unknown,
}

impl Prover<'_> {
    /// `line` is the solution of the game's position, which `winner` wins.
    pub(super) fn forty_move_rule(
        &mut self,
        game: &Game,
        winner: Color,
        line: &Play,
    ) -> FortyMoveRule {
        let (root, last_node) = (game.position(), self.nodes + MOST_LOOK_UPS);
        if self.endings.facts(&root).winner().is_some() && self.endings.distance(&root).is_none() {
            // These tables play for the nearest capture or man's move, and the loser for the
            // furthest. They count in whole moves, so the line must overrun by one.
            let mut first_run =
                counts(game, line).zip(game.quiet_plies()..).take_while(|(a, b)| a == b);
            if first_run.any(|(quiet, _)| quiet >= QUIET_PLY_LIMIT + 2) {
                return FortyMoveRule::Draws;
            }
        }
        let mut check = Check {
            prover: self,
            winner,
            last_node,
            known: HashMap::new(),
            ran_out: false,
            is_partial: false,
        };
        match check.wins_in_time(&root, game.quiet_plies(), 0) {
            Some(true) => FortyMoveRule::ChangesNothing,
            Some(false) if !check.is_partial => FortyMoveRule::Draws,
            _ if check.ran_out || counts(game, line).any(|quiet| quiet >= QUIET_PLY_LIMIT) => {
                FortyMoveRule::MayDraw
            }
            _ => FortyMoveRule::Unknown,
        }
    }
}

/// The count of quiet plies before each move of the line.
fn counts(game: &Game, line: &Play) -> impl Iterator<Item = usize> {
    line.positions().zip(line.moves()).scan(game.quiet_plies(), |quiet, (position, m)| {
        let next = if position.is_reversible(m) { *quiet + 1 } else { 0 };
        Some(std::mem::replace(quiet, next))
    })
}

struct Check<'a, 'b> {
    prover: &'a mut Prover<'b>,
    winner: Color,
    last_node: u64,
    /// For a position: it is won with fewer quiet plies than the first, and not from the second on.
    known: HashMap<Position, (usize, usize)>,
    /// Whether some line has reached the limit.
    ran_out: bool,
    /// Whether a winning move may have been passed over, for want of its proof.
    is_partial: bool,
}

impl Check<'_, '_> {
    /// Whether a won position is still won with the rule, or `None` if that is too hard to tell.
    fn wins_in_time(&mut self, position: &Position, quiet: usize, ply: usize) -> Option<bool> {
        if !position.has_move() {
            return Some(true);
        }
        let (won_below, drawn_from) =
            self.known.get(position).copied().unwrap_or((0, QUIET_PLY_LIMIT));
        if quiet < won_below || quiet >= drawn_from {
            self.ran_out |= quiet >= QUIET_PLY_LIMIT;
            return Some(quiet < won_below);
        }
        let distance = self.prover.endings.distance(position);
        if distance.is_some_and(|plies| quiet + plies as usize <= QUIET_PLY_LIMIT) {
            return Some(true);
        }
        self.prover.nodes += position.count_moves() as u64;
        if ply > LONGEST_LINE || self.prover.nodes > self.last_node || self.prover.is_spent() {
            return None;
        }
        let is_winning = position.turn() == self.winner;
        let mut wins = !is_winning;
        for (next, is_quiet) in self.choices(position, distance.is_some())? {
            wins = self.wins_in_time(&next, if is_quiet { quiet + 1 } else { 0 }, ply + 1)?;
            if wins == is_winning {
                break;
            }
        }
        let bounds = if wins { (quiet + 1, drawn_from) } else { (won_below, quiet) };
        self.known.insert(*position, bounds);
        Some(wins)
    }

    /// The moves that keep the win, each side's best first, and whether each is a king's step.
    fn choices(
        &mut self,
        position: &Position,
        has_distance: bool,
    ) -> Option<Vec<(Position, bool)>> {
        let Prover { graph, endings, .. } = &*self.prover;
        let mut choices = Vec::new();
        for (m, next) in position.successors() {
            let length = if has_distance {
                let winner = endings.facts(&next).winner();
                if winner != Some(self.winner) {
                    continue;
                }
                endings.distance(&next)?
            } else {
                self.is_partial = true;
                let id = graph.find(position).filter(|&id| graph[id].edges > 0)?;
                let child =
                    graph.proof(id, self.winner).find(|&child| graph[child].position == next);
                let Some(child) = child else { continue };
                graph[child].rank.into()
            };
            choices.push((length, next, position.is_reversible(m)));
        }
        if position.turn() == self.winner {
            choices.sort_by_key(|&(length, _, is_quiet)| (length, is_quiet));
        } else {
            choices.sort_by_key(|&(length, _, is_quiet)| Reverse((is_quiet, length)));
        }
        Some(choices.into_iter().map(|(_, next, is_quiet)| (next, is_quiet)).collect())
    }
}
