//! Which moves changed the result.
//!
//! A side's *edge* is its chance of winning less its chance of losing. Each move can only lower its
//! player's edge. A game is lost over a *stretch*: the positions from the loser's getting into
//! trouble to its getting out, or to the end.

use std::ops::Range;

use super::{Mistake, Verdict, verdict::Worth};

/// A stretch lasts while the loser's edge is below minus this.
const TROUBLE: f64 = 0.5;
/// It counts as a loss once the edge is below minus this. One that lasts to the end of the game
/// counts anyway, since the play has borne the search out.
const DECIDED: f64 = 0.75;
/// The least that a mistake costs. It keeps noise around a threshold from being blamed.
const LEAST_COST: f64 = 0.05;

/// Whether a better move could make the one played a mistake.
pub(super) fn may_matter(rival: Worth, played: Worth) -> bool {
    let (rival, played) = (rival.edge(), played.edge());
    let saves = played <= -TROUBLE && rival > -DECIDED;
    let wins = rival >= DECIDED && played < DECIDED;
    rival - played >= LEAST_COST && (saves || wins)
}

/// Marks the mistakes among consecutive moves.
pub(super) fn lay(verdicts: &mut [Verdict]) {
    for loser in 0..2 {
        let edges = edges(verdicts, loser);
        let mut start = 0;
        for stretch in edges.chunk_by(|a, b| (*a <= -TROUBLE) == (*b <= -TROUBLE)) {
            let places = start..start + stretch.len();
            start = places.end;
            let is_lost = |&place: &usize| {
                edges[place] <= -if place + 1 == edges.len() { TROUBLE } else { DECIDED }
            };
            let lost = places.clone().find(is_lost).zip(places.clone().rfind(is_lost));
            let Some((first, last)) = lost else { continue };
            let way_in = places.start.saturating_sub(1)..first;
            blame_worst(verdicts, way_in, loser, Mistake::DrawToLoss);
            if places.end < edges.len() {
                blame_worst(verdicts, last..places.end, 1 - loser, Mistake::WinToDraw);
            }
        }
    }
}

/// A side's edge before each move, and after the last. Side 0 makes the first of the moves.
fn edges(verdicts: &[Verdict], side: usize) -> Vec<f64> {
    let signed = |place: usize, edge: f64| if place % 2 == side { edge } else { -edge };
    let before = verdicts.iter().enumerate().map(|(place, v)| signed(place, v.best.edge()));
    let end = verdicts.last().map(|last| signed(verdicts.len() - 1, last.played.edge()));
    before.chain(end).collect()
}

/// Blames the costliest of this side's moves among `places`.
fn blame_worst(verdicts: &mut [Verdict], places: Range<usize>, side: usize, mistake: Mistake) {
    let cost = |place: &usize| verdicts[*place].best.edge() - verdicts[*place].played.edge();
    let own = places.filter(|&place| place % 2 == side && !verdicts[place].is_excused);
    let suspects = own.filter(|place| cost(place) >= LEAST_COST);
    if let Some(worst) = suspects.max_by(|a, b| cost(a).total_cmp(&cost(b))) {
        let blamed = &mut verdicts[worst].mistake;
        *blamed = Some(if blamed.is_some() { Mistake::WinToLoss } else { mistake });
    }
}
