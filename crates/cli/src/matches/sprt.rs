//! The sequential probability ratio test, on pairs of games.
//!
//! The two games of an opening are not independent, so a pair is one trial with five results. Each hypothesis fixes
//! only the mean score, and is given the distribution with that mean that fits the results best.

use super::tally::expected_score;

/// A test of whether a player is `elo[1]` stronger than the other, rather than `elo[0]`.
#[derive(Clone, Copy)]
pub struct Sprt {
    pub elo: [f64; 2],
    /// The chance of accepting H1 when H0 is true.
    pub alpha: f64,
    /// The chance of accepting H0 when H1 is true.
    pub beta: f64,
}

impl Sprt {
    /// The hypothesis that is accepted, 0 or 1. `pairs[n]` counts the pairs that gave `n` half points.
    pub fn accepted(&self, pairs: &[u32; 5]) -> Option<usize> {
        let (ratio, [low, high]) = (self.log_likelihood_ratio(pairs), self.bounds());
        [ratio <= low, ratio >= high].iter().position(|&crossed| crossed)
    }

    pub fn progress(&self, pairs: &[u32; 5]) -> String {
        let [low, high] = self.bounds();
        format!("LLR {:+.2} ({low:+.2} to {high:+.2})", self.log_likelihood_ratio(pairs))
    }

    pub fn report(&self, pairs: &[u32; 5]) -> String {
        let ([h0, h1], counts) = (self.elo, pairs.map(|count| count.to_string()).join(" "));
        let decision = self.accepted(pairs).map_or("undecided".to_owned(), |accepted| format!("H{accepted} accepted"));
        format!(
            "pairs with 0 to 2 points: {counts}\nSPRT: H0 {h0:+} Elo, H1 {h1:+} Elo, {}: {decision}",
            self.progress(pairs)
        )
    }

    fn bounds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    fn log_likelihood_ratio(&self, pairs: &[u32; 5]) -> f64 {
        let [h0, h1] = self.elo.map(|elo| misfit(pairs, expected_score(elo)));
        h0 - h1
    }
}

/// The log-likelihood that is lost by requiring this mean score.
///
/// The best fit divides each result's frequency by `1 + tilt × (score - mean)`. The tilt that gives it the right mean
/// is where this concave sum peaks.
fn misfit(pairs: &[u32; 5], mean: f64) -> f64 {
    let results = || (0..5).filter(|&n| pairs[n] > 0).map(|n| (f64::from(pairs[n]), n as f64 / 4.0 - mean));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..40 {
        let tilt = (low + high) / 2.0;
        let slope: f64 = results().map(|(count, excess)| count * excess / (1.0 + tilt * excess)).sum();
        *if slope > 0.0 { &mut low } else { &mut high } = tilt;
    }
    results().map(|(count, excess)| count * (1.0 + (low + high) / 2.0 * excess).ln()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use dotbox_engine::Random;

    const TEST: Sprt = Sprt { elo: [0.0, 100.0], alpha: 0.05, beta: 0.05 };

    #[test]
    fn with_two_results_it_is_walds_test_of_a_coin() {
        let chance = expected_score(100.0);
        let wald = 30.0 * (chance / 0.5).ln() + 20.0 * ((1.0 - chance) / 0.5).ln();
        assert!((TEST.log_likelihood_ratio(&[20, 0, 0, 0, 30]) - wald).abs() < 1e-6);
    }

    #[test]
    fn results_that_never_vary_are_decided_but_not_at_once() {
        assert_eq!([[0, 0, 0, 0, 3], [0, 0, 3, 0, 0]].map(|pairs| TEST.accepted(&pairs)), [None, None]);
        assert_eq!([[0, 0, 0, 0, 12], [0, 0, 12, 0, 0]].map(|pairs| TEST.accepted(&pairs)), [Some(1), Some(0)]);
    }

    #[test]
    fn it_errs_no_more_often_than_it_says() {
        let mut random = Random::new(1);
        for (truth, elo) in TEST.elo.into_iter().enumerate() {
            let mut wins = || f64::from(random.below(1 << 20)) < expected_score(elo) * f64::from(1 << 20);
            let mut run = || {
                let mut pairs = [0; 5];
                loop {
                    pairs[2 * (usize::from(wins()) + usize::from(wins()))] += 1;
                    if let Some(accepted) = TEST.accepted(&pairs) {
                        return accepted;
                    }
                }
            };
            let errors = (0..400).filter(|_| run() != truth).count();
            assert!((1..=28).contains(&errors), "{errors} errors in 400 at {elo} Elo");
        }
    }
}
