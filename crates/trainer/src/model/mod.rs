//! The engine's network in floating point, with its gradients. It runs on several graphs at once, as one.

mod batch;
mod heads;
mod round;

use crate::parameters::Parameters;
use crate::products::{Arithmetic, Factor};
use crate::row::{Row, refill, transposed, zeros};
use crate::sample::Sample;
use batch::Batch;
use dotbox_engine::training::layout::{self, *};

/// The engine keeps what a matrix multiplies in seven bits, so training clips it at the same size.
const LARGEST_INPUT: f32 = layout::LARGEST_INPUT as f32 / INPUT_ONE as f32;
const MESSAGE_FACTOR: f32 = 1.0 / (1 << MESSAGE_SHIFT) as f32;
const TOTAL_FACTOR: f32 = 1.0 / (1 << TOTAL_SHIFT) as f32;

/// Parameters, arranged for one step.
pub struct Model<'a> {
    arithmetic: Arithmetic,
    vectors: &'a [Row],
    matrices: Vec<Factor>,
    transposes: Vec<Factor>,
}

/// A vector for each junction and one for each graph, or the gradients of those.
#[derive(Default)]
struct Streams {
    junctions: Vec<Row>,
    globals: Vec<Row>,
}

/// Memory that one thread reuses from batch to batch.
#[derive(Default)]
pub struct Workspace {
    batch: Batch,
    streams: Streams,
    rounds: [round::Trace; ROUNDS],
    heads: heads::Trace,
    spare: Spare,
}

/// Room for gradients that are needed only within a round.
#[derive(Default)]
struct Spare {
    inputs: Streams,
    rows: [Vec<Row>; 7],
}

impl<'a> Model<'a> {
    pub fn new(parameters: &'a Parameters, arithmetic: Arithmetic) -> Model<'a> {
        Model {
            arithmetic,
            vectors: parameters.vectors(),
            matrices: parameters.matrices().iter().map(|matrix| arithmetic.factor(matrix)).collect(),
            transposes: parameters.matrices().iter().map(|matrix| arithmetic.factor(&transposed(matrix))).collect(),
        }
    }

    /// Adds the gradient of the samples' loss to `gradient`, and returns that loss.
    pub fn learn(&self, samples: &[&Sample], space: &mut Workspace, gradient: &mut Parameters) -> f32 {
        self.forward(samples, space);
        let Workspace { batch, streams, rounds, heads, spare } = space;
        let loss = heads.compare(samples, batch);
        zeros(&mut streams.junctions, batch.junctions.len());
        zeros(&mut streams.globals, samples.len());
        let pass = &mut Backward { model: self, batch, gradient };
        heads.backward(pass, streams, spare);
        for (number, trace) in rounds.iter().enumerate().rev() {
            trace.backward(layout::round(number), pass, streams, spare);
        }
        let vectors = gradient.vectors_mut();
        for (sample, &change) in samples.iter().zip(&streams.globals) {
            sample.features.global.iter().for_each(|&vector| vectors[usize::from(vector)] += change);
        }
        for (junction, &change) in batch.junctions.iter().zip(&streams.junctions) {
            junction.inputs().for_each(|vector| vectors[vector] += change);
        }
        loss
    }

    fn forward(&self, samples: &[&Sample], Workspace { batch, streams, rounds, heads, .. }: &mut Workspace) {
        batch.load(samples);
        let add = |sum: Row, vector: usize| sum + self.vectors[vector];
        let globals = samples.iter().map(|sample| sample.features.global.map(usize::from));
        refill(&mut streams.globals, globals.map(|inputs| inputs.into_iter().fold(Row::ZERO, add)));
        refill(&mut streams.junctions, batch.junctions.iter().map(|junction| junction.inputs().fold(Row::ZERO, add)));
        for (number, trace) in rounds.iter_mut().enumerate() {
            trace.forward(layout::round(number), self, batch, streams);
        }
        heads.forward(self, batch, streams);
    }

    /// Makes `sums` this many copies of a bias.
    fn biases<'b>(&self, vector: usize, count: usize, sums: &'b mut Vec<Row>) -> &'b mut [Row] {
        refill(sums, std::iter::repeat_n(self.vectors[vector], count));
        sums
    }
}

struct Backward<'a> {
    model: &'a Model<'a>,
    batch: &'a Batch,
    gradient: &'a mut Parameters,
}

impl Backward<'_> {
    /// Takes the gradient of a product's sums back to its matrix, and adds that of its inputs to `to_inputs`.
    fn through(&mut self, matrix: usize, inputs: &[Row], of_sums: &[Row], to_inputs: &mut [Row]) {
        self.model.arithmetic.add_outer(self.gradient.matrix_mut(matrix), inputs, of_sums);
        self.model.transposes[matrix].add_to(to_inputs, &of_sums[..inputs.len()]);
    }

    fn add_to_bias(&mut self, vector: usize, of_sums: &[Row]) {
        of_sums.iter().for_each(|&change| self.gradient.vectors_mut()[vector] += change);
    }
}

impl Streams {
    /// Becomes `streams` as a matrix reads them.
    fn read(&mut self, streams: &Streams) {
        let clipped = |row: &Row| row.map(|number| clip(number, -LARGEST_INPUT));
        refill(&mut self.junctions, streams.junctions.iter().map(clipped));
        refill(&mut self.globals, streams.globals.iter().map(clipped));
    }

    fn zeros_like(&mut self, other: &Streams) {
        zeros(&mut self.junctions, other.junctions.len());
        zeros(&mut self.globals, other.globals.len());
    }

    /// Adds the gradient of what [`Streams::read`] made, except where it clipped.
    fn add_unclipped(&mut self, gradients: &Streams, read: &Streams) {
        let add = |sums: &mut [Row], gradients: &[Row], read: &[Row]| {
            for ((sum, gradient), &read) in sums.iter_mut().zip(gradients).zip(read) {
                *sum += gradient.only_where(read, |number| number.abs() < LARGEST_INPUT);
            }
        };
        add(&mut self.junctions, &gradients.junctions, &read.junctions);
        add(&mut self.globals, &gradients.globals, &read.globals);
    }
}

#[inline(always)]
fn clip(number: f32, least: f32) -> f32 {
    let raised = if number > least { number } else { least };
    if raised < LARGEST_INPUT { raised } else { LARGEST_INPUT }
}

#[inline(always)]
fn relu(row: Row) -> Row {
    row.map(|number| if number > 0.0 { number } else { 0.0 })
}

#[inline(always)]
fn activate(row: Row) -> Row {
    row.map(|number| clip(number, 0.0))
}

/// The gradient before [`activate`], from the one after it and its result.
#[inline(always)]
fn before_activation(gradient: Row, active: Row) -> Row {
    gradient.only_where(active, |number| (number > 0.0) & (number < LARGEST_INPUT))
}

#[cfg(test)]
mod tests;
