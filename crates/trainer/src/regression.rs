//! Logistic regression.

/// Keeps a factor near 0 where the observations say little about it.
const DOUBT_OF_A_FACTOR: f64 = 2.0;
const SWEEPS: usize = 300;

/// Something that happened or did not, with the `logit` that it was given and the `terms` that may correct that.
pub struct Observation<const N: usize> {
    pub logit: f64,
    pub terms: [f64; N],
    pub happened: bool,
}

pub fn logit(chance: f64) -> f64 {
    (chance / (1.0 - chance)).ln()
}

/// The factors of the terms that make the observations likeliest, by Newton's method on one at a time.
pub fn fit<const N: usize>(observations: &[Observation<N>]) -> [f64; N] {
    let (mut factors, mut logits) = ([0.0; N], Vec::from_iter(observations.iter().map(|it| it.logit)));
    for number in (0..N).cycle().take(N * SWEEPS) {
        let (mut slope, mut curve) = (-DOUBT_OF_A_FACTOR * factors[number], DOUBT_OF_A_FACTOR);
        for (observation, logit) in observations.iter().zip(&logits) {
            let (chance, term) = (1.0 / (1.0 + f64::exp(-logit)), observation.terms[number]);
            slope += (f64::from(observation.happened) - chance) * term;
            curve += chance * (1.0 - chance) * term * term;
        }
        // A whole step can overshoot where the chances are near certain.
        let step = (slope / curve).clamp(-0.2, 0.2);
        factors[number] += step;
        logits.iter_mut().zip(observations).for_each(|(logit, it)| *logit += step * it.terms[number]);
    }
    factors
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::noise::{normal, uniform};
    use dotbox_engine::Random;

    #[test]
    fn it_finds_the_factors_that_the_results_were_drawn_with() {
        let mut random = Random::new(1);
        let observe = |_| {
            let given = f64::from(normal(&mut random));
            let happened = logit(uniform(&mut random).into()) < 2.0 * given - 0.5;
            Observation { logit: given, terms: [given, 1.0, 0.0], happened }
        };
        let [factor, shift, unseen] = fit(&Vec::from_iter((0..4000).map(observe)));
        assert!((factor - 1.0).abs() < 0.15 && (shift + 0.5).abs() < 0.1 && unseen == 0.0, "{factor} {shift}");
    }
}
