//! How long a loser can put off a *conversion*: a capture or a man's move, by either side.
//!
//! Results alone would let a winner shuffle its kings for ever. One that always shortens this
//! distance cannot. It is counted in *rounds*, the kings' steps that the loser makes first. The
//! files give it to within three, and a short search among the winning moves does the rest.

use std::collections::HashMap;

use checkers_core::{Move, Position};

use super::{Tablebase, Wdl, probe::has_threat};

/// More rounds than any ending has.
const ENDLESS: usize = 200;

/// A search for distances. Its methods give `None` if a table is lacking or time has run out.
pub(crate) struct Conversions<'a> {
    tables: &'a Tablebase,
    /// Positions that would end the game as a draw.
    avoided: &'a [Position],
    is_late: &'a mut dyn FnMut() -> bool,
    /// The fewest and most rounds that each lost position may have.
    bounds: HashMap<Position, [usize; 2]>,
    /// Where each won position's winning steps lead, or `None` if it wins by converting.
    steps: HashMap<Position, Option<Vec<Position>>>,
}

impl<'a> Conversions<'a> {
    pub fn new(
        tables: &'a Tablebase,
        avoided: &'a [Position],
        is_late: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        Self { tables, avoided, is_late, bounds: HashMap::new(), steps: HashMap::new() }
    }

    pub fn wdl(&mut self, position: &Position) -> Option<Wdl> {
        if (self.is_late)() { None } else { self.tables.0.wdl(position) }
    }

    /// A move that keeps a position's result: the nearest conversion, or for a loser the furthest.
    pub fn best_move(&mut self, position: &Position) -> Option<Move> {
        let wdl = self.wdl(position)?;
        let mut moves = Vec::new();
        for (m, next) in position.successors() {
            moves.extend((self.wdl(&next)?.reversed() == wdl).then_some(m));
        }
        moves.sort_unstable();
        match wdl {
            Wdl::Win => self.nearest(position, &moves).first().copied(),
            Wdl::Draw => moves.first().copied(),
            Wdl::Loss => {
                let rounds = self.rounds(position)?;
                let mut holds_out = |m| {
                    rounds > 0
                        && position.is_reversible(m)
                        && self.wins_within(&position.play_unchecked(m), rounds - 1) == Some(false)
                };
                moves.iter().copied().find(|&m| holds_out(m)).or(moves.first().copied())
            }
        }
    }

    /// Those of these winning moves that convert soonest, or the best found in the time.
    pub fn nearest(&mut self, won: &Position, moves: &[Move]) -> Vec<Move> {
        let mut nearest = moves.to_vec();
        if moves.iter().any(|&m| !won.is_reversible(m)) {
            nearest.retain(|&m| !won.is_reversible(m));
            return nearest;
        }
        let most =
            moves.iter().filter_map(|&m| Some(self.bounds(&won.play_unchecked(m))?[1])).min();
        // From above, since the dearest search is the last, which only shows that none is nearer.
        for rounds in (0..=most.unwrap_or(0)).rev() {
            let mut nearer = nearest.clone();
            nearer.retain(|&m| self.falls_within(&won.play_unchecked(m), rounds) == Some(true));
            if nearer.is_empty() {
                break;
            }
            nearest = nearer;
        }
        nearest
    }

    /// A lost position's distance.
    pub fn rounds(&mut self, lost: &Position) -> Option<usize> {
        let [mut rounds, _] = self.bounds(lost)?;
        while rounds < ENDLESS && !self.falls_within(lost, rounds)? {
            rounds += 1;
        }
        Some(rounds)
    }

    /// Whether a lost position's distance is at most this.
    pub fn falls_within(&mut self, lost: &Position, rounds: usize) -> Option<bool> {
        let [fewest, most] = self.bounds(lost)?;
        if !(fewest..most).contains(&rounds) {
            return Some(rounds >= most);
        }
        for (m, next) in lost.successors() {
            if lost.is_reversible(m) && !self.wins_within(&next, rounds)? {
                self.bounds.insert(*lost, [rounds + 1, most]);
                return Some(false);
            }
        }
        self.bounds.insert(*lost, [fewest, rounds]);
        Some(true)
    }

    /// Whether the step that led to a won position is among the loser's last `rounds`.
    pub fn wins_within(&mut self, won: &Position, rounds: usize) -> Option<bool> {
        if rounds == 0 || self.avoided.contains(won) {
            return Some(false);
        }
        let Some(steps) = self.winning_steps(won)? else { return Some(true) };
        for next in &steps {
            if self.falls_within(next, rounds - 1)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The fewest and most rounds that a lost position may have, as far as is known yet.
    pub fn bounds(&mut self, lost: &Position) -> Option<[usize; 2]> {
        if let Some(&bounds) = self.bounds.get(lost) {
            return Some(bounds);
        }
        let bounds = if !lost.legal_moves().into_iter().any(|m| lost.is_reversible(m)) {
            [0, 0]
        } else if has_threat(lost) {
            [1, ENDLESS]
        } else if (self.is_late)() {
            return None;
        } else {
            self.tables.0.rounds(lost)?.map(|rounds| rounds.max(1))
        };
        self.bounds.insert(*lost, bounds);
        Some(bounds)
    }

    fn winning_steps(&mut self, won: &Position) -> Option<Option<Vec<Position>>> {
        if !self.steps.contains_key(won) {
            let steps = if self.converts(won)? { None } else { Some(self.find_steps(won)?) };
            self.steps.insert(*won, steps);
        }
        self.steps.get(won).cloned()
    }

    fn converts(&mut self, won: &Position) -> Option<bool> {
        if won.has_capture() {
            return Some(true);
        }
        for (m, next) in won.successors() {
            if !won.is_reversible(m) && self.wdl(&next)? == Wdl::Loss {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The lost positions that a king's step leads to, the likeliest to be near first.
    fn find_steps(&mut self, won: &Position) -> Option<Vec<Position>> {
        let mut steps = Vec::new();
        for (m, next) in won.successors() {
            if won.is_reversible(m)
                && !self.avoided.contains(&next)
                && self.wdl(&next)? == Wdl::Loss
            {
                steps.push((self.bounds(&next)?, next));
            }
        }
        steps.sort_by_key(|&(bounds, _)| bounds);
        Some(steps.into_iter().map(|(_, next)| next).collect())
    }
}
