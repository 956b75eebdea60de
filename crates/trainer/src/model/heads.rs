//! The logits of graphs and of moves, and the loss.

use super::*;
use crate::sample::Label;
use dotbox_engine::training::Odds;

/// What all of a sample's moves count for together, beside 1 for its graph.
const WEIGHT_OF_MOVES: f32 = 2.0;
/// A sample with fewer moves than this does not give each a larger share.
const FEWEST_MOVES: usize = 4;

#[derive(Default)]
pub struct Trace {
    inputs: Streams,
    value_hidden: Vec<Row>,
    far: Vec<Row>,
    near: Vec<Row>,
    shared: Vec<Row>,
    move_hidden: Vec<Row>,
    /// [`Trace::compare`] replaces these two by their gradients.
    pub graph_logits: Vec<Row>,
    pub move_logits: Vec<Row>,
}

impl Trace {
    pub fn forward(&mut self, model: &Model, batch: &Batch, streams: &Streams) {
        let (junctions, graphs, matrices) = (batch.junctions.len(), batch.graphs.len(), &model.matrices);
        self.inputs.read(streams);
        let hidden = model.biases(VALUE_HIDDEN_BIAS, graphs, &mut self.value_hidden);
        matrices[VALUE_HIDDEN].add_to(hidden, &self.inputs.globals);
        hidden.iter_mut().for_each(|hidden| *hidden = activate(*hidden));
        matrices[VALUE_OUT].add_to(model.biases(VALUE_OUT_BIAS, graphs, &mut self.graph_logits), hidden);

        matrices[MOVE_FAR].add_to(zeros(&mut self.far, junctions + 1), &self.inputs.junctions);
        matrices[MOVE_NEAR].add_to(zeros(&mut self.near, junctions + 1), &self.inputs.junctions);
        matrices[MOVE_GLOBAL].add_to(zeros(&mut self.shared, graphs), &self.inputs.globals);
        self.move_hidden.clear();
        for chosen in &batch.moves {
            let [a, b] = chosen.ends;
            let sum = relu(self.seen_from(model, chosen, a, b)) + relu(self.seen_from(model, chosen, b, a));
            self.move_hidden.push(activate(sum * MESSAGE_FACTOR));
        }
        refill(&mut self.move_logits, batch.moves.iter().map(|chosen| self.graph_logits[chosen.graph]));
        matrices[MOVE_OUT].add_to(&mut self.move_logits, &self.move_hidden);
    }

    #[inline(always)]
    fn seen_from(&self, model: &Model, chosen: &batch::Move, near: usize, far: usize) -> Row {
        self.far[far] + self.near[near] + self.shared[chosen.graph] + model.vectors[MOVE_INPUTS + chosen.kind]
    }

    /// The weighted cross-entropy of the logits against the samples' labels.
    pub fn compare(&mut self, samples: &[&Sample], batch: &Batch) -> f32 {
        let mut losses = Row::ZERO;
        let mut move_logits = self.move_logits.iter_mut();
        for (sample, logits) in samples.iter().zip(&mut self.graph_logits) {
            let weights = threshold_weights(sample);
            losses += cross_entropy(logits, &sample.label, weights);
            let weights = weights * (WEIGHT_OF_MOVES / sample.moves.len().max(FEWEST_MOVES) as f32);
            for ((_, label), logits) in sample.moves.iter().zip(&mut move_logits) {
                losses += cross_entropy(logits, label, weights);
            }
        }
        for (chosen, &gradient) in batch.moves.iter().zip(&self.move_logits) {
            self.graph_logits[chosen.graph] += gradient;
        }
        losses.0.iter().sum()
    }

