//! Trains the engine's network. It is never shipped.

mod accuracy;
mod calibrate;
mod checkpoint;
mod exam;
mod model;
mod noise;
mod opening;
mod optimiser;
mod parameters;
mod products;
mod regression;
mod row;
mod sample;
mod self_play;
mod solved;
mod train;
mod turn;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The threads to use, or 0 for every core. A seed gives the same network only with the same number
    #[arg(long, global = true, default_value_t = 0)]
    threads: u8,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Train a network by self-play
    Train(train::Options),
    /// Print positions from seeded games, each with its proven result
    Solve(solved::Options),
    /// Fit a network's calibration to solved positions, and store it in its file
    Calibrate(calibrate::Options),
    /// Measure the search's guesses against solved positions
    Accuracy(accuracy::Options),
}

fn main() -> anyhow::Result<()> {
    let Arguments { threads, command } = Arguments::parse();
    rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build()?.install(|| match command {
        Command::Train(options) => train::run(&options),
        Command::Solve(options) => solved::run(&options),
        Command::Calibrate(options) => calibrate::run(&options),
        Command::Accuracy(options) => accuracy::run(&options),
    })
}
