//! The options and the position that UGI commands set.

use super::command::{MOST_HASH_MEGABYTES, Query, Setting};
use crate::options;
use anyhow::{Context, Result};
use dotbox_engine::{Computer, Level, Network, Solver, ladder::Rung};
use dotbox_rules::{Line, Outcome, Player, Position, Size};
use std::hash::{BuildHasher, RandomState};

const DEFAULT_SIZE: Size = Size::MEDIUM;
const DEFAULT_LEVEL: Level = Level::Hard;
/// Until the first `uginewgame`, so that a script about one position always gives the same answer.
const FIRST_SEED: u64 = 1;

pub struct State {
    pub position: Position,
    /// The size of `position startpos`. A `fen` brings its own.
    size: Size,
    seed: u64,
    seed_was_set: bool,
    threads: usize,
}

/// The answer to `ugi`.
pub fn introduction() -> String {
    let levels: String = Level::ALL.iter().map(|level| format!(" var {level}")).collect();
    let (longest, table) = (Size::LONGEST_SIDE, Computer::TABLE_MEGABYTES);
    [
        format!("id name dotbox {}", env!("CARGO_PKG_VERSION")),
        "id author the dotbox project".to_owned(),
        format!("option name width type spin default {} min 1 max {longest}", DEFAULT_SIZE.width()),
        format!("option name height type spin default {} min 1 max {longest}", DEFAULT_SIZE.height()),
        format!("option name level type combo default {DEFAULT_LEVEL}{levels}"),
        format!("option name rung type spin default 0 min 0 max {}", Rung::LAST),
        "option name seed type string default random".to_owned(),
        format!("option name hash type spin default {table} min 1 max {MOST_HASH_MEGABYTES}"),
        format!("option name threads type spin default 1 min 1 max {}", Solver::MOST_THREADS),
        "option name network type string default built-in".to_owned(),
        "ugiok".to_owned(),
    ]
    .join("\n")
}

/// From the system's randomness, since a runner may start a new process for every game.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

impl State {
    pub fn new() -> (State, Computer) {
        let state = State {
            position: Position::new(DEFAULT_SIZE),
            size: DEFAULT_SIZE,
            seed: FIRST_SEED,
            seed_was_set: false,
            threads: 1,
        };
        let mut computer = Computer::with_solver(DEFAULT_LEVEL, FIRST_SEED, Solver::new(Computer::TABLE_MEGABYTES));
        computer.set_network(Some(Network::built_in()));
        (state, computer)
    }

    pub fn new_game(&mut self, computer: &mut Computer) {
        self.position = Position::new(self.size);
        if !self.seed_was_set {
            self.seed = fresh_seed();
        }
        computer.reset(computer.level(), self.seed);
        computer.solver().clear();
    }

    pub fn set(&mut self, setting: Setting, computer: &mut Computer) -> Result<()> {
        match setting {
            Setting::Width(width) => self.resize(Size::new(width, self.size.height())?),
            Setting::Height(height) => self.resize(Size::new(self.size.width(), height)?),
            Setting::Level(level) => computer.reset(level, self.seed),
            Setting::Rung(rung) => computer.set_rung(rung),
            Setting::Seed(seed) => {
                (self.seed, self.seed_was_set) = (seed.unwrap_or_else(fresh_seed), seed.is_some());
                computer.reset(computer.level(), self.seed);
            }
            Setting::Hash(megabytes) => *computer.solver() = options::solver(megabytes, self.threads)?,
            Setting::Network(name) => {
                computer.set_network(None);
                computer.set_network(options::network(&name).context("Master plays without a network")?);
            }
            Setting::Threads(threads) => {
                self.threads = threads;
                computer.solver().set_threads(threads);
            }
        }
        Ok(())
    }

    /// An illegal move leaves the position as it was.
    pub fn set_position(&mut self, start: Option<Position>, moves: &[Line]) -> Result<()> {
        let play = |position: Position, (&line, number)| position.after(line).with_context(|| format!("move {number}"));
        self.position = moves.iter().zip(1_usize..).try_fold(start.unwrap_or(Position::new(self.size)), play)?;
        Ok(())
    }

    pub fn answer(&self, query: &Query) -> String {
        match query {
            Query::FirstToMove => (self.position.turn() == Player::First).to_string(),
            Query::GameOver => self.position.is_over().to_string(),
            Query::Result => match self.position.outcome() {
                Some(Outcome::Win(Player::First)) => "p1win",
                Some(Outcome::Win(Player::Second)) => "p2win",
                Some(Outcome::Draw) => "draw",
                None => "none",
            }
            .to_owned(),
        }
    }

    fn resize(&mut self, size: Size) {
        if size != self.size {
            (self.size, self.position) = (size, Position::new(size));
        }
    }
}
