//! Options that several commands share.

use crate::ugi::MOST_HASH_MEGABYTES;
use anyhow::{Context, Result};
use dotbox_engine::{Network, Solver};
use dotbox_rules::Game;
use std::io::Read;
use std::time::Duration;

#[derive(clap::Args)]
pub struct SolverArgs {
    /// Threads to search on
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=Solver::MOST_THREADS as i64))]
    threads: u16,
    /// The most memory that the table may take, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 256)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_HASH_MEGABYTES)))]
    hash: u32,
}

impl SolverArgs {
    pub fn solver(&self) -> Result<Solver> {
        solver(self.hash, self.threads.into()).context("--hash is too large")
    }
}

pub fn solver(megabytes: u32, threads: usize) -> Result<Solver> {
    let mut solver = Solver::with_table_bytes((megabytes as usize).saturating_mul(1 << 20))?;
    solver.set_threads(threads);
    Ok(solver)
}

/// The network that `built-in`, `none` or the name of a file stands for.
pub fn network(name: &str) -> Result<Option<Network>> {
    let read = || {
        // Enough to tell that a file is too long, without reading an endless one.
        let (mut bytes, limit) = (Vec::new(), 2 * Network::FILE.len() as u64);
        std::fs::File::open(name)?.take(limit).read_to_end(&mut bytes)?;
        anyhow::Ok(Network::from_bytes(&bytes)?)
    };
    match name {
        "built-in" => Ok(Some(Network::built_in())),
        "none" => Ok(None),
        _ => read().map(Some).with_context(|| format!("cannot read {name}")),
    }
}

/// Reads a game that the shell may or may not have split into words.
pub fn game(words: &[String]) -> Result<Game> {
    Ok(words.join(" ").parse()?)
}

/// Reads `2.5` or `2.5s` as seconds, and also `200ms`, `10m` and `1h`.
pub fn duration(text: &str) -> Result<Duration, String> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0)];
    let (number, unit) =
        units.into_iter().find_map(|(suffix, unit)| Some((text.strip_suffix(suffix)?, unit))).unwrap_or((text, 1.0));
    let seconds = number.trim().parse::<f64>().ok().and_then(|number| Duration::try_from_secs_f64(number * unit).ok());
    seconds.ok_or_else(|| "a time is a number of seconds, or has a unit, as in 200ms, 10s or 5m".to_owned())
}
