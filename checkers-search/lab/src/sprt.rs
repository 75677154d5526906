//! The sequential probability ratio test, on game pairs.

use std::fmt;

/// The log-likelihood ratio that settles the test, with 5% of errors either way: ln 19.
pub const DECISIVE_RATIO: f64 = 2.944;

/// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally(pub [u32; 5]);

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10()
}

impl Tally {
    pub fn pairs(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The mean score, and the variance of that mean.
    fn estimate(&self) -> (f64, f64) {
        // One pair won and one lost are added, so that a short run shows no false certainty.
        let weights = [0, 1, 2, 3, 4].map(|halves| f64::from(self.0[halves] + halves as u32 % 2));
        let pairs: f64 = weights.iter().sum();
        let mean_of = |term: &dyn Fn(f64) -> f64| {
            (0..)
                .zip(weights)
                .map(|(halves, weight)| weight * term(f64::from(halves) / 4.0))
                .sum::<f64>()
                / pairs
        };
        let mean = mean_of(&|score| score);
        (mean, mean_of(&|score| (score - mean).powi(2)) / pairs)
    }

    /// The log-likelihood ratio of a gain of `elo1` against one of `elo0`, by the normal law.
    pub fn ratio(&self, elo0: f64, elo1: f64) -> f64 {
        let ((mean, variance), low, high) =
            (self.estimate(), expected_score(elo0), expected_score(elo1));
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, variance) = self.estimate();
        let [low, elo, high] =
            [-1.96, 0.0, 1.96].map(|deviations| elo(mean + deviations * variance.sqrt()));
        write!(
            f,
            "pairs={} {:?} score={:.1}% elo={elo:+.0} ({low:+.0}..{high:+.0})",
            self.pairs(),
            self.0,
            100.0 * mean
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_accepts_a_gain_rejects_none_and_waits_for_evidence() {
        // Mean 0.525 and variance 0.018125 a pair, over 1,000 pairs.
        assert!((Tally([0, 99, 700, 199, 0]).ratio(0.0, 10.0) - 14.13).abs() < 0.02);
        assert!(Tally([0, 150, 700, 150, 0]).ratio(0.0, 10.0) < -DECISIVE_RATIO);
        assert!(Tally([0, 0, 1, 3, 0]).ratio(0.0, 10.0).abs() < DECISIVE_RATIO);
    }
}
