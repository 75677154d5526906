//! How time and threads are shared among the open questions.

use checkers_core::Position;

use super::{
    claim::Claim,
    fortress::Fortress,
    graph::Full,
    prover::{NODES_PER_REPORT, Prover},
    worker::Worker,
};

/// What a question is taken to have had at first, in nodes. Each turn adds half of what it has had.
const HEAD_START: u64 = 128;
/// A shorter turn is not worth starting threads for.
const LEAST_SHARED_TURN: u64 = 1 << 11;
const LONGEST_ODDS: f32 = 100.0;

/// A claim, and one way to seek its proof.
struct Question {
    position: Position,
    claim: Claim,
    method: Method,
    spent: u64,
}

enum Method {
    ProofNumbers,
    /// Only one thread can work on it, and takes it away for its turn.
    Fortress(Option<Box<Fortress>>),
}

/// One thread's turn at a question.
struct Job {
    question: usize,
    position: Position,
    claim: Claim,
    fortress: Option<Box<Fortress>>,
}

/// The questions that are being asked.
pub(super) struct Agenda(Vec<Question>);

impl Agenda {
    pub(super) fn new(claims: impl IntoIterator<Item = (Position, Claim)>) -> Self {
        let questions = claims.into_iter().flat_map(|(position, claim)| {
            let fortress = claim.is_hold().then(|| Method::Fortress(Some(Box::default())));
            let methods = [Method::ProofNumbers].into_iter().chain(fortress);
            methods.map(move |method| Question { position, claim, method, spent: HEAD_START })
        });
        Self(questions.collect())
    }
}

impl Prover<'_> {
    /// Searches until the claims are proved or refuted, or the count of nodes reaches `until`. Says
    /// whether it stopped for that alone, and so could go on.
    pub(super) fn ask(&mut self, Agenda(open): &mut Agenda, until: u64) -> bool {
        loop {
            open.retain(|open| self.facts(&open.position).leave_open(open.claim));
            if open.is_empty() || self.is_full || self.is_spent() {
                return false;
            } else if self.nodes >= until {
                return true;
            }
            let (jobs, nodes) = self.deal(open, until - self.nodes);
            let done = |job: Job, nodes| {
                open[job.question].spent += nodes;
                if job.fortress.is_some() {
                    open[job.question].method = Method::Fortress(job.fortress);
                }
            };
            if self.round(jobs, nodes, work, done).is_err() && !self.graph.grow() {
                self.collect(open.iter().map(|open| open.position));
                for open in &mut *open {
                    if let Method::Fortress(Some(fortress)) = &mut open.method {
                        fortress.forget_nodes();
                    }
                }
            }
        }
    }

    /// Gives each thread the question that is furthest behind its share, and says for how many nodes.
    fn deal(&self, open: &mut [Question], most: u64) -> (Vec<Job>, u64) {
        let mut shares: Vec<_> =
            open.iter().map(|open| (open.spent, self.handicap(open))).collect();
        let (mut jobs, mut nodes) = (Vec::new(), 0);
        while jobs.is_empty() || jobs.len() < self.desks.len() && nodes >= LEAST_SHARED_TURN {
            let due = |&at: &usize| shares[at].0 as f32 * shares[at].1;
            let free =
                (0..open.len()).filter(|&at| !matches!(open[at].method, Method::Fortress(None)));
            let Some(at) = free.min_by(|a, b| due(a).total_cmp(&due(b))) else { break };
            let Question { position, claim, ref mut method, spent } = open[at];
            if jobs.is_empty() {
                nodes = (spent / 2).min(NODES_PER_REPORT).min(most);
            }
            shares[at].0 += nodes;
            let fortress = if let Method::Fortress(state) = method { state.take() } else { None };
            jobs.push(Job { question: at, position, claim, fortress });
        }
        (jobs, nodes)
    }

    /// How many times less time a question gets. A claim that looks harder than its opposite gets
    /// less, but never none.
    fn handicap(&self, question: &Question) -> f32 {
        let node = self.graph.find(&question.position).map(|id| &self.graph[id]);
        let number = |claim| node.and_then(|node| node.number(claim)).unwrap_or(0.0).max(1.0);
        // Only a king can shuffle, so a side that has none yet seldom has a fortress.
        let has_king = !question.position.kings(question.claim.side()).is_empty();
        let share = match question.method {
            Method::ProofNumbers if question.claim.is_hold() => 2.0,
            Method::ProofNumbers => 1.0,
            Method::Fortress(_) if has_king => 4.0,
            Method::Fortress(_) => 20.0,
        };
        share
            * (number(question.claim) / number(question.claim.opposite())).clamp(1.0, LONGEST_ODDS)
    }
}

fn work(worker: &mut Worker, job: &mut Job) -> Result<(), Full> {
    match &mut job.fortress {
        Some(fortress) => worker.seek_fortress(&job.position, job.claim, fortress),
        None => worker.search(&job.position, job.claim),
    }
}
