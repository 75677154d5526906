//! The graph, the threads that work on it, and the budget.

use std::{
    convert::Infallible,
    ops::ControlFlow,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use checkers_core::{
    Color, Position,
    unstable::{map_in_order, room_for},
};

use super::{
    Answer, Progress,
    claim::{Claim, Facts},
    endings::Endings,
    estimate::Estimator,
    graph::{Full, Graph, Lots},
    worker::{Desk, Worker},
};
use crate::{Options, budget::Budget, eval::nnue::costs::ProofCosts};

pub(super) const NODES_PER_REPORT: u64 = 1 << 15;
/// With less of the graph than this for each thread, they would only fill it and wait.
const LEAST_NODES_PER_THREAD: usize = 1 << 12;
/// What a thread allocates as it searches.
const BYTES_PER_THREAD: usize = 4 << 20;

pub(super) struct Prover<'a> {
    pub(super) root: Position,
    pub(super) graph: Graph,
    pub(super) endings: Endings<'a>,
    /// How many positions have been made or visited.
    pub(super) nodes: u64,
    /// Whether the proofs of wins have filled the memory, so that some are forgotten.
    pub(super) is_forgetful: bool,
    /// Whether even that has left no room.
    pub(super) is_full: bool,
    pub(super) options: &'a Options,
    pub(super) budget: Budget<'a>,
    /// One for each thread.
    pub(super) desks: Vec<Desk>,
    next_report: u64,
    on_progress: &'a mut dyn FnMut(&Progress),
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        root: Position,
        options: &'a Options,
        endings: Endings<'a>,
        budget: Budget<'a>,
        on_progress: &'a mut dyn FnMut(&Progress),
    ) -> Self {
        let graph = Graph::new(options.hash_mib.saturating_mul(1 << 20));
        let threads = match options.threads.min(graph.capacity / LEAST_NODES_PER_THREAD) {
            ..=1 => 1,
            wanted => room_for(wanted, BYTES_PER_THREAD).max(1),
        };
        let estimator = Estimator {
            network: options.nnue(),
            costs: ProofCosts::for_tables(endings.pieces),
            table_pieces: endings.pieces,
        };
        let desk = |_| Desk { estimator: estimator.clone(), lots: Lots::default() };
        Self {
            root,
            graph,
            endings,
            nodes: 0,
            is_forgetful: false,
            is_full: false,
            options,
            budget,
            desks: (0..threads).map(desk).collect(),
            next_report: 0,
            on_progress,
        }
    }

    pub(super) fn progress(&self) -> Progress {
        let answer = Answer::of(self.facts(&self.root), self.root.turn());
        Progress { answer, nodes: self.nodes, elapsed: self.budget.elapsed(self.nodes) }
    }

    pub(super) fn report(&mut self) {
        self.next_report = self.nodes + NODES_PER_REPORT;
        let progress = self.progress();
        (self.on_progress)(&progress);
    }

    /// What is proved of any position, with no search.
    pub(super) fn facts(&self, position: &Position) -> Facts {
        self.graph
            .find(position)
            .map_or_else(|| self.endings.facts(position), |id| self.graph[id].facts())
    }

    pub(super) fn is_spent(&mut self) -> bool {
        if self.nodes >= self.next_report {
            self.report();
        }
        self.budget.is_spent(self.nodes)
    }

    /// Does the jobs side by side, each for at most this many nodes. `done` hears what each took.
    pub(super) fn round<J: Send>(
        &mut self,
        jobs: Vec<J>,
        nodes: u64,
        work: impl Fn(&mut Worker, &mut J) -> Result<(), Full> + Sync,
        mut done: impl FnMut(J, u64),
    ) -> Result<(), Full> {
        let (graph, endings, budget, start) = (&self.graph, self.endings, self.budget, self.nodes);
        let (until, is_over) = ((start + nodes).min(budget.nodes), &AtomicBool::new(false));
        let take_turn = |desk: &mut Desk, mut job| {
            let mut worker = Worker {
                graph,
                desk,
                endings,
                budget,
                nodes: start,
                until,
                is_over,
                next_check: 0,
            };
            let room = work(&mut worker, &mut job);
            is_over.store(true, Relaxed);
            (job, worker.nodes - start, room)
        };
        let (desks, mut room) = (&mut self.desks[..jobs.len()], Ok(()));
        _ = map_in_order(desks, 0, jobs.into_iter(), take_turn, |(job, nodes, its_room)| {
            (self.nodes, room) = (self.nodes + nodes, room.and(its_room));
            done(job, nodes);
            ControlFlow::<Infallible>::Continue(())
        });
        room
    }

    /// Forgets the least valuable nodes, but not these positions. Every [`Id`](super::graph::Id) changes.
    pub(super) fn collect(&mut self, in_hand: impl Iterator<Item = Position>) {
        // An assumption does not outlive the nodes on which it rests.
        let settle = |worker: &mut Worker, _: &mut ()| {
            for hold in Color::ALL.map(Claim::holds) {
                worker.settle_assumed(worker.graph.iter().map(|(id, _)| id), hold);
            }
            Ok(())
        };
        _ = self.round(vec![()], 0, settle, |_, _| {});
        if !self.is_spent() {
            let first_moves = self.root.successors().map(|(_, next)| next);
            let roots: Vec<_> = first_moves.chain([self.root]).chain(in_hand).collect();
            self.is_forgetful = self.is_forgetful || self.graph.collect(&roots, true).is_err();
            self.is_full = self.is_forgetful && self.graph.collect(&roots, false).is_err();
            self.desks.iter_mut().for_each(|desk| desk.lots = Lots::default());
        }
    }
}