    pub fn backward(&self, pass: &mut Backward, streams: &mut Streams, spare: &mut Spare) {
        let (batch, junctions, graphs) = (pass.batch, self.inputs.junctions.len(), self.graph_logits.len());
        let Spare { inputs, rows: [hidden, far, near, shared, ..] } = spare;
        inputs.zeros_like(&self.inputs);

        pass.add_to_bias(VALUE_OUT_BIAS, &self.graph_logits);
        pass.through(VALUE_OUT, &self.value_hidden, &self.graph_logits, zeros(hidden, graphs));
        for (gradient, &active) in hidden.iter_mut().zip(&self.value_hidden) {
            *gradient = before_activation(*gradient, active);
        }
        pass.add_to_bias(VALUE_HIDDEN_BIAS, hidden);
        pass.through(VALUE_HIDDEN, &self.inputs.globals, hidden, &mut inputs.globals);

        pass.through(MOVE_OUT, &self.move_hidden, &self.move_logits, zeros(hidden, batch.moves.len()));
        let (far, near, shared) = (zeros(far, junctions + 1), zeros(near, junctions + 1), zeros(shared, graphs));
        for ((chosen, &gradient), &active) in batch.moves.iter().zip(&*hidden).zip(&self.move_hidden) {
            let (gradient, [a, b]) = (before_activation(gradient, active) * MESSAGE_FACTOR, chosen.ends);
            for (from, to) in [(a, b), (b, a)] {
                let change = gradient.only_where(self.seen_from(pass.model, chosen, from, to), |number| number > 0.0);
                near[from] += change;
                far[to] += change;
                shared[chosen.graph] += change;
                pass.gradient.vectors_mut()[MOVE_INPUTS + chosen.kind] += change;
            }
        }
        pass.through(MOVE_FAR, &self.inputs.junctions, far, &mut inputs.junctions);
        pass.through(MOVE_NEAR, &self.inputs.junctions, near, &mut inputs.junctions);
        pass.through(MOVE_GLOBAL, &self.inputs.globals, shared, &mut inputs.globals);
        streams.add_unclipped(inputs, &self.inputs);
    }
}

/// The threshold that decided the game counts most, and one that counting boxes answers not at all.
fn threshold_weights(sample: &Sample) -> Row {
    const BY_DISTANCE: [f32; 8] = [1.0, 0.5, 0.25, 0.12, 0.08, 0.06, 0.04, 0.03];
    let boxes = sample.features.boxes;
    let [deciding, lowest, highest] = [sample.target, 1 - boxes, boxes].map(|target| Odds::threshold(boxes, target));
    let mut weights = Row::ZERO;
    for threshold in lowest..=highest {
        weights.0[threshold] = BY_DISTANCE[threshold.abs_diff(deciding).min(BY_DISTANCE.len() - 1)];
    }
    weights
}

/// Returns the losses, and leaves their gradient in place of `logits`.
#[inline(always)]
fn cross_entropy(logits: &mut Row, label: &Label, weights: Row) -> Row {
    let (chances, mut losses) = (label.chances(), Row::ZERO);
    for (lane, &chance) in chances.iter().enumerate() {
        let (logit, weight) = (logits.0[lane], weights.0[lane]);
        let small = exp_of_minus(logit.abs());
        let (predicted, positive_part) = if logit > 0.0 { (1.0, logit) } else { (small, 0.0) };
        losses.0[lane] = weight * (positive_part - chance * logit + ln_of_one_plus(small));
        logits.0[lane] = weight * (predicted / (1.0 + small) - chance);
    }
    losses
}

// The standard library's `exp` and `ln` take one number at a time. These two become vector code.

#[inline(always)]
fn exp_of_minus(number: f32) -> f32 {
    let part = if number < 16.0 { number } else { 16.0 } / 32.0;
    let root = 1.0 + part * (1.0 + part * (1.0 / 2.0 + part * (1.0 / 6.0 + part / 24.0)));
    1.0 / (0..5).fold(root, |power, _| power * power)
}

/// For numbers from 0 to 1.
#[inline(always)]
fn ln_of_one_plus(number: f32) -> f32 {
    let ratio = number / (2.0 + number);
    let square = ratio * ratio;
    2.0 * ratio * (1.0 + square * (1.0 / 3.0 + square * (1.0 / 5.0 + square / 7.0)))
}
