//! A match's score, and the difference in Elo that it shows.

use super::referee::Played;
use dotbox_rules::Player;
use std::fmt;

/// Standard errors for 95% confidence.
pub const Z: f64 = 1.96;

/// How one player did against another.
#[derive(Clone, Default)]
pub struct MatchTally {
    won: u32,
    drew: u32,
    lost: u32,
    won_by_forfeit: u32,
    lost_by_forfeit: u32,
    /// The sum over the games that were played out.
    margin: i64,
    pairs: [u32; 5],
}

impl MatchTally {
    /// Counts both games of an opening, each with the side that this player had.
    pub fn add_pair(&mut self, pair: [(&Played, Player); 2]) {
        let mut half_points = 0;
        for (game, side) in pair {
            let (count, halves) = match game.outcome().winner() {
                Some(winner) if winner == side => (&mut self.won, 2),
                Some(_) => (&mut self.lost, 0),
                None => (&mut self.drew, 1),
            };
            *count += 1;
            half_points += halves;
            match game.margin(side) {
                Some(margin) => self.margin += i64::from(margin),
                None if halves > 0 => self.won_by_forfeit += 1,
                None => self.lost_by_forfeit += 1,
            }
        }
        self.pairs[half_points] += 1;
    }

    #[cfg(test)]
    pub fn of(won: u32, drew: u32, lost: u32) -> MatchTally {
        MatchTally { won, drew, lost, ..MatchTally::default() }
    }

    /// How many pairs gave 0, 1, 2, 3 and 4 half points.
    pub fn pairs(&self) -> &[u32; 5] {
        &self.pairs
    }

    pub fn points(&self) -> f64 {
        f64::from(self.won) + f64::from(self.drew) / 2.0
    }

    pub fn games(&self) -> u32 {
        self.won + self.drew + self.lost
    }

    pub fn counts(&self) -> String {
        format!("won {}, drew {}, lost {}", self.won, self.drew, self.lost)
    }

    /// The share of points, and its Wilson interval, which stays sensible when one side wins every game.
    fn score(&self) -> [f64; 3] {
        let games = f64::from(self.games());
        let score = self.points() / games;
        let pull = Z * Z / games;
        let spread = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
        let [low, high] = [-spread, spread].map(|spread| (score + pull / 2.0 + spread) / (1.0 + pull));
        [score, if score == 0.0 { 0.0 } else { low }, if score == 1.0 { 1.0 } else { high }]
    }
}

/// The share of points that a player this much stronger takes.
pub fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for MatchTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.games() == 0 {
            return f.write_str("no game was finished");
        }
        let forfeits = self.won_by_forfeit + self.lost_by_forfeit;
        let mean_margin = self.margin as f64 / f64::from((self.games() - forfeits).max(1));
        writeln!(f, "{} games: {}, mean margin {mean_margin:+.1}", self.games(), self.counts())?;
        if forfeits > 0 {
            writeln!(f, "by forfeit: won {}, lost {}", self.won_by_forfeit, self.lost_by_forfeit)?;
        }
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
        MatchTally::of(won, drew, lost).to_string()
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
