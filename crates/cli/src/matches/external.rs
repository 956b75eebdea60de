//! Another program that speaks UGI.

use super::command_line::CommandLine;
use super::connection::Connection;
use super::introduction::Introduction;
use crate::ugi::Limits;
use anyhow::{Context, Result, ensure};
use dotbox_engine::Random;
use dotbox_rules::{Line, Player, Position, Size};
use std::time::Duration;

/// An engine limited by nodes is given the time that they take at this speed.
const SLOWEST_NODES_A_MILLISECOND: u64 = 10;
/// Loading may take longer than any line.
const LEAST_TIME_TO_START: Duration = Duration::from_secs(10);

pub struct External {
    command: CommandLine,
    size: Size,
    /// How long past its own time the engine may take before it counts as hung.
    patience: Duration,
    seeds: Random,
    introduction: Introduction,
    has_finished_a_game: bool,
    /// `None` between a fault and the next start.
    connection: Option<Connection>,
}

impl External {
    /// Starts the engine, and hears what it declares. It is not ready before [`External::set_up`].
    pub fn launch(text: &str, size: Size, seed: u64, patience: Duration) -> Result<External> {
        let (command, seeds, introduction) = (CommandLine::read(text)?, Random::new(seed), Introduction::default());
        let mut engine =
            External { command, size, patience, seeds, introduction, has_finished_a_game: false, connection: None };
        engine.connect()?;
        Ok(engine)
    }

    /// Its `id name`.
    pub fn own_name(&self) -> Option<&str> {
        self.introduction.name.as_deref()
    }

    fn time_to_start(&self) -> Duration {
        self.patience.max(LEAST_TIME_TO_START)
    }

    fn connect(&mut self) -> Result<()> {
        let (mut connection, mut introduction) = (Connection::open(&self.command)?, Introduction::default());
        connection.ask_noting("ugi", "ugiok", self.time_to_start(), |row| introduction.hear(row))?;
        (self.connection, self.introduction) = (Some(connection), introduction);
        Ok(())
    }

    /// Sets the board and the options, unless the engine's declarations rule one out.
    pub fn set_up(&mut self) -> Result<()> {
        let sides = [("width", self.size.width()), ("height", self.size.height())];
        let sides = sides.map(|(name, length)| (name.to_owned(), length.to_string()));
        for (name, length) in &sides {
            ensure!(self.given(name).is_none_or(|given| given == length), "its {name} must be that of --size");
            if self.introduction.kind(name).is_some() {
                self.introduction.check(name, length).with_context(|| format!("it cannot play on {}", self.size))?;
            }
        }
        self.command.options.iter().try_for_each(|(name, value)| self.introduction.check(name, value))?;
        let time = self.time_to_start();
        let connection = self.connection.as_mut().context("the engine is not running")?;
        for (name, value) in sides.iter().chain(&self.command.options) {
            connection.send(&format!("setoption name {name} value {value}"))?;
        }
        connection.ask("isready", "readyok", time).map(drop)
    }

    fn given(&self, name: &str) -> Option<&String> {
        self.command.options.iter().find(|(given, _)| given.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Starts the engine again, unless it is running.
    pub fn restart(&mut self) -> Result<()> {
        if self.connection.is_some() { Ok(()) } else { self.connect().and_then(|()| self.set_up()) }
    }

    /// Whether the engine has declared the board, or has shown that it is the one that it always plays on.
    pub fn knows_the_board(&self) -> bool {
        self.has_finished_a_game || ["width", "height"].iter().all(|side| self.introduction.kind(side).is_some())
    }

    pub fn finish_game(&mut self) {
        self.has_finished_a_game = true;
    }

    /// After a fault nothing that the engine says can be trusted to answer the latest question.
    pub fn kill(&mut self) {
        self.connection = None;
    }

    pub fn new_game(&mut self) -> Result<()> {
        let takes_seed = self.introduction.kind("seed") == Some("string") && self.given("seed").is_none();
        let time = self.time_to_start();
        let connection = self.connection.as_mut().context("the engine is not running")?;
        if takes_seed {
            // It fits a signed 32-bit number, which is all that some engines read.
            connection.send(&format!("setoption name seed value {}", self.seeds.below(1 << 31)))?;
        }
        connection.send("uginewgame")?;
        connection.ask("isready", "readyok", time).map(drop)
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
