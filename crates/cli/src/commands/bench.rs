//! `dotbox bench`.

use crate::watch::Watch;
use dotbox_engine::bench::{self, Evaluations};
use dotbox_engine::{InstructionSet, Network};
use std::io::{Write, stdout};
use std::time::{Duration, Instant};

const TIME_FOR_A_RATE: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Args {
    /// Time the network instead, with each instruction set that this processor has, and print its signature
    #[arg(long)]
    network: bool,
}

/// The signature alone goes to stdout, so that scripts can compare it.
pub fn run(args: Args) -> anyhow::Result<()> {
    let signature = if args.network { network()? } else { solver() };
    Ok(writeln!(stdout(), "{signature}")?)
}

fn network() -> anyhow::Result<u64> {
    let sets = Evaluations::all();
    for instructions in InstructionSet::available() {
        let network = Network::from_bytes_for(Network::FILE, instructions)?;
        for set in &sets {
            let (started, mut done) = (Instant::now(), 0);
            while started.elapsed() < TIME_FOR_A_RATE {
                done += set.run(&network);
            }
            eprintln!("{instructions:9} {set}: {:>7.0} a second", done as f64 / started.elapsed().as_secs_f64());
        }
    }
    eprintln!("{} weights. Signature:", Network::WEIGHTS);
    Ok(bench::network_signature(&Network::built_in()))
}

fn solver() -> u64 {
    let count = bench::suite().len() as u64;
    let (watch, mut done) = (Watch::new(count, None), 0);
    let nodes = bench::run(|game, value, nodes| {
        done += 1;
        watch.show(done, format!("position {done} of {count}"));
        let free = game.position().free().len();
        watch.aside(|| eprintln!("{}, {free} free lines: value {value:>3}, {nodes:>8} nodes", game.size()));
    });
    let seconds = watch.elapsed().as_secs_f64();
    drop(watch);
    eprintln!("{seconds:.3} s, {:.0} nodes a second. Signature:", nodes as f64 / seconds);
    nodes
}
