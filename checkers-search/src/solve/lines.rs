//! Reading lines of play out of the proofs.

use std::{cmp::Reverse, collections::HashMap};

use checkers_core::{Color, Move, Position};

use super::{
    Play,
    claim::{Claim, Facts},
    graph::Id,
    prover::Prover,
};

/// A line that nobody wins is followed for at most this many plies.
const DRAWN_PLIES: usize = 40;
/// A proof of up to this many nodes is measured to the end of the game, through the tables.
const MEASURED_NODES: usize = 4_000;
/// For each of the loser's pieces, the plies that a win is taken to need if the tables do not say.
const PLIES_PER_PIECE: u32 = 30;

/// A move, and the position that it leads to.
type Step = (Move, Position);

impl Prover<'_> {
    /// The play from a position, beginning with `first` if that is given. Every other move keeps
    /// whatever is proved for its side.
    pub(super) fn play(&self, start: Position, first: Option<Step>) -> Play {
        let (mut positions, mut moves, mut lengths) = (vec![start], Vec::new(), HashMap::new());
        let mut step = first.or_else(|| self.choose(&start, &mut lengths));
        while let Some((m, next)) = step {
            moves.push((m, self.is_only_move(&positions[moves.len()], &next)));
            let is_won = self.facts(&next).winner().is_some();
            let is_over = positions[usize::from(first.is_some())..].contains(&next)
                || !is_won && moves.len() >= DRAWN_PLIES;
            positions.push(next);
            step = if is_over { None } else { self.choose(&next, &mut lengths) };
        }
        if self.facts(&positions[moves.len()]).winner().is_none() {
            // After the last capture or only move, a draw has nothing more to show.
            let last = moves.iter().rposition(|&(m, is_only)| is_only || m.is_capture());
            moves.truncate(last.map_or(0, |last| last + 1).max(2));
        }
        Play { start, moves }
    }

    /// Marks the moves of a line that have been proved to be only moves since it was made.
    pub(super) fn star(&self, line: &mut Play) {
        let positions: Vec<_> = line.positions().collect();
        for ((_, is_only), pair) in line.moves.iter_mut().zip(positions.windows(2)) {
            *is_only |= self.is_only_move(&pair[0], &pair[1]);
        }
    }

    /// Whether there is a choice, and every other move is proved to give up what this one keeps.
    fn is_only_move(&self, position: &Position, chosen: &Position) -> bool {
        let Some(claim) = self.facts(chosen).best_for(position.turn()) else { return false };
        let fails = |(_, next): Step| next == *chosen || self.facts(&next).prove(claim.opposite());
        position.count_moves() > 1 && position.successors().all(fails)
    }

    fn choose(&self, position: &Position, lengths: &mut HashMap<Id, u32>) -> Option<Step> {
        let facts = self.facts(position);
        let Some(winner) = facts.winner() else { return self.most_testing(position, facts) };
        let Some(id) = self.graph.find(position).filter(|&id| self.graph[id].is_expanded()) else {
            let best = self.endings.best_move(position)?;
            return Some((best, position.play_unchecked(best)));
        };
        if !lengths.contains_key(&id) {
            *lengths = self.measure(id, winner).unwrap_or_default();
        }
        let length = |&child: &Id| {
            lengths.get(&child).map_or(self.graph[child].rank().into(), |&plies| plies)
        };
        let proof = self.graph.proof(id, winner);
        let is_winning = winner == position.turn();
        let child = if is_winning { proof.min_by_key(length) } else { proof.max_by_key(length) }?;
        position.successors().find(|(_, next)| *next == self.graph[child].position())
    }

    /// The plies to the end of the game from each node of a proof, unless it is large.
    fn measure(&self, root: Id, winner: Color) -> Option<HashMap<Id, u32>> {
        let (mut nodes, mut lengths) = (vec![root], HashMap::from([(root, 0)]));
        for done in 0..MEASURED_NODES {
            let Some(&id) = nodes.get(done) else { break };
            nodes.extend(
                self.graph.proof(id, winner).filter(|&child| lengths.insert(child, 0).is_none()),
            );
        }
        if nodes.len() > MEASURED_NODES {
            return None;
        }
        tiny_sort::stable::sort_by_key(&mut nodes, |&id| self.graph[id].rank());
        for id in nodes {
            let position = self.graph[id].position();
            let later = self.graph.proof(id, winner).map(|child| lengths[&child] + 1);
            let length = if winner == position.turn() { later.min() } else { later.max() };
            let guess = PLIES_PER_PIECE * position.pieces(!winner).len() as u32;
            lengths
                .insert(id, length.or_else(|| self.endings.distance(&position)).unwrap_or(guess));
        }
        Some(lengths)
    }

    /// Of the moves that keep what is proved, the one that was hardest to answer.
    fn most_testing(&self, position: &Position, facts: Facts) -> Option<Step> {
        let (ours, theirs) = (Claim::holds(position.turn()), Claim::holds(!position.turn()));
        let is_fit = |(_, next): &Step| {
            let next = self.facts(next);
            if facts.prove(ours) {
                next.prove(ours)
            } else {
                next.prove(theirs) && next.winner().is_none()
            }
        };
        position
            .successors()
            .filter(is_fit)
            .max_by_key(|(m, next)| (self.difficulty(next), Reverse(*m)))
    }

    /// How hard a position is for the side to move: the effort that it took the search, and then the
    /// percentage of its moves that are known to lose.
    pub(super) fn difficulty(&self, position: &Position) -> (u32, usize) {
        let effort = self.graph.find(position).map_or(0, |id| self.graph[id].effort());
        let loses = |(_, next): &Step| self.facts(next).prove(Claim::wins(!position.turn()));
        (effort, 100 * position.successors().filter(loses).count() / position.count_moves().max(1))
    }
}
