//! Who plays in a match.

mod external;
mod tally;

pub use tally::Tally;

use crate::watch;
use anyhow::{Context, Result};
use dotbox_engine::{Budget, Computer, Level};
use dotbox_rules::{Game, Line, Size};
use external::External;
use std::time::{Duration, Instant};

/// What a player may spend on one line.
#[derive(Clone, Copy)]
pub enum Limit {
    Time(Duration),
    Nodes(u64),
}

pub enum Contestant {
    Level(Box<Computer>),
    External(External),
}

impl Contestant {
    pub fn new(text: &str, size: Size, seed: u64) -> Result<Contestant> {
        match text.parse::<Level>() {
            Ok(level) => Ok(Contestant::Level(Box::new(Computer::new(level, seed)))),
            Err(not_a_level) => External::start(text, size)
                .map(Contestant::External)
                .with_context(|| format!("{not_a_level}; nor does it start as a UGI engine")),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Contestant::Level(computer) => computer.level().name(),
            Contestant::External(engine) => engine.name(),
        }
    }

    pub fn new_game(&mut self) -> Result<()> {
        match self {
            Contestant::Level(_) => Ok(()),
            Contestant::External(engine) => engine.new_game(),
        }
    }

    pub fn choose(&mut self, game: &Game, limit: Limit) -> Result<Line> {
        match self {
            Contestant::External(engine) => engine.choose(game, limit),
            Contestant::Level(computer) => {
                let (time, nodes) = match limit {
                    Limit::Time(time) => (time, u64::MAX),
                    Limit::Nodes(nodes) => (Duration::MAX, nodes),
                };
                let started = Instant::now();
                let stop = |_| watch::interrupted() || started.elapsed() >= time;
                computer.choose(game.position(), &mut Budget::nodes(nodes).until(&stop)).context("the game is over")
            }
        }
    }
}
