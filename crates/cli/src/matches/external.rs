//! Another program that speaks UGI.

use super::connection::Connection;
use crate::ugi::Limits;
use anyhow::{Context, Result};
use dotbox_engine::Random;
use dotbox_rules::{Line, Player, Position, Size};
use std::time::Duration;

/// An engine limited by nodes is given the time that they take at this speed.
const SLOWEST_NODES_A_MILLISECOND: u64 = 10;
/// Loading may take longer than any line.
const LEAST_TIME_TO_START: Duration = Duration::from_secs(10);

pub struct External {
    /// A command line, then any number of `,option=value`.
    text: String,
    size: Size,
    /// How long past its own time the engine may take before it counts as hung.
    patience: Duration,
    seeds: Random,
    /// Whether the engine has a seed that the match is free to set.
    takes_seed: bool,
    /// `None` between a fault and the next start.
    connection: Option<Connection>,
}

impl External {
    pub fn new(text: &str, size: Size, seed: u64, patience: Duration) -> External {
        let seeds = Random::new(seed);
        External { text: text.to_owned(), size, patience, seeds, takes_seed: false, connection: None }
    }

    pub fn name(&self) -> &str {
        &self.text
    }

    /// Starts the engine, unless it is running.
    pub fn start(&mut self) -> Result<()> {
        if self.connection.is_some() {
            return Ok(());
        }
        let (mut parts, time) = (self.text.split(','), self.patience.max(LEAST_TIME_TO_START));
        let mut connection = Connection::open(parts.next().unwrap_or_default())?;
        let note = |row: &str| self.takes_seed |= row.starts_with("option name seed type string");
        connection.ask_noting("ugi", "ugiok", time, note)?;
        connection.send(&format!("setoption name width value {}", self.size.width()))?;
        connection.send(&format!("setoption name height value {}", self.size.height()))?;
        for option in parts {
            let (name, value) = option.split_once('=').with_context(|| format!("`{option}` is not option=value"))?;
            self.takes_seed &= !name.trim().eq_ignore_ascii_case("seed");
            connection.send(&format!("setoption name {} value {}", name.trim(), value.trim()))?;
        }
        connection.ask("isready", "readyok", time)?;
        self.connection = Some(connection);
        Ok(())
    }

    /// After a fault nothing that the engine says can be trusted to answer the latest question.
    pub fn kill(&mut self) {
        self.connection = None;
    }

    pub fn new_game(&mut self) -> Result<()> {
        let connection = self.connection.as_mut().context("the engine is not running")?;
        if self.takes_seed {
            // It fits a signed 32-bit number, which is all that some engines read.
            connection.send(&format!("setoption name seed value {}", self.seeds.below(1 << 31)))?;
        }
        connection.send("uginewgame")?;
        connection.ask("isready", "readyok", self.patience.max(LEAST_TIME_TO_START)).map(drop)
    }

    pub fn choose(&mut self, start: &Position, lines: &[Line], mover: Player, limits: &Limits) -> Result<Line> {
        let connection = self.connection.as_mut().context("the engine is not running")?;
        let start = if *start == Position::new(self.size) { "startpos".to_owned() } else { format!("fen {start}") };
        let moves: String = lines.iter().map(|line| format!(" {line}")).collect();
        connection.send(&format!("position {start}{}{moves}", if moves.is_empty() { "" } else { " moves" }))?;
        let by_nodes = limits.nodes.map(|nodes| Duration::from_millis(nodes / SLOWEST_NODES_A_MILLISECOND));
        let time = limits.move_time.or(limits.clock[mover]).or(by_nodes).unwrap_or_default();
        Ok(connection.ask(&go(limits), "bestmove", time.saturating_add(self.patience))?.parse()?)
    }
}

fn go(limits: &Limits) -> String {
    let increment = |player| limits.clock[player].map(|_: Duration| limits.increment[player].as_millis());
    let fields = [
        ("movetime", limits.move_time.map(|time| time.as_millis())),
        ("nodes", limits.nodes.map(u128::from)),
        ("p1time", limits.clock.first.map(|time| time.as_millis())),
        ("p2time", limits.clock.second.map(|time| time.as_millis())),
        ("p1inc", increment(Player::First)),
        ("p2inc", increment(Player::Second)),
    ];
    let fields: String = fields.iter().filter_map(|&(name, value)| Some(format!(" {name} {}", value?))).collect();
    format!("go{fields}")
}

impl Drop for External {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.quit();
        }
    }
}
