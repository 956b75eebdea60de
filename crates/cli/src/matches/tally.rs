//! A match's score, and the difference in Elo that it shows.

use std::fmt;

/// Standard errors for 95% confidence.
const Z: f64 = 1.96;

#[derive(Default)]
pub struct Tally {
    won: u32,
    drew: u32,
    lost: u32,
    margin: i64,
}

impl Tally {
    pub fn add(&mut self, margin: i32) {
        *match margin {
            1.. => &mut self.won,
            0 => &mut self.drew,
            _ => &mut self.lost,
        } += 1;
        self.margin += i64::from(margin);
    }

    pub fn games(&self) -> u32 {
        self.won + self.drew + self.lost
    }

    pub fn record(&self) -> String {
        format!("won {}, drew {}, lost {}", self.won, self.drew, self.lost)
    }

    /// The share of points, and its Wilson interval, which stays sensible when one side wins every game.
    fn score(&self) -> [f64; 3] {
        let games = f64::from(self.games());
        let score = (f64::from(self.won) + f64::from(self.drew) / 2.0) / games;
        let pull = Z * Z / games;
        let spread = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
        let [low, high] = [-spread, spread].map(|spread| (score + pull / 2.0 + spread) / (1.0 + pull));
        [score, if score == 0.0 { 0.0 } else { low }, if score == 1.0 { 1.0 } else { high }]
    }
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.games() == 0 {
            return f.write_str("no game was finished");
        }
        let mean_margin = self.margin as f64 / f64::from(self.games());
        writeln!(f, "{} games: {}, mean margin {mean_margin:+.1}", self.games(), self.record())?;
        let [score, low, high] = self.score().map(|score| 100.0 * score);
        writeln!(f, "score: {score:.1}% (95% interval {low:.1}% to {high:.1}%)")?;
        let [difference, low, high] = self.score().map(elo);
        write!(f, "Elo: {difference:+.0} (95% interval {low:+.0} to {high:+.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(won: u32, drew: u32, lost: u32) -> String {
        Tally { won, drew, lost, margin: 0 }.to_string()
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert!(
            report(70, 10, 20)
                .ends_with("score: 75.0% (95% interval 65.7% to 82.5%)\nElo: +191 (95% interval +113 to +269)")
        );
    }

    #[test]
    fn a_clean_sweep_is_bounded_on_one_side() {
        assert!(report(100, 0, 0).ends_with("Elo: +inf (95% interval +566 to +inf)"));
        assert!(report(0, 0, 100).ends_with("Elo: -inf (95% interval -inf to -566)"));
    }
}
