//! A match's score, and what it says in Elo.

use std::{fmt, ops::RangeInclusive};

/// Standard deviations on either side of a 95% interval.
const DEVIATIONS: f64 = 1.96;
/// A score of 0 or 1 would be infinite in Elo.
const SCORES: RangeInclusive<f64> = 0.001..=0.999;

/// The first player's results, pair by pair.
///
/// ```
/// use checkers_search::matches::Tally;
///
/// let mut tally = Tally::default();
/// for half_points in [[2, 1], [1, 1], [2, 0], [2, 2]] {
///     tally.add(half_points);
/// }
/// assert_eq!((tally.pairs(), tally.pentanomial()), (4, [0, 0, 2, 1, 1]));
/// assert_eq!((tally.wins(), tally.losses(), tally.draws()), (4, 1, 3));
/// assert!(tally.score() == 0.6875 && tally.elo_interval().contains(&tally.elo()));
/// assert_eq!(tally.to_string(), "+4 -1 =3 score=68.8% elo=+137 (-33..+429)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// By their half points.
    games: [u32; 3],
    pairs: [u32; 5],
}

impl Tally {
    /// Counts a pair, given the [half points](super::Pair::half_points) of its games. More than 2
    /// count as 2.
    pub fn add(&mut self, half_points: [u8; 2]) {
        let [a, b] = half_points.map(|half_points| usize::from(half_points.min(2)));
        self.games[a] += 1;
        self.games[b] += 1;
        self.pairs[a + b] += 1;
    }

    /// The games won.
    pub const fn wins(&self) -> u32 {
        self.games[2]
    }

    /// The games lost.
    pub const fn losses(&self) -> u32 {
        self.games[0]
    }

    /// The games drawn.
    pub const fn draws(&self) -> u32 {
        self.games[1]
    }

    /// The pairs played.
    pub fn pairs(&self) -> u32 {
        self.pairs.iter().sum()
    }

    /// How many pairs gave 0, ½, 1, 1½ and 2 points.
    pub const fn pentanomial(&self) -> [u32; 5] {
        self.pairs
    }

    /// The share of the points, from 0 to 1. With no games it is ½.
    pub fn score(&self) -> f64 {
        if self.pairs() == 0 { 0.5 } else { mean(self.pairs, |score| score) }
    }

    /// The lead in Elo that would give this score, at most 1,200 either way.
    pub fn elo(&self) -> f64 {
        elo(self.score())
    }

    /// Its 95% confidence interval.
    pub fn elo_interval(&self) -> RangeInclusive<f64> {
        let margin = DEVIATIONS * self.variance().sqrt();
        elo(self.score() - margin)..=elo(self.score() + margin)
    }

    /// That of the score. The pair is the unit, since its games share an opening.
    pub(super) fn variance(&self) -> f64 {
        // One pair won and one lost are added, so that a short or all-drawn match shows no false
        // certainty.
        let mut pairs = self.pairs;
        pairs[1] += 1;
        pairs[3] += 1;
        let centre = mean(pairs, |score| score);
        mean(pairs, |score| (score - centre).powi(2)) / f64::from(self.pairs())
    }
}

fn mean(pairs: [u32; 5], term: impl Fn(f64) -> f64) -> f64 {
    let terms = (0..).zip(pairs).map(|(halves, n)| f64::from(n) * term(f64::from(halves) / 4.0));
    terms.sum::<f64>() / f64::from(pairs.iter().sum::<u32>())
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(*SCORES.start(), *SCORES.end()) - 1.0).log10()
}

/// The score that this lead gives.
pub(super) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.elo_interval().into_inner();
        let [elo, low, high] = [self.elo(), low, high].map(|elo| elo.round() as i32);
        write!(f, "+{} -{} ={} ", self.wins(), self.losses(), self.draws())?;
        write!(f, "score={:.1}% elo={elo:+} ({low:+}..{high:+})", 100.0 * self.score())
    }
}
