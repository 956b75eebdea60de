//! Ratings from a round robin: the Bradley-Terry model, fitted by maximum likelihood.

use super::tally::{MatchTally, Z};
use std::f64::consts::LN_10;

const ELO_PER_LOGIT: f64 = 400.0 / LN_10;

/// `tallies[a][b]` is how `a` did against `b`. Rows are sorted, strongest first.
pub fn rating_table(names: &[String], tallies: &[Vec<MatchTally>]) -> String {
    let ratings = fit(tallies);
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by(|&a, &b| ratings[b].0.total_cmp(&ratings[a].0));
    let mut table = "rank    Elo    95%  games   score  player".to_owned();
    for (player, rank) in order.into_iter().zip(1..) {
        let ((elo, error), name) = (ratings[player], &names[player]);
        let games: u32 = tallies[player].iter().map(MatchTally::games).sum();
        let score = 100.0 * tallies[player].iter().map(MatchTally::points).sum::<f64>() / f64::from(games.max(1));
        table += &format!("\n{rank:>4}  {elo:>+5.0}  {:>5}  {games:>5}  {score:>5.1}%  {name}", format!("±{error:.0}"));
    }
    table
}

/// Each player's Elo above the mean, and half of its 95% interval.
fn fit(tallies: &[Vec<MatchTally>]) -> Vec<(f64, f64)> {
    const NEWTON_STEPS: usize = 50;
    let count = tallies.len();
    let share = 1.0 / count as f64;
    let (mut logits, mut inverse) = (vec![0.0_f64; count], Vec::new());
    for _ in 0..NEWTON_STEPS {
        // Only differences can be known. Adding `share` throughout pins the mean at 0.
        let (mut information, mut surplus) = (vec![vec![share; count]; count], vec![0.0; count]);
        for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))).filter(|(a, b)| a != b) {
            // One drawn game is added to each pairing, so that a clean sweep has a finite rating.
            let (games, points) = (f64::from(tallies[a][b].games()) + 1.0, tallies[a][b].points() + 0.5);
            let expected = 1.0 / (1.0 + (logits[b] - logits[a]).exp());
            surplus[a] += points - games * expected;
            information[a][a] += games * expected * (1.0 - expected);
            information[a][b] -= games * expected * (1.0 - expected);
        }
        inverse = invert(information);
        for (logit, row) in logits.iter_mut().zip(&inverse) {
            *logit += row.iter().zip(&surplus).map(|(weight, surplus)| weight * surplus).sum::<f64>().clamp(-1.0, 1.0);
        }
    }
    let mean = share * logits.iter().sum::<f64>();
    (0..count)
        .map(|a| (ELO_PER_LOGIT * (logits[a] - mean), ELO_PER_LOGIT * Z * (inverse[a][a] - share).sqrt()))
        .collect()
}

/// Gauss-Jordan in place. The matrix is positive definite, so it needs no pivoting.
fn invert(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for column in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[column][column], 1.0);
        let scaled: Vec<f64> = matrix[column].iter().map(|cell| cell / pivot).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[column]);
            row.iter_mut().zip(&scaled).for_each(|(cell, scaled)| *cell -= factor * scaled);
        }
        matrix[column] = scaled;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ratings<const N: usize>(wins: [[u32; N]; N]) -> Vec<(i32, i32)> {
        let row = |a: usize| (0..N).map(|b| MatchTally::of(wins[a][b], 0, wins[b][a])).collect();
        let rounded = |(elo, error): (f64, f64)| (elo.round() as i32, error.round() as i32);
        fit(&(0..N).map(row).collect::<Vec<_>>()).into_iter().map(rounded).collect()
    }

    #[test]
    fn two_players_share_the_difference_and_its_error() {
        // 75.5 points in 101 are 188.6 Elo, and 1.96 standard errors of that are 78.0.
        assert_eq!(ratings([[0, 75], [25, 0]]), [(94, 39), (-94, 39)]);
    }

    #[test]
    fn odds_of_three_to_one_at_each_step_are_191_elo_apart() {
        let elo = ratings([[0, 7500, 9000], [2500, 0, 7500], [1000, 2500, 0]]).into_iter().map(|(elo, _)| elo);
        assert_eq!(elo.collect::<Vec<_>>(), [191, 0, -191]);
    }

    #[test]
    fn clean_sweeps_keep_their_order() {
        let swept = ratings([[0, 5000, 5000], [0, 0, 5000], [0, 0, 0]]);
        assert!((1000..3000).contains(&swept[0].0) && swept[1].0 == 0 && swept[0].1 > 200, "{swept:?}");
    }
}
