//! `dotbox bench`.

use crate::watch::Watch;
use dotbox_engine::bench;
use std::io::{Write, stdout};

/// The signature alone goes to stdout, so that scripts can compare it.
pub fn run() -> anyhow::Result<()> {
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
    Ok(writeln!(stdout(), "{nodes}")?)
}
