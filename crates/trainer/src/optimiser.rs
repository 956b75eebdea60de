//! Muon for the hidden matrices, and Adam for the rest.

use crate::parameters::{LARGEST_WEIGHT, Parameters};
use crate::products::Arithmetic;
use crate::row::{Matrix, Row};
use dotbox_engine::training::layout::{VALUE_OUT, WIDTH};
use rayon::prelude::*;

const MOMENTUM: f32 = 0.92;
const SQUARE_MOMENTUM: f32 = 0.99;
const WEIGHT_DECAY: f32 = 0.04;
// Each kind of parameter's share of the learning rate.
const HIDDEN_RATE: f32 = 1.4;
const OUTPUT_RATE: f32 = 0.5;
const VECTOR_RATE: f32 = 2.0;

pub struct Optimiser {
    /// Running means of the gradient and of its square.
    pub mean: Parameters,
    pub mean_square: Parameters,
    pub steps: u32,
}

impl Optimiser {
    pub fn new() -> Optimiser {
        Optimiser { mean: Parameters::zeros(), mean_square: Parameters::zeros(), steps: 0 }
    }

    pub fn step(&mut self, parameters: &mut Parameters, gradient: &Parameters, rate: f32, arithmetic: Arithmetic) {
        self.steps += 1;
        self.mean.approach(gradient, 1.0 - MOMENTUM);
        let hidden: &mut [Matrix] = &mut parameters.0.as_chunks_mut().0[..VALUE_OUT];
        hidden.par_iter_mut().zip(self.mean.matrices()).zip(gradient.matrices()).for_each(|((matrix, mean), last)| {
            let ahead = std::array::from_fn(|row| mean[row] * MOMENTUM + last[row] * (1.0 - MOMENTUM));
            for (row, &direction) in matrix.iter_mut().zip(&orthogonalised(ahead, arithmetic)) {
                *row = *row * (1.0 - rate * WEIGHT_DECAY) + direction * (-rate * HIDDEN_RATE);
            }
        });

        let [mean_bias, square_bias] = [MOMENTUM, SQUARE_MOMENTUM].map(|kept| 1.0 - kept.powf(self.steps as f32));
        for row in VALUE_OUT * WIDTH..parameters.0.len() {
            let square = &mut self.mean_square.0[row];
            *square = square.zip(gradient.0[row], |old, new| old + (1.0 - SQUARE_MOMENTUM) * (new * new - old));
            let direction = self.mean.0[row].zip(*square, |mean, square| mean / ((square / square_bias).sqrt() + 1e-3));
            let share = if row < Parameters::MATRIX_ROWS { OUTPUT_RATE } else { VECTOR_RATE };
            parameters.0[row] =
                parameters.0[row] * (1.0 - rate * WEIGHT_DECAY) + direction * (-rate * share / mean_bias);
        }
        for row in &mut parameters.0[..Parameters::MATRIX_ROWS] {
            *row = row.map(|weight| weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT));
        }
    }
}

/// The matrix with every singular value brought near 1, by Newton-Schulz iteration.
fn orthogonalised(matrix: Matrix, arithmetic: Arithmetic) -> Matrix {
    const ITERATIONS: usize = 5;
    const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
    let squares = matrix.iter().fold(Row::ZERO, |sum, row| sum + row.map(|number| number * number));
    let scale = 1.0 / (squares.0.iter().sum::<f32>().sqrt() + 1e-12);
    let mut matrix = matrix.map(|row| row * scale);
    for _ in 0..ITERATIONS {
        let mut gram = [Row::ZERO; WIDTH];
        arithmetic.add_outer(&mut gram, &matrix, &matrix);
        let mut higher_terms = [Row::ZERO; WIDTH];
        arithmetic.factor(&gram).add_to(&mut higher_terms, &gram);
        for (row, &gram) in higher_terms.iter_mut().zip(&gram) {
            *row = gram * POLYNOMIAL[1] + *row * POLYNOMIAL[2];
        }
        let before = matrix;
        matrix.iter_mut().for_each(|row| *row = *row * POLYNOMIAL[0]);
        arithmetic.factor(&higher_terms).add_to(&mut matrix, &before);
    }
    matrix
}
