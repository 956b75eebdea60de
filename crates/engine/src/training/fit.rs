//! The policy in floating point, fitted by stochastic gradient descent.

use super::samples::Sample;
use crate::Random;
use crate::policy::features::{END_CODES, JUNCTION_IN_MOVE, JUNCTION_IN_POSITION, MATRICES, junction_type};
use crate::policy::{FRACTION_BITS, ROWS, WIDTH};

type Row = [f32; WIDTH];

const EPOCHS: usize = 5;
const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.03;

/// Each junction type is fitted as a row of its own plus a shared row for each of its ends, so that a rare type
/// starts from what common ones taught.
const SHARED_ROWS: usize = 2 * END_CODES;

pub(super) struct Network {
    rows: Vec<Row>,
}

impl Network {
    /// Fits with AdamW, at a rate that falls to zero.
    pub fn fitted(samples: &[Sample], random: &mut Random) -> Network {
        let shares = shared_rows();
        let mut noise = || (random.below(2001) as f32 - 1000.0) / 10_000.0;
        let mut parameters: Vec<Row> = (0..ROWS + SHARED_ROWS).map(|_| std::array::from_fn(|_| noise())).collect();
        let mut moments = vec![[(0.0_f32, 0.0_f32); WIDTH]; parameters.len()];
        let mut order: Vec<&Sample> = samples.iter().collect();
        let (mut step, steps) = (0, EPOCHS * order.len().div_ceil(BATCH));
        for _ in 0..EPOCHS {
            random.shuffle(&mut order);
            for batch in order.chunks(BATCH) {
                let network = Network::folded(&parameters, &shares);
                let mut gradient = vec![[0.0; WIDTH]; parameters.len()];
                for sample in batch {
                    network.backpropagate(sample, &mut gradient);
                }
                for &(row, shared) in &shares {
                    let own = gradient[row];
                    add(&mut gradient[shared], &own, 1.0);
                }
                step += 1;
                let rate = LEARNING_RATE * (step as f32 / 200.0).min(1.0 - step as f32 / steps as f32);
                let slots = parameters.as_flattened_mut().iter_mut().zip(moments.as_flattened_mut());
                for ((weight, (mean, square)), slope) in slots.zip(gradient.as_flattened()) {
                    // The tiny terms keep unused rows from decaying into slow subnormal numbers.
                    *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                    *square = 0.995 * *square + 0.005 * slope * slope + 1e-20;
                    *weight -= rate * (*mean / (square.sqrt() + 0.02) + WEIGHT_DECAY * *weight);
                }
            }
        }
        Network::folded(&parameters, &shares)
    }

    /// The mean of minus the logarithm of the merit that the policy's choice is expected to have.
    pub fn loss(&self, samples: &[Sample]) -> f32 {
        let mut unused = vec![[0.0; WIDTH]; ROWS];
        let total: f32 =
            samples.iter().map(|sample| importance(sample) * self.backpropagate(sample, &mut unused)).sum();
        total / samples.iter().map(importance).sum::<f32>()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows
            .as_flattened()
            .iter()
            .map(|weight| (weight * (1 << FRACTION_BITS) as f32).round() as i8 as u8)
            .collect()
    }

    fn folded(parameters: &[Row], shares: &[(usize, usize)]) -> Network {
        let mut rows = parameters[..ROWS].to_vec();
        for &(row, shared) in shares {
            add(&mut rows[row], &parameters[shared], 1.0);
        }
        Network { rows }
    }

    fn rectified_sum(&self, rows: &[u16]) -> Row {
        let mut sum = [0.0; WIDTH];
        rows.iter().for_each(|&row| add(&mut sum, &self.rows[usize::from(row)], 1.0));
        sum.map(|value| value.max(0.0))
    }

    /// Adds one sample's gradient, and returns its loss.
    fn backpropagate(&self, sample: &Sample, gradient: &mut [Row]) -> f32 {
        let matrix = MATRICES + sample.parity * WIDTH;
        let position = self.rectified_sum(&sample.position_rows);
        let query: Row = std::array::from_fn(|row| dot(&self.rows[matrix + row], &position));
        let moves: Vec<Row> = sample.moves.iter().map(|(rows, _)| self.rectified_sum(rows)).collect();
        let scores: Vec<f32> = moves.iter().map(|hidden| dot(hidden, &query)).collect();
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> = scores.iter().map(|score| (score - top).max(-30.0).exp()).collect();
        let total: f32 = odds.iter().sum();
        let merited: f32 = odds.iter().zip(&sample.moves).map(|(odds, (_, merit))| odds * merit).sum();

        let mut query_slope = [0.0; WIDTH];
        for ((hidden, odds), (rows, merit)) in moves.iter().zip(odds).zip(&sample.moves) {
            let slope = importance(sample) * (odds / total - odds * merit / merited);
            add(&mut query_slope, hidden, slope);
            spread(gradient, rows, hidden, &query, slope);
        }
        let mut position_slope = [0.0; WIDTH];
        for (row, &slope) in (matrix..).zip(&query_slope) {
            add(&mut gradient[row], &position, slope);
            add(&mut position_slope, &self.rows[row], slope);
        }
        spread(gradient, &sample.position_rows, &position, &position_slope, 1.0);
        (total / merited).ln()
    }
}

/// Dear positions are sampled less often than they matter.
fn importance(sample: &Sample) -> f32 {
    (sample.cost as f32 / 10.0).sqrt()
}

/// Passes a slope back through a rectified sum to the rows that made it.
fn spread(gradient: &mut [Row], rows: &[u16], rectified: &Row, slope: &Row, factor: f32) {
    let passed = std::array::from_fn(|lane| if rectified[lane] > 0.0 { slope[lane] } else { 0.0 });
    rows.iter().for_each(|&row| add(&mut gradient[usize::from(row)], &passed, factor));
}

/// Pairs of a junction type's row and a shared row that it includes.
fn shared_rows() -> Vec<(usize, usize)> {
    let tuples = (0..END_CODES.pow(4)).map(|n| [3, 2, 1, 0].map(|place| n / END_CODES.pow(place) % END_CODES));
    let tables = [(JUNCTION_IN_POSITION, ROWS), (JUNCTION_IN_MOVE, ROWS + END_CODES)];
    let pairs =
        |codes: [usize; 4]| tables.map(|(own, shared)| codes.map(|code| (own + junction_type(codes), shared + code)));
    tuples.filter(|codes| codes.is_sorted()).flat_map(pairs).flatten().collect()
}

fn add(sum: &mut Row, row: &Row, factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

fn dot(a: &Row, b: &Row) -> f32 {
    // Eight running sums, which the compiler can keep in vector registers.
    let sums: [f32; 8] = std::array::from_fn(|lane| (lane..WIDTH).step_by(8).map(|i| a[i] * b[i]).sum());
    sums.iter().sum()
}
