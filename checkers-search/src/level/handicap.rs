//! What each step of the ladder does to a search.

use std::time::Duration;

use checkers_core::{Move, Position};

use super::{Skill, Strength};
use crate::{Limits, tactics::Offer};

/// What a step does to one search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    /// The caller's limits, tightened.
    pub(crate) limits: Limits,
    /// How much worse than the best a move may look, in hundredths of a man, and still be played.
    pub(crate) tolerance: i32,
    /// The chance that it looks for threats and shots beyond the horizon.
    pub(crate) alertness: f64,
}

/// The steps below `hard`: the nodes that each searches, its [tolerance](Handicap::tolerance), and
/// its [alertness](Handicap::alertness). Even one node is a whole ply, with the captures after it.
const STEPS: [(u64, i32, f64); 10] = [
    (1, 90, 0.0),
    (1, 50, 0.5),
    (1, 40, 1.0),
    (130, 20, 1.0),
    (280, 14, 1.0),
    (540, 10, 1.0),
    (950, 8, 1.0),
    (1700, 6, 1.0),
    (200, 7, 1.0),
    (480, 5, 1.0),
];
/// Their searches are so short that a server can hold thousands of them.
const STEPS_TABLE_BYTES: u64 = 128 << 10;
/// Driving out the last few pieces takes technique that a short look ahead does not have, and a
/// player who has lost wants to see the end.
const FINISHING: Limits = Limits::nodes(60_000);
const MOST_PIECES_TO_FINISH: usize = 3;

/// A little under 0.2 s, so that the reply is out by then.
const HARD_TIME: Limits = Limits::move_time(Duration::from_millis(195));
/// It stands for that time under a depth or node limit, which must not depend on the machine.
const HARD_NODES: Limits = Limits::nodes(600_000);
/// With this many pieces or fewer, `hard` plays only its best move, so that it finishes the hunt.
const ENDGAME_PIECES: usize = 10;
/// With this many pieces or more, `expert` may vary its play.
const OPENING_PIECES: usize = 21;
/// In hundredths of a man, like the next two.
const TRADE_NOW: i32 = 20;
const NEARLY_EQUAL: i32 = 6;
/// Most first moves and replies are sound, though the network has its favourites.
const SOUND_FIRST_MOVE: i32 = 32;

impl Strength {
    /// Whether it has the tables, the book and every thread.
    pub(crate) fn is_full(self) -> bool {
        self == Self::MAX
    }

    /// The others have the hand-written evaluation.
    pub(crate) fn has_network(self) -> bool {
        matches!(self.get(), 9 | 10) || self.is_full()
    }

    pub(crate) fn most_table_bytes(self) -> u64 {
        if usize::from(self.get()) <= STEPS.len() { STEPS_TABLE_BYTES } else { u64::MAX }
    }

    /// `saw_win` is whether the mover's last choice was a proved win.
    pub(crate) fn handicap(
        self,
        position: &Position,
        mut asked: Limits,
        variety: bool,
        saw_win: bool,
    ) -> Handicap {
        asked.pondering &= self.is_full();
        let (mover, pieces) = (position.turn(), position.occupied().len());
        let [ours, theirs] = [mover, !mover].map(|side| position.pieces(side).len());
        let (own, tolerance, alertness) = match self.skill() {
            Some(Skill::Expert) if variety && !asked.analysis && pieces >= OPENING_PIECES => {
                let is_first = position.pieces(mover) == Position::START.pieces(mover);
                (asked, if is_first { SOUND_FIRST_MOVE } else { NEARLY_EQUAL }, 1.0)
            }
            Some(Skill::Expert) => (asked, 0, 1.0),
            Some(Skill::Hard) => {
                let own = if asked.is_counted() { HARD_NODES } else { HARD_TIME };
                (own, if pieces > ENDGAME_PIECES { NEARLY_EQUAL } else { 0 }, 1.0)
            }
            // The quickest win may give the lead away, and must then still be played out.
            _ if (ours > theirs || saw_win) && theirs <= MOST_PIECES_TO_FINISH => {
                (FINISHING, 0, 1.0)
            }
            _ => {
                let (nodes, tolerance, alertness) = STEPS[usize::from(self.get() - 1)];
                (Limits::nodes(nodes), tolerance, alertness)
            }
        };
        Handicap { limits: asked.and(own), tolerance, alertness }
    }

    /// The hand-written evaluation likes a trade when ahead, but as much later as now, and so would
    /// put it off for ever. This favours making it now, and when behind, leaving it.
    pub(crate) fn favour_for_trade(self, position: &Position, m: Move) -> i32 {
        let (mover, next) = (position.turn(), position.play_unchecked(m));
        if self.has_network()
            || m.is_capture()
            || Offer::made_in(&next, next.has_capture()) != Offer::Exchange
        {
            return 0;
        }
        TRADE_NOW * position.pieces(mover).len().cmp(&position.pieces(!mover).len()) as i32
    }
}
