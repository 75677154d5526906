//! Looking for a fortress: a few formations among which a side can shuffle for ever.
//!
//! Proof numbers grow as the attacker's kings wander, and so drive the defender from move to move.
//! This search keeps to one defence until it looks lost, which keeps the set of positions small.

use checkers_core::{Color, Position};

use super::{
    claim::Claim,
    graph::{Full, Id},
    prover::Prover,
    set::Set,
};

/// At first a position is given up if it looks this much worse than the root. Like the next two, it
/// is in hundredths of a man.
pub(super) const FIRST_MARGIN: i32 = 60;
/// For each doubling of the times that a formation has been used.
const FAVOUR_FOR_HABIT: i32 = 28;
/// For an exchange, which leads towards the tables.
const FAVOUR_FOR_CAPTURE: i32 = 100;
/// Formations are counted by a hash of this many bits.
const FORMATION_BITS: u32 = 12;

/// One attempt to answer every move of the attacker.
struct Attempt {
    side: Color,
    /// A position with a lower score for the side is given up.
    floor: i32,
    held: Set,
    habits: Vec<u32>,
}

enum Step {
    Into(Id),
    Held,
    GivenUp,
}

impl Prover<'_> {
    /// Seeks a hold until it is proved or refuted, or the count of nodes reaches `until`. `margin`
    /// is widened whenever no defence stays within it.
    pub(super) fn seek_fortress(
        &mut self,
        position: Position,
        side: Color,
        margin: &mut i32,
        until: u64,
    ) -> Result<(), Full> {
        let root = self.node(position)?;
        while self.graph[root].facts.leave_open(Claim::holds(side)) {
            if self.given_up[side as usize].contains(root) {
                self.given_up[side as usize] = Set::default();
                *margin = (2 * *margin).min(i16::MAX.into());
            }
            let floor = self.graph[root].score_for(side).min(0) - *margin;
            let habits = vec![0; 1 << FORMATION_BITS];
            let mut attempt = Attempt { side, floor, held: Set::default(), habits };
            self.nodes += self.graph.nodes.len() as u64 / 1024;
            if !self.walk(root, &mut attempt, until)? {
                break;
            }
            self.prove_closed(attempt.held, side);
        }
        Ok(())
    }

    /// Whether it came to an end. A node that it holds may rest on one that it gave up later.
    fn walk(&mut self, root: Id, attempt: &mut Attempt, until: u64) -> Result<bool, Full> {
        let mut path = vec![root];
        attempt.held.insert(root);
        while let Some(&id) = path.last() {
            self.nodes += 1;
            if self.nodes >= until
                || self.is_spent()
                || attempt.held.len() > self.graph.capacity / 2
            {
                return Ok(false);
            }
            self.visit(id)?;
            match self.step(id, attempt) {
                Step::Into(child) => {
                    attempt.held.insert(child);
                    path.push(child);
                    continue;
                }
                Step::GivenUp => {
                    attempt.held.remove(id);
                    self.given_up[attempt.side as usize].insert(id);
                }
                Step::Held => {}
            }
            path.pop();
        }
        Ok(true)
    }

    fn step(&self, id: Id, attempt: &mut Attempt) -> Step {
        let (graph, side, claim) = (&self.graph, attempt.side, Claim::holds(attempt.side));
        if graph[id].facts.prove(claim) {
            return Step::Held;
        }
        let mut open =
            graph.children(id).iter().copied().filter(|&child| !graph[child].facts.prove(claim));
        let looks_lost = |child: Id| {
            graph[child].facts.prove(claim.opposite())
                || graph[child].score_for(side) < attempt.floor
                || self.given_up[side as usize].contains(child)
        };
        if graph[id].position.turn() != side {
            if open.clone().any(looks_lost) {
                return Step::GivenUp;
            }
            let new = open.filter(|&child| !attempt.held.contains(child));
            return new
                .min_by_key(|&child| graph[child].score_for(side))
                .map_or(Step::Held, Step::Into);
        }
        let defences = open.clone().filter(|&child| !looks_lost(child));
        if open.any(|child| attempt.held.contains(child) && !looks_lost(child)) {
            return Step::Held;
        }
        let merit = |&child: &Id| {
            let position = &graph[child].position;
            graph[child].score_for(side).min(0)
                + FAVOUR_FOR_HABIT * (1 + attempt.habits[formation(position, side)]).ilog2() as i32
                + FAVOUR_FOR_CAPTURE * i32::from(position.has_capture())
        };
        let Some(best) = defences.max_by_key(merit) else { return Step::GivenUp };
        attempt.habits[formation(&graph[best].position, side)] += 1;
        Step::Into(best)
    }
}

fn formation(position: &Position, side: Color) -> usize {
    let [men, kings] =
        [position.men(side), position.kings(side)].map(|set| u64::from(set.to_bits()));
    ((men << 32 | kings).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FORMATION_BITS)) as usize
}
