//! What the solver asks, and in which order.

use super::{Play, Progress, claim::Claim, prover::Prover, schedule::Agenda};

/// The nodes for showing that a move of the solution is the only one.
const ONLY_MOVE_NODES: u64 = 20_000;
/// The nodes for telling a try that draws from one that loses.
const TRY_NODES: u64 = 200_000;
/// The nodes for finding the way round a missing table.
const PLAY_OUT_NODES: u64 = 5_000_000;

impl Prover<'_> {
    /// Plays a decided line on to the end of the game. It stops short where the tables know the
    /// result and a missing one hides the way, so that part is proved again with smaller tables.
    /// So is a part whose proof has been forgotten, with the same ones.
    pub(super) fn play_out(&mut self, line: &mut Play) {
        let Some(winner) = self.facts(&line.end()).winner() else { return };
        let options = &self.options.clone().hash_mib(self.options.hash_mib / 4);
        let (mut endings, until) = (self.endings, self.nodes + PLAY_OUT_NODES);
        while line.end().has_move() {
            let (end, silent) = (line.end(), &mut |_: &Progress| {});
            endings.pieces = endings.pieces.min(end.occupied().len() - 1);
            let mut helper = Prover::new(end, options, endings, self.budget, silent);
            helper.nodes = self.nodes;
            helper.ask(&mut Agenda::new([(end, Claim::wins(winner))]), until);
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
        self.ask(&mut Agenda::new(self.root.successors().flat_map(both)), until);
    }

    /// Tries briefly to refute the rivals of each move of a line.
    pub(super) fn seek_only_moves(&mut self, line: &Play) {
        for (position, chosen) in line.positions().zip(line.positions().skip(1)) {
            let Some(claim) = self.facts(&chosen).best_for(position.turn()) else { continue };
            let rivals =
                || position.successors().map(|(_, next)| next).filter(|&next| next != chosen);
            if !rivals().any(|next| self.facts(&next).prove(claim)) {
                let mut agenda = Agenda::new(rivals().map(|next| (next, claim.opposite())));
                self.ask(&mut agenda, self.nodes + ONLY_MOVE_NODES);
            }
        }
    }
}
