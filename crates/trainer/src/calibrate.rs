//! Fits a network's corrections to solved positions, and stores them in its file.

use crate::checkpoint::replace_file;
use crate::parameters::read_network_file;
use crate::regression::{Observation, fit, logit};
use crate::solved::{Answer, answers};
use anyhow::ensure;
use dotbox_engine::Network;
use dotbox_engine::training::layout::{CORRECTION_ONE, CORRECTIONS};
use dotbox_engine::training::{Calibration, Weights};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The network's file, which is rewritten
    network: PathBuf,
    /// Rows that `solve` printed
    file: PathBuf,
    /// The search's budgets for each position
    #[arg(long, value_delimiter = ',', default_value = "6000,32000,200000")]
    nodes: Vec<u64>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut weights = read_network_file(&options.network, Weights::from_bytes)?;
    weights.corrections = [0; CORRECTIONS];
    let answers = answers(&options.file, &Network::from_bytes(&weights.to_bytes())?, &options.nodes)?;
    let observations: Vec<_> = answers.iter().flat_map(observations).collect();
    ensure!(!observations.is_empty(), "the search proves every position, so there is no guess to fit to");
    let factors = fit(&observations);
    weights.corrections = factors.map(|factor| (factor * f64::from(CORRECTION_ONE)).round() as i16);
    replace_file(&options.network, &weights.to_bytes())?;
    writeln!(
        io::stdout(),
        "fitted to {} guesses about {} positions",
        observations.len(),
        answers.len() / options.nodes.len()
    )?;
    for (name, factor) in Calibration::TERMS.into_iter().zip(factors) {
        writeln!(io::stdout(), "{factor:5.2}  {name}")?;
    }
    Ok(())
}

/// Whether the mover wins, and where a draw is possible whether they hold one. What is proven needs no correction.
fn observations(Answer { row, nodes, chance }: &Answer) -> Vec<Observation<CORRECTIONS>> {
    let Some(calibration) = Calibration::new(row.game.position(), *nodes) else { return Vec::new() };
    let aims = [(true, chance.win(), row.result.is_gt()), (false, 1.0 - chance.loss(), row.result.is_ge())];
    let asked = aims.into_iter().filter(|&(is_of_a_win, ..)| is_of_a_win || calibration.can_draw);
    let observe = |(is_of_a_win, chance, happened)| {
        let logit = logit(chance);
        let terms = calibration.terms(logit as f32, is_of_a_win).map(f64::from);
        logit.is_finite().then_some(Observation { logit, terms, happened })
    };
    asked.filter_map(observe).collect()
}
