//! The computer's levels.

mod casual;
pub(crate) mod counting;
pub(crate) mod hard;
pub(crate) mod master;
mod traps;

pub use casual::normal_choices;

use crate::{Budget, Guesser, Network, Random, Solver, ladder::Rung};
use dotbox_rules::{Line, Position};
use std::{fmt, str::FromStr};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Level {
    /// Draws a third side now and then, overlooks boxes, and opens any chain.
    Easy,
    /// Takes every box, draws safe lines at random, and then gives the fewest boxes.
    Normal,
    /// Plays like Normal until fewer than 12 safe lines are left, and from there reads to the end.
    Hard,
    /// Searches by its [`Network`], or else fights for control; proves what it can, and sets traps when it is lost.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Normal, Level::Hard, Level::Master];

    /// The name in lower case, which [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
            Level::Master => "master",
        }
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a level: choose from {levels}", levels = level_names())]
pub struct ParseLevelError(String);

fn level_names() -> String {
    Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let named = Level::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| ParseLevelError(text.chars().take(24).collect()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A computer player. The same seed, table size and node budgets give the same game on every machine.
///
/// ```
/// use dotbox_engine::{Budget, Computer, Level};
/// use dotbox_rules::{Game, Size};
///
/// let mut game = Game::new(Size::SMALL);
/// let mut computer = Computer::new(Level::Hard, 7);
/// while let Some(line) = computer.choose(game.position(), &mut Budget::nodes(100_000)) {
///     game.play(line)?;
/// }
/// assert!(game.position().is_over());
/// # Ok::<(), dotbox_rules::IllegalLine>(())
/// ```
#[derive(Debug)]
pub struct Computer {
    level: Level,
    rung: Option<Rung>,
    random: Random,
    solver: Option<Solver>,
    guesser: Option<Guesser>,
}

impl Computer {
    /// The size of the table that a computer makes for itself when it first needs one.
    pub const TABLE_MEGABYTES: usize = 16;

    pub fn new(level: Level, seed: u64) -> Computer {
        Computer { level, rung: None, random: Random::new(seed), solver: None, guesser: None }
    }

    /// A computer that searches with this solver, with its table and threads.
    pub fn with_solver(level: Level, seed: u64, solver: Solver) -> Computer {
        Computer { solver: Some(solver), ..Computer::new(level, seed) }
    }

    /// A computer that plays as a rung of the ladder.
    pub fn on_rung(rung: Rung, seed: u64) -> Computer {
        Computer { rung: Some(rung), ..Computer::new(rung.level().unwrap_or(Level::Hard), seed) }
    }

    pub const fn rung(&self) -> Option<Rung> {
        self.rung
    }

    /// While it has a rung, it plays as that, whatever its level.
    pub const fn set_rung(&mut self, rung: Option<Rung>) {
        self.rung = rung;
    }

    /// Gives Master a network to play by, or takes it away. Without one it is much weaker. No other level uses it,
    /// but [the top rungs](Rung::uses_network) do.
    pub fn set_network(&mut self, network: Option<Network>) {
        self.guesser = network.map(Guesser::new);
    }

    pub const fn has_network(&self) -> bool {
        self.guesser.is_some()
    }

    pub const fn level(&self) -> Level {
        self.level
    }

    /// Changes the level, restarts the random choices and forgets its guesses, but keeps what the solver has proven.
    pub fn reset(&mut self, level: Level, seed: u64) {
        (self.level, self.random) = (level, Random::new(seed));
        self.guesser.iter_mut().for_each(Guesser::clear);
    }

    /// The solver that it searches with, for other work between moves.
    pub fn solver(&mut self) -> &mut Solver {
        self.parts().0
    }

    /// The next line, or `None` if the game is over. A level that searches stops when `budget` ends, and then plays
    /// the best that it has found.
    pub fn choose(&mut self, position: &Position, budget: &mut Budget) -> Option<Line> {
        match self.rung {
            Some(rung) => rung.choose(self, position, budget),
            None => self.choose_at(self.level, position, budget),
        }
    }

    pub(crate) fn choose_at(&mut self, level: Level, position: &Position, budget: &mut Budget) -> Option<Line> {
        match level {
            Level::Easy => casual::easy(position, &mut self.random),
            Level::Hard if hard::reads_to_the_end(position) => {
                let (solver, random) = self.parts();
                hard::choose(position, solver, random, budget)
            }
            Level::Master => {
                let solver = self.solver.get_or_insert_with(Computer::own_solver);
                master::choose(position, solver, self.guesser.as_mut(), &mut self.random, budget)
            }
            Level::Normal | Level::Hard => casual::normal(position, &mut self.random),
        }
    }

    pub(crate) fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    pub(crate) fn parts(&mut self) -> (&mut Solver, &mut Random) {
        (self.solver.get_or_insert_with(Computer::own_solver), &mut self.random)
    }

    fn own_solver() -> Solver {
        Solver::new(Computer::TABLE_MEGABYTES)
    }
}
