//! One round of message passing, forwards and backwards.

use super::*;

/// What a round worked out, kept for its gradient.
#[derive(Default)]
pub struct Trace {
    inputs: Streams,
    sent: Vec<Row>,
    received: Vec<Row>,
    messages: Vec<Row>,
    shared: Vec<Row>,
    hidden: Vec<Row>,
    totals: Vec<Row>,
    peaks: Vec<Row>,
    global_hidden: Vec<Row>,
}

impl Trace {
    pub fn forward(&mut self, round: Round, model: &Model, batch: &Batch, streams: &mut Streams) {
        let (junctions, graphs, matrices) = (batch.junctions.len(), batch.graphs.len(), &model.matrices);
        self.inputs.read(streams);
        let inputs = &self.inputs;
        matrices[round.send].add_to(zeros(&mut self.sent, junctions + 1), &inputs.junctions);
        matrices[round.receive].add_to(zeros(&mut self.received, junctions), &inputs.junctions);
        let edge_types = &model.vectors[round.edge_types..];
        self.messages.clear();
        for (junction, &received) in batch.junctions.iter().zip(&self.received) {
            let mut sum = Row::ZERO;
            for &(far, kind) in junction.edges() {
                sum += relu(self.sent[far] + received + edge_types[kind]);
            }
            self.messages.push(activate(sum * MESSAGE_FACTOR));
        }

        let shared = model.biases(round.junction_bias, graphs, &mut self.shared);
        matrices[round.from_global].add_to(shared, &inputs.globals);
        self.hidden.clear();
        batch.graphs.iter().zip(shared).for_each(|(graph, shared)| self.hidden.resize(graph.end, *shared));
        matrices[round.keep].add_to(&mut self.hidden, &inputs.junctions);
        matrices[round.from_messages].add_to(&mut self.hidden, &self.messages);
        self.totals.clear();
        self.peaks.clear();
        for graph in &batch.graphs {
            let (mut total, mut peak) = (Row::ZERO, Row::ZERO);
            for hidden in &mut self.hidden[graph.clone()] {
                *hidden = activate(*hidden);
                total += *hidden;
                peak = peak.zip(*hidden, |a, b| if a > b { a } else { b });
            }
            self.totals.push(activate(total * TOTAL_FACTOR));
            self.peaks.push(peak);
        }
        matrices[round.to_junction].add_to(&mut streams.junctions, &self.hidden);

        let hidden = model.biases(round.global_bias, graphs, &mut self.global_hidden);
        matrices[round.global_keep].add_to(hidden, &inputs.globals);
        matrices[round.from_total].add_to(hidden, &self.totals);
        matrices[round.from_peak].add_to(hidden, &self.peaks);
        hidden.iter_mut().for_each(|hidden| *hidden = activate(*hidden));
        matrices[round.to_global].add_to(&mut streams.globals, hidden);
    }

    /// Turns `streams` from the gradient after the round into the one before it. Locals are gradients, named after
    /// what they are gradients of.
    pub fn backward(&self, round: Round, pass: &mut Backward, streams: &mut Streams, spare: &mut Spare) {
        let (batch, junctions, graphs) = (pass.batch, self.hidden.len(), self.totals.len());
        let Spare { inputs, rows: [global_hidden, totals, peaks, hidden, messages, sent, shared] } = spare;
        inputs.zeros_like(&self.inputs);

        pass.through(round.to_global, &self.global_hidden, &streams.globals, zeros(global_hidden, graphs));
        for (gradient, &active) in global_hidden.iter_mut().zip(&self.global_hidden) {
            *gradient = before_activation(*gradient, active);
        }
        pass.add_to_bias(round.global_bias, global_hidden);
        pass.through(round.global_keep, &self.inputs.globals, global_hidden, &mut inputs.globals);
        pass.through(round.from_total, &self.totals, global_hidden, zeros(totals, graphs));
        pass.through(round.from_peak, &self.peaks, global_hidden, zeros(peaks, graphs));

        pass.through(round.to_junction, &self.hidden, &streams.junctions, zeros(hidden, junctions));
        shared.clear();
        for (number, graph) in batch.graphs.iter().enumerate() {
            let total = before_activation(totals[number], self.totals[number]) * TOTAL_FACTOR;
            let (mut unclaimed, mut sum) = (peaks[number], Row::ZERO);
            for (gradient, &active) in hidden[graph.clone()].iter_mut().zip(&self.hidden[graph.clone()]) {
                // Of junctions that tie for the peak, the first takes its gradient.
                let below_peak = self.peaks[number].zip(active, |peak, active| peak - active);
                let claimed = unclaimed.only_where(below_peak, |gap| gap <= 0.0);
                unclaimed = unclaimed.only_where(below_peak, |gap| gap > 0.0);
                *gradient = before_activation(*gradient + total + claimed, active);
                sum += *gradient;
            }
            shared.push(sum);
        }
        pass.add_to_bias(round.junction_bias, shared);
        pass.through(round.from_global, &self.inputs.globals, shared, &mut inputs.globals);
        pass.through(round.keep, &self.inputs.junctions, hidden, &mut inputs.junctions);
        pass.through(round.from_messages, &self.messages, hidden, zeros(messages, junctions));

        let (sent, received) = (zeros(sent, junctions + 1), hidden);
        let edge_types = &pass.model.vectors[round.edge_types..];
        let of_edge_types = &mut pass.gradient.vectors_mut()[round.edge_types..];
        for (number, junction) in batch.junctions.iter().enumerate() {
            let gradient = before_activation(messages[number], self.messages[number]) * MESSAGE_FACTOR;
            let mut sum = Row::ZERO;
            for &(far, kind) in junction.edges() {
                let message = self.sent[far] + self.received[number] + edge_types[kind];
                let change = gradient.only_where(message, |number| number > 0.0);
                sent[far] += change;
                of_edge_types[kind] += change;
                sum += change;
            }
            received[number] = sum;
        }
        pass.through(round.send, &self.inputs.junctions, sent, &mut inputs.junctions);
        pass.through(round.receive, &self.inputs.junctions, received, &mut inputs.junctions);
        streams.add_unclipped(inputs, &self.inputs);
    }
}
