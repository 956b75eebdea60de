//! Who plays in a match.

use super::external::External;
use super::timing::{Stopwatch, TimeUsed};
use crate::ugi::{Limits, node_limit, time_limit};
use crate::watch;
use anyhow::{Context, Result};
use dotbox_engine::{Budget, Computer, Level, Network, ladder::Rung};
use dotbox_rules::{Line, Position, Size};
use std::time::Duration;

/// What one player may spend.
#[derive(Clone, Copy)]
pub enum Allowance {
    /// For each line.
    Time(Duration),
    Nodes(u64),
    Clock {
        start: Duration,
        increment: Duration,
    },
}

pub struct Contestant {
    pub name: String,
    pub allowance: Allowance,
    pub time_used: TimeUsed,
    chooser: Chooser,
}

enum Chooser {
    /// A level or a rung.
    BuiltIn(Box<Computer>),
    External(Box<External>),
}

impl Contestant {
    pub fn new(text: &str, allowance: Allowance, size: Size, seed: u64, patience: Duration) -> Result<Contestant> {
        let built_in = |mut computer: Computer, name| {
            computer.set_network(Some(Network::built_in()));
            (Chooser::BuiltIn(Box::new(computer)), name)
        };
        let (chooser, name) = match (text.strip_prefix("rung="), text.parse::<Level>()) {
            (Some(number), _) => {
                let rung: Rung = number.parse()?;
                built_in(Computer::on_rung(rung, seed), format!("rung={rung}"))
            }
            (_, Ok(level)) => built_in(Computer::new(level, seed), level.to_string()),
            (_, Err(not_a_level)) => {
                let engine = External::launch(text, size, seed, patience);
                let mut engine = engine.with_context(|| format!("{not_a_level}; nor does it start as a UGI engine"))?;
                engine.set_up().with_context(|| format!("`{text}`"))?;
                (Chooser::External(Box::new(engine)), text.to_owned())
            }
        };
        Ok(Contestant { name, allowance, time_used: TimeUsed::default(), chooser })
    }

    pub fn engine(&mut self) -> Option<&mut External> {
        match &mut self.chooser {
            Chooser::BuiltIn(_) => None,
            Chooser::External(engine) => Some(engine),
        }
    }

    /// The next line in `position`, which `lines` lead to from `start`, and the time that it took.
    pub fn choose(
        &mut self,
        start: &Position,
        lines: &[Line],
        position: &Position,
        clocks: Limits,
    ) -> Result<(Line, Duration)> {
        let limits = match self.allowance {
            Allowance::Time(time) => Limits { move_time: Some(time), ..clocks },
            Allowance::Nodes(nodes) => Limits { nodes: Some(nodes), ..clocks },
            Allowance::Clock { .. } => clocks,
        };
        let started = Stopwatch::start();
        let line = match &mut self.chooser {
            Chooser::External(engine) => engine.choose(start, lines, position.turn(), &limits),
            Chooser::BuiltIn(computer) => {
                let time = time_limit(&limits, position);
                let stop = |_| watch::interrupted() || started.elapsed() >= time;
                let budget = &mut Budget::nodes(node_limit(&limits)).until(&stop);
                computer.choose(position, budget).context("the game is over")
            }
        };
        let taken = started.elapsed();
        self.time_used.add(taken, limits.move_time.or(limits.clock[position.turn()]));
        Ok((line?, taken))
    }
}
