//! Looking for a fortress: a few formations among which a side can shuffle for ever.
//!
//! Proof numbers grow as the attacker's kings wander, and so drive the defender from move to move.
//! This search keeps to one defence until it looks lost, which keeps the set of positions small.

use checkers_core::{Color, Position};

use super::{
    claim::Claim,
    graph::{Full, Id},
    set::Set,
    worker::Worker,
};

/// At first a position is given up if it looks this much worse than the root. Like the next two, it
/// is in hundredths of a man.
const FIRST_MARGIN: i32 = 60;
/// For each doubling of the times that a formation has been used.
const BONUS_FOR_HABIT: i32 = 28;
/// For an exchange, which leads towards the tables.
const BONUS_FOR_CAPTURE: i32 = 100;
/// Formations are counted by a hash of this many bits.
const FORMATION_BITS: u32 = 12;

/// How far the search has come. It goes on from there in its next turn.
#[derive(Default)]
pub(super) struct Fortress {
    /// How many times the margin has been doubled, because no defence stayed within it.
    widenings: u32,
    given_up: Set,
    attempt: Attempt,
}

/// One attempt to answer every move of the attacker.
#[derive(Default)]
struct Attempt {
    /// A position with a lower score for the defender is given up.
    floor: i32,
    path: Vec<Id>,
    held: Set,
    habits: Vec<u32>,
}

enum Step {
    Into(Id),
    Held,
    GivenUp,
}

impl Fortress {
    /// Its nodes do not outlive a collection.
    pub(super) fn forget_nodes(&mut self) {
        *self = Self { widenings: self.widenings, ..Self::default() };
    }
}

impl Worker<'_> {
    /// Seeks a hold until it is proved or refuted, or the turn is over.
    pub(super) fn seek_fortress(
        &mut self,
        position: &Position,
        hold: Claim,
        fortress: &mut Fortress,
    ) -> Result<(), Full> {
        let (graph, root) = (self.graph, self.node(position)?);
        while graph[root].facts().leave_open(hold) {
            let Attempt { path, held, .. } = &mut fortress.attempt;
            // Other searches may have settled a part of the path since the last turn.
            let open = path.iter().take_while(|&&id| graph[id].facts().leave_open(hold)).count();
            path.drain(path.len().min(open + 1)..).for_each(|id| held.remove(id));
            if path.is_empty() || held.len() > graph.capacity / 2 {
                self.begin_attempt(root, hold.side(), fortress);
            }
            if !self.walk(hold, fortress)? {
                break;
            }
            self.prove_closed(std::mem::take(&mut fortress.attempt.held), hold);
        }
        Ok(())
    }

    fn begin_attempt(&mut self, root: Id, side: Color, fortress: &mut Fortress) {
        if fortress.given_up.contains(root) {
            fortress.given_up = Set::default();
            fortress.widenings = (fortress.widenings + 1).min(10);
        }
        let score = self.desk.estimator.score(self.graph, root, side);
        fortress.attempt = Attempt {
            floor: score.min(0) - (FIRST_MARGIN << fortress.widenings),
            path: vec![root],
            held: Set::default(),
            habits: vec![0; 1 << FORMATION_BITS],
        };
        fortress.attempt.held.insert(root);
        self.nodes += self.graph.len() as u64 / 4096;
    }

    /// Whether it came to an end. A node that it holds may rest on one that it gave up later.
    fn walk(&mut self, hold: Claim, fortress: &mut Fortress) -> Result<bool, Full> {
        while let Some(&id) = fortress.attempt.path.last() {
            self.nodes += 1;
            if self.must_rest() {
                return Ok(false);
            }
            self.visit(id, hold)?;
            let step = self.step(id, hold, fortress);
            let Attempt { path, held, .. } = &mut fortress.attempt;
            match step {
                Step::Into(child) => {
                    held.insert(child);
                    path.push(child);
                    continue;
                }
                Step::GivenUp => {
                    held.remove(id);
                    fortress.given_up.insert(id);
                }
                Step::Held => {}
            }
            path.pop();
        }
        Ok(true)
    }

    fn step(&mut self, id: Id, hold: Claim, fortress: &mut Fortress) -> Step {
        let (graph, side, estimator) = (self.graph, hold.side(), &mut self.desk.estimator);
        let Fortress { given_up, attempt: Attempt { floor, held, habits, .. }, .. } = fortress;
        if !graph[id].facts().leave_open(hold) {
            return if graph[id].facts().prove(hold) { Step::Held } else { Step::GivenUp };
        }
        let (is_defenders, mut best) = (graph[id].turn() == side, None);
        for child in graph.children(id).filter(|&child| !graph[child].facts().prove(hold)) {
            let score = estimator.score(graph, child, side);
            let looks_lost = score < *floor
                || graph[child].facts().prove(hold.opposite())
                || given_up.contains(child);
            let merit = match (is_defenders, looks_lost, held.contains(child)) {
                (false, true, _) => return Step::GivenUp,
                (true, false, true) => return Step::Held,
                (false, false, true) | (true, true, _) => continue,
                (false, false, false) => -score,
                (true, false, false) => {
                    let position = graph[child].position();
                    score.min(0)
                        + BONUS_FOR_HABIT * (1 + habits[formation(&position, side)]).ilog2() as i32
                        + BONUS_FOR_CAPTURE * i32::from(position.has_capture())
                }
            };
            best = best.max(Some((merit, child)));
        }
        match best {
            Some((_, child)) => {
                habits[formation(&graph[child].position(), side)] += u32::from(is_defenders);
                Step::Into(child)
            }
            None if is_defenders => Step::GivenUp,
            None => Step::Held,
        }
    }
}

fn formation(position: &Position, side: Color) -> usize {
    let [men, kings] =
        [position.men(side), position.kings(side)].map(|set| u64::from(set.to_bits()));
    ((men << 32 | kings).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FORMATION_BITS)) as usize
}
