//! The sequential probability ratio test, on game pairs.

use super::tally::{Tally, expected_score};

/// A test of whether the first player leads by `elo1` or only by `elo0`, which ends a match as
/// soon as that is known. It errs one time in twenty either way. The leads are in logistic Elo, as
/// [`Tally::elo`] is, and not in normalized Elo.
///
/// ```
/// use checkers_search::matches::{Sprt, Tally};
///
/// let (sprt, mut tally) = (Sprt::new(0.0, 20.0).unwrap(), Tally::default());
/// while sprt.verdict(&tally).is_none() {
///     tally.add([2, 1]);
/// }
/// assert_eq!(sprt.verdict(&tally), Some(true));
/// assert!(sprt.ratio(&tally) >= Sprt::DECISIVE_RATIO);
/// assert!(sprt.summary(&tally).ends_with(" accepted"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The score that each lead gives.
    low: f64,
    high: f64,
}

impl Sprt {
    /// The log-likelihood ratio that settles the test: ln 19.
    pub const DECISIVE_RATIO: f64 = 2.944;

    /// The test between these two leads, if `elo0` is the smaller.
    pub fn new(elo0: f64, elo1: f64) -> Option<Self> {
        let (low, high) = (expected_score(elo0), expected_score(elo1));
        (low < high).then_some(Self { low, high })
    }

    /// The log-likelihood ratio of `elo1` against `elo0`, by the normal law.
    #[doc(alias = "llr")]
    pub fn ratio(&self, tally: &Tally) -> f64 {
        let Self { low, high } = self;
        (high - low) * (2.0 * tally.score() - low - high) / (2.0 * tally.variance())
    }

    /// Whether the lead of `elo1` is accepted, once the test is settled.
    pub fn verdict(&self, tally: &Tally) -> Option<bool> {
        let ratio = self.ratio(tally);
        (ratio.abs() >= Self::DECISIVE_RATIO).then_some(ratio > 0.0)
    }

    /// About how many more pairs would settle the test, if they went as these did. Once it is
    /// settled, none.
    pub fn pairs_to_settle(&self, tally: &Tally) -> u32 {
        let (ratio, pairs) = (self.ratio(tally).abs(), f64::from(tally.pairs()));
        let by_drift = (Self::DECISIVE_RATIO - ratio) * pairs / ratio;
        // Even between the two leads the ratio wanders, and so comes to a bound.
        let step_variance = (self.high - self.low).powi(2) / (tally.variance() * pairs);
        let by_chance = (Self::DECISIVE_RATIO.powi(2) - ratio.powi(2)) / step_variance;
        (by_drift.min(by_chance).ceil() as u32).max(self.verdict(tally).is_none().into())
    }

    /// The ratio and the verdict in words, such as `llr=+1.20 undecided`.
    pub fn summary(&self, tally: &Tally) -> String {
        let verdict = match self.verdict(tally) {
            Some(true) => "accepted",
            Some(false) => "rejected",
            None => "undecided",
        };
        format!("llr={:+.2} {verdict}", self.ratio(tally))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn tally(pairs: [usize; 5]) -> Tally {
        let mut tally = Tally::default();
        for (half_points, count) in [[0, 0], [0, 1], [1, 1], [2, 1], [2, 2]].into_iter().zip(pairs)
        {
            (0..count).for_each(|_| tally.add(half_points));
        }
        tally
    }

    #[test]
    fn the_test_accepts_a_gain_rejects_none_and_waits_for_evidence() {
        let sprt = Sprt::new(0.0, 10.0).unwrap();
        // Mean 0.525 and variance 0.018214 a pair, over 1,000 pairs.
        assert!((sprt.ratio(&tally([0, 100, 700, 200, 0])) - 14.06).abs() < 0.02);
        assert_eq!(sprt.verdict(&tally([0, 150, 700, 150, 0])), Some(false));
        assert_eq!(sprt.verdict(&tally([0, 0, 1, 3, 0])), None);
        assert_eq!(sprt.ratio(&Tally::default()), 0.0);
        assert_eq!([Sprt::new(5.0, 5.0), Sprt::new(9.0, 0.0), Sprt::new(f64::NAN, 1.0)], [None; 3]);
    }

    #[test]
    fn it_says_how_many_more_pairs_it_needs() {
        let sprt = Sprt::new(0.0, 10.0).unwrap();
        let more = sprt.pairs_to_settle(&tally([0, 10, 70, 20, 0]));
        assert!((100..130).contains(&more), "{more}");
        assert_eq!(sprt.verdict(&tally([0, 20, 140, 40, 0])), None);
        assert_eq!(sprt.verdict(&tally([0, 23, 161, 46, 0])), Some(true));
        assert_eq!(sprt.pairs_to_settle(&tally([0, 23, 161, 46, 0])), 0);
        // Half way between the leads there is no drift, and still an end.
        assert!((700..900).contains(&sprt.pairs_to_settle(&tally([0, 13, 71, 16, 0]))));
    }

    #[test]
    fn between_equals_it_errs_about_one_time_in_twenty() {
        let (sprt, mut rng) = (Sprt::new(0.0, 15.0).unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut is_accepted = || {
            let mut tally = Tally::default();
            loop {
                tally.add([(); 2].map(|()| [0, 1, 1, 1, 2][rng.random_range(..5_usize)]));
                if let Some(verdict) = sprt.verdict(&tally) {
                    return verdict;
                }
            }
        };
        let errors = (0..1000).filter(|_| is_accepted()).count();
        assert!((25..=75).contains(&errors), "{errors}");
    }
}
