//! The network's numbers in floating point. Gradients and the optimiser's moments have the same shape.

use crate::noise::normal;
use crate::row::{Matrix, Row};
use anyhow::Context;
use dotbox_engine::training::Weights;
use dotbox_engine::training::layout::{self, *};
use dotbox_engine::{Network, NetworkError, Random};
use std::{fs, path::Path};

pub const LARGEST_WEIGHT: f32 = i8::MAX as f32 / WEIGHT_ONE as f32;

pub fn read_network_file<T>(path: &Path, parse: fn(&[u8]) -> Result<T, NetworkError>) -> anyhow::Result<T> {
    let read = || anyhow::Ok(parse(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The rows of every matrix, and then every vector.
#[derive(Clone)]
pub struct Parameters(pub Vec<Row>);

impl Parameters {
    pub const MATRIX_ROWS: usize = MATRICES * WIDTH;

    pub fn zeros() -> Parameters {
        Parameters(vec![Row::ZERO; Parameters::MATRIX_ROWS + VECTORS])
    }

    /// Matrices that write to a residual vector or a logit start small, so that the first rounds are heard.
    pub fn random(random: &mut Random) -> Parameters {
        let mut spreads = [0.08; MATRICES];
        for round in (0..ROUNDS).map(layout::round) {
            (spreads[round.to_junction], spreads[round.to_global]) = (0.03, 0.03);
        }
        (spreads[VALUE_OUT], spreads[MOVE_OUT]) = (0.01, 0.01);
        let mut parameters = Parameters::zeros();
        for (number, row) in parameters.0.iter_mut().enumerate() {
            let spread = spreads.get(number / WIDTH).unwrap_or(&0.2);
            *row = Row(std::array::from_fn(|_| spread * normal(random)));
        }
        parameters
    }

    /// The numbers of a network file.
    pub fn read(path: &Path) -> anyhow::Result<Parameters> {
        let Weights { matrices, vectors, .. } = read_network_file(path, Weights::from_bytes)?;
        let matrices = matrices.as_flattened().iter().map(|row| row.map(|it| f32::from(it) / WEIGHT_ONE as f32));
        let vectors = vectors.iter().map(|row| row.map(|it| f32::from(it) / SUM_ONE as f32));
        Ok(Parameters(matrices.chain(vectors).map(Row).collect()))
    }

    pub fn matrices(&self) -> &[Matrix] {
        self.0[..Parameters::MATRIX_ROWS].as_chunks().0
    }

    pub fn matrix_mut(&mut self, number: usize) -> &mut Matrix {
        &mut self.0.as_chunks_mut().0[number]
    }

    pub fn vectors(&self) -> &[Row] {
        &self.0[Parameters::MATRIX_ROWS..]
    }

    pub fn vectors_mut(&mut self) -> &mut [Row] {
        &mut self.0[Parameters::MATRIX_ROWS..]
    }

    /// Moves this share of the way to `other`.
    pub fn approach(&mut self, other: &Parameters, share: f32) {
        for (row, &other) in self.0.iter_mut().zip(&other.0) {
            *row = row.zip(other, |own, other| own + share * (other - own));
        }
    }

    /// The network's file, not yet calibrated.
    pub fn quantised(&self) -> Vec<u8> {
        let byte = |weight: f32| (weight * WEIGHT_ONE as f32).round() as i8;
        let word = |number: f32| (number * SUM_ONE as f32).round() as i16;
        let matrices = self.matrices().iter().map(|matrix| matrix.map(|row| row.0.map(byte))).collect();
        let vectors = self.vectors().iter().map(|row| row.0.map(word)).collect();
        Weights { matrices, vectors, corrections: [0; CORRECTIONS] }.to_bytes()
    }

    pub fn network(&self) -> Network {
        Network::from_bytes(&self.quantised()).expect("the engine reads what it wrote")
    }
}
