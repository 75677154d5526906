//! What the solver asks, in which order, and how it shares its time among open questions.

use checkers_core::{Color, Position};

use super::{Play, Progress, claim::Claim, fortress::FIRST_MARGIN, graph::Full, prover::Prover};

/// What a question is taken to have had at first, in nodes. Each turn adds half of what it has had.
const HEAD_START: u64 = 128;
/// The nodes for showing that a move of the solution is the only one.
const ONLY_MOVE_NODES: u64 = 20_000;
/// The nodes for telling a try that draws from one that loses.
const TRY_NODES: u64 = 200_000;
/// The nodes for finding the way round a missing table.
const PLAY_OUT_NODES: u64 = 5_000_000;

struct Question {
    position: Position,
    claim: Claim,
    method: Method,
    spent: u64,
}

#[derive(Clone, Copy)]
enum Method {
    ProofNumbers,
    Fortress { margin: i32 },
}

impl Prover<'_> {
    pub(super) fn settle_result(&mut self) {
        self.ask(Claim::ALL.map(|claim| (self.root, claim)), u64::MAX);
        self.report();
    }

    /// Plays a decided line on to the end of the game. It stops short where the tables know the
    /// result and a missing one hides the way, so that part is proved again with smaller tables.
    pub(super) fn play_out(&mut self, line: &mut Play) {
        let Some(winner) = self.facts(&line.end()).winner() else { return };
        let options = &self.options.clone().hash_mib(self.options.hash_mib / 4);
        let (mut pieces, until) = (self.endings.pieces, self.nodes + PLAY_OUT_NODES);
        while pieces > 0 && line.end().has_move() {
            let (end, silent) = (line.end(), &mut |_: &Progress| {});
            let mut helper = Prover::new(end, options, self.budget, silent);
            pieces = pieces.min(end.occupied().len()) - 1;
            (helper.endings.pieces, helper.nodes) = (pieces, self.nodes);
            helper.ask([(end, Claim::wins(winner))], until);
            self.nodes = helper.nodes;
            if helper.facts(&end).winner().is_none() {
                return;
            }
            line.moves.extend(helper.play(end, None).moves);
        }
    }

    /// Finds out of each first move whether it keeps the result.
    pub(super) fn settle_keys(&mut self) {
        if let Some(claim) = self.facts(&self.root).best_for(self.root.turn()) {
            self.settle_first_moves(claim, u64::MAX);
        }
    }

    /// Tries briefly to tell which of the first moves that miss a win lose.
    pub(super) fn settle_tries(&mut self) {
        self.settle_first_moves(Claim::holds(self.root.turn()), self.nodes + TRY_NODES);
    }

    fn settle_first_moves(&mut self, claim: Claim, until: u64) {
        let both = |(_, next)| [(next, claim), (next, claim.opposite())];
        self.ask(self.root.successors().flat_map(both), until);
    }

    /// Tries briefly to refute the rivals of each move of a line.
    pub(super) fn seek_only_moves(&mut self, line: &Play) {
        for (position, chosen) in line.positions().zip(line.positions().skip(1)) {
            let Some(claim) = self.facts(&chosen).best_for(position.turn()) else { continue };
            let rivals =
                || position.successors().map(|(_, next)| next).filter(|&next| next != chosen);
            if !rivals().any(|next| self.facts(&next).prove(claim)) {
                self.ask(
                    rivals().map(|next| (next, claim.opposite())),
                    self.nodes + ONLY_MOVE_NODES,
                );
            }
        }
    }

    fn ask(&mut self, claims: impl IntoIterator<Item = (Position, Claim)>, until: u64) {
        let mut open = Vec::new();
        for (position, claim) in claims {
            let fortress = claim.is_hold().then_some(Method::Fortress { margin: FIRST_MARGIN });
            let methods = [Method::ProofNumbers].into_iter().chain(fortress);
            open.extend(methods.map(|method| Question {
                position,
                claim,
                method,
                spent: HEAD_START,
            }));
        }
        while self.nodes < until && !self.is_full && !self.is_spent() {
            open.retain(|open| self.facts(&open.position).leave_open(open.claim));
            let due = |open: &&mut Question| open.spent.saturating_mul(self.handicap(open));
            let Some(question) = open.iter_mut().min_by_key(due) else { return };
            let before = self.nodes;
            if self.take_turn(question, until.min(before + question.spent / 2)).is_err() {
                self.make_room(question.position);
            }
            question.spent += self.nodes - before;
        }
    }

    fn take_turn(&mut self, question: &mut Question, until: u64) -> Result<(), Full> {
        let Question { position, claim, .. } = *question;
        match &mut question.method {
            Method::ProofNumbers => self.search(position, claim, until),
            Method::Fortress { margin } => {
                self.seek_fortress(position, claim.side(), margin, until)
            }
        }
    }

    /// A question that looks harder gets less time, but never none.
    fn handicap(&self, question: &Question) -> u64 {
        let node = self.graph.find(&question.position).map(|id| &self.graph[id]);
        let number = node.map_or(0.0, |node| node.proof_numbers[question.claim.index()]);
        // Only a king can shuffle, so a side that has none yet seldom has a fortress.
        let has_king = !question.position.kings(question.claim.side()).is_empty();
        let share = match question.method {
            Method::ProofNumbers => 1,
            Method::Fortress { .. } if has_king => 2,
            Method::Fortress { .. } => 6,
        };
        share * u64::from(1 + (number as u64).max(1).ilog2()).pow(2)
    }

    fn make_room(&mut self, in_hand: Position) {
        // Sets of nodes do not outlive a collection.
        Color::ALL.into_iter().for_each(|side| self.settle_assumed(side));
        self.given_up = Default::default();
        if !self.is_spent() {
            let first_moves = self.root.successors().map(|(_, next)| next);
            self.is_full = self.graph.collect(first_moves.chain([self.root, in_hand])).is_err();
        }
    }
}
