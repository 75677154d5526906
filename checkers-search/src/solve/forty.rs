//! Whether the forty-move rule would take a proved win away.

use std::{cmp::Reverse, collections::HashMap};

use checkers_core::{Color, Game, Move, Position, QUIET_PLY_LIMIT};

use super::{FortyMoveRule, Play, claim::Claim, prover::Prover};

/// The most positions that the check looks up, which takes about half a second.
const MOST_LOOK_UPS: u64 = 100_000;
/// It recurses, so a line may be no longer than this.
const LONGEST_LINE: usize = 400;

impl Prover<'_> {
    /// Judges the game's position, which `winner` wins, and makes its solution win in time if it can.
    pub(super) fn win_in_time(
        &mut self,
        game: &Game,
        winner: Color,
        line: &mut Play,
    ) -> FortyMoveRule {
        let last_node = self.nodes + MOST_LOOK_UPS;
        let mut check = Check {
            prover: self,
            winner,
            last_node,
            known: HashMap::new(),
            ran_out: false,
            is_partial: false,
        };
        match check.wins_in_time(&game.position(), game.quiet_plies(), 0) {
            Some(true) => match check.mend(game, line.clone()) {
                Some(mended) => {
                    *line = mended;
                    FortyMoveRule::ChangesNothing
                }
                None => FortyMoveRule::Unknown,
            },
            Some(false) if !check.is_partial => FortyMoveRule::Draws,
            _ if check.ran_out
                || steps(game, line).any(|(_, quiet, _)| quiet >= QUIET_PLY_LIMIT) =>
            {
                FortyMoveRule::MayDraw
            }
            _ => FortyMoveRule::Unknown,
        }
    }
}

/// The position after a move, and its count of quiet plies.
fn after(position: &Position, quiet: usize, m: Move) -> (Position, usize) {
    (position.play_unchecked(m), if position.is_reversible(m) { quiet + 1 } else { 0 })
}

/// Each move of the line, with the position and the count before it.
fn steps(game: &Game, line: &Play) -> impl Iterator<Item = (Position, usize, Move)> {
    line.positions().zip(line.moves()).scan(game.quiet_plies(), |quiet, (position, m)| {
        Some((position, std::mem::replace(quiet, after(&position, *quiet, m).1), m))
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
        if let Some(wins) = self.prover.endings.wins_in_time(position, quiet) {
            self.ran_out |= !wins;
            return Some(wins);
        }
        self.prover.nodes += position.count_moves() as u64;
        if ply > LONGEST_LINE || self.prover.nodes > self.last_node || self.prover.is_spent() {
            return None;
        }
        let is_winning = position.turn() == self.winner;
        let mut wins = !is_winning;
        for m in self.choices(position)? {
            let (next, quiet) = after(position, quiet, m);
            wins = self.wins_in_time(&next, quiet, ply + 1)?;
            if wins == is_winning {
                break;
            }
        }
        let bounds = if wins { (quiet + 1, drawn_from) } else { (won_below, quiet) };
        self.known.insert(*position, bounds);
        Some(wins)
    }

    /// The moves that are proved to keep the win, each side's best first.
    fn choices(&mut self, position: &Position) -> Option<Vec<Move>> {
        let (prover, wins) = (&*self.prover, Claim::wins(self.winner));
        prover.graph.find(position).filter(|&id| prover.graph[id].is_expanded())?;
        let mut choices = Vec::new();
        for (m, next) in position.successors() {
            let facts = prover.facts(&next);
            self.is_partial |= facts.leave_open(wins);
            let length = prover.graph.find(&next).map_or(0, |id| prover.graph[id].rank());
            choices.extend(facts.prove(wins).then_some((length, position.is_reversible(m), m)));
        }
        if position.turn() == self.winner {
            tiny_sort::stable::sort(&mut choices);
        } else if choices.len() == position.count_moves() {
            tiny_sort::stable::sort_by_key(&mut choices, |&(length, is_quiet, m)| {
                Reverse((is_quiet, length, m))
            });
        } else {
            return None;
        }
        Some(choices.into_iter().map(|(.., m)| m).collect())
    }

    /// The line, with a way round wherever one of the winner's moves would be too slow.
    fn mend(&mut self, game: &Game, mut line: Play) -> Option<Play> {
        for ply in 0.. {
            let Some((mut position, mut quiet, m)) = steps(game, &line).nth(ply) else { break };
            if position.turn() != self.winner || self.keeps_time(&position, quiet, m) {
                continue;
            }
            line.moves.truncate(ply);
            // The tables hurry to the next conversion. The shortest win may not, so it waits till then.
            while let Some(m) = self.prover.endings.timely_move(&position, quiet) {
                line.moves.push((m, false));
                (position, quiet) = after(&position, quiet, m);
                if quiet == 0 {
                    break;
                }
            }
            if line.moves.len() == ply {
                let mut choices = self.choices(&position)?.into_iter();
                line.moves.push((choices.find(|&m| self.keeps_time(&position, quiet, m))?, false));
            }
            line.moves.extend(self.prover.play(line.end(), None).moves);
            self.prover.play_out(&mut line);
        }
        Some(line)
    }

    fn keeps_time(&mut self, position: &Position, quiet: usize, m: Move) -> bool {
        let (next, quiet) = after(position, quiet, m);
        self.wins_in_time(&next, quiet, 0) == Some(true)
    }
}
