//! Trains the solver's move ordering on its own searches. Not part of the stable interface.

mod fit;
mod samples;

use crate::Random;
use crate::policy::Policy;

/// Each round gathers samples with the ordering so far, and fits a new one to all that were gathered.
///
/// Returns the weights. `report` gets the number of samples so far and the loss on those held out from fitting.
pub fn train(seed: u64, nodes_per_round: &[u64], mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let (mut random, mut weights, mut gathered) = (Random::new(seed), Vec::new(), Vec::new());
    for &nodes in nodes_per_round {
        gathered.extend(samples::gather(&Policy::from_bytes(&weights), nodes, &mut random));
        let (held_out, training) = gathered.split_at(gathered.len() / 50);
        let network = fit::Network::fitted(training, &mut random);
        report(gathered.len(), network.loss(held_out));
        weights = network.to_bytes();
    }
    weights
}
