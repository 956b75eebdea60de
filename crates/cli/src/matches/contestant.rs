//! Who plays in a match.

use super::external::External;
use crate::ugi::{Limits, node_limit, time_limit};
use crate::watch;
use anyhow::{Context, Result};
use dotbox_engine::{Budget, Computer, Level, Network, ladder::Rung};
use dotbox_rules::{Line, Position, Size};
use std::time::{Duration, Instant};

pub enum Contestant {
    /// A level or a rung, and its name.
    Level(Box<Computer>, String),
    External(External),
}

impl Contestant {
    pub fn new(text: &str, size: Size, seed: u64, patience: Duration) -> Result<Contestant> {
        let built_in = |mut computer: Computer, name| {
            computer.set_network(Some(Network::built_in()));
            Contestant::Level(Box::new(computer), name)
        };
        if let Some(number) = text.strip_prefix("rung=") {
            let rung: Rung = number.parse()?;
            return Ok(built_in(Computer::on_rung(rung, seed), format!("rung={rung}")));
        }
        match text.parse::<Level>() {
            Ok(level) => Ok(built_in(Computer::new(level, seed), level.to_string())),
            Err(not_a_level) => {
                let mut engine = External::new(text, size, seed, patience);
                engine.start().with_context(|| format!("{not_a_level}; nor does it start as a UGI engine"))?;
                Ok(Contestant::External(engine))
            }
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Contestant::Level(_, name) => name,
            Contestant::External(engine) => engine.name(),
        }
    }

    pub fn engine(&mut self) -> Option<&mut External> {
        match self {
            Contestant::Level(..) => None,
            Contestant::External(engine) => Some(engine),
        }
    }

    /// The next line in `position`, which `lines` lead to from `start`.
    pub fn choose(&mut self, start: &Position, lines: &[Line], position: &Position, limits: &Limits) -> Result<Line> {
        match self {
            Contestant::External(engine) => engine.choose(start, lines, position.turn(), limits),
            Contestant::Level(computer, _) => {
                let (time, started) = (time_limit(limits, position), Instant::now());
                let stop = |_| watch::interrupted() || started.elapsed() >= time;
                let budget = &mut Budget::nodes(node_limit(limits)).until(&stop);
                computer.choose(position, budget).context("the game is over")
            }
        }
    }
}
