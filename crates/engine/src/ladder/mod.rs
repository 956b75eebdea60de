//! A ladder of opponents, from a small child's first to Master.
//!
//! ```
//! use dotbox_engine::{Budget, Computer, Level, ladder::Rung};
//! use dotbox_rules::{Position, Size};
//!
//! let above_normal = Rung::of(Level::Normal).above().unwrap();
//! let mut computer = Computer::on_rung(above_normal, 7);
//! assert!(computer.choose(&Position::new(Size::MEDIUM), &mut Budget::unlimited()).is_some());
//! ```

mod habits;
mod model;
mod series;
mod style;

pub use model::Model;
pub use series::{Entrant, Series};

use crate::{Budget, Computer, Level};
use dotbox_rules::{Line, Position};
use habits::{Endgame, Habits, Sides};
use std::{fmt, str::FromStr};
use style::{FIGHTS_HARDEST, Style};

/// Weakest first. Programs store the numbers, so a rung never moves.
const STYLES: &[Style] = &[
    Style::Habits(Habits::new(5, Sides::Builds(100), Endgame::Careless)),
    Style::Habits(Habits::new(45, Sides::Checks(0), Endgame::Careless)),
    Style::Habits(Habits::new(67, Sides::Checks(33), Endgame::Careless)),
    Style::Habits(Habits::new(80, Sides::Checks(60), Endgame::Careless)),
    Style::Level(Level::Easy),
    Style::Habits(Habits::new(98, Sides::Checks(95), Endgame::Careless)),
    Style::Habits(Habits::careful(Endgame::CountsTo(2))),
    Style::Habits(Habits::careful(Endgame::CountsTo(3))),
    Style::Level(Level::Normal),
    Style::Habits(Habits::careful(Endgame::LeavesTwo)),
    Style::Habits(Habits::careful(Endgame::WeighsControl)),
    Style::CountsChainsFrom(4),
    Style::ReadsFrom(4),
    Style::ReadsFrom(6),
    Style::ReadsFrom(8),
    Style::Level(Level::Hard),
    Style::Fights(1_000),
    FIGHTS_HARDEST,
    Style::Foresees { safe_lines: 26, nodes: 2_000, fights: 14_000 },
    Style::Foresees { safe_lines: 36, nodes: 2_000, fights: 18_000 },
    Style::Foresees { safe_lines: 46, nodes: 3_000, fights: 24_000 },
    Style::Foresees { safe_lines: usize::MAX, nodes: 5_000, fights: 31_000 },
    Style::Foresees { safe_lines: usize::MAX, nodes: 16_000, fights: 40_000 },
    Style::Level(Level::Master),
];

/// A place on the ladder, numbered from 1. Each rung beats the one below in about three games of four on 5x5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "u8", into = "u8"))]
pub struct Rung(u8);

/// Text or a number that names no rung.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a rung: choose from {first} to {last}", first = Rung::FIRST, last = Rung::LAST)]
pub struct UnknownRung(String);

impl Rung {
    pub const FIRST: Rung = Rung(1);
    pub const LAST: Rung = Rung(STYLES.len() as u8);

    /// `None` unless the number is from 1 to that of [`Rung::LAST`].
    pub const fn new(number: u8) -> Option<Rung> {
        if Rung::FIRST.0 <= number && number <= Rung::LAST.0 { Some(Rung(number)) } else { None }
    }

    /// Every rung, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Rung> + ExactSizeIterator {
        (Rung::FIRST.0..=Rung::LAST.0).map(Rung)
    }

    /// The rung that plays exactly as this level does.
    pub fn of(level: Level) -> Rung {
        Rung::all().find(|rung| rung.level() == Some(level)).unwrap_or(Rung::LAST)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level that sits on this rung, if one does.
    pub const fn level(self) -> Option<Level> {
        if let Style::Level(level) = self.style() { Some(level) } else { None }
    }

    pub const fn above(self) -> Option<Rung> {
        Rung::new(self.0 + 1)
    }

    pub const fn below(self) -> Option<Rung> {
        Rung::new(self.0 - 1)
    }

    /// The most nodes that it spends on a line, which is 0 if it never searches. Given that many, it is the same
    /// opponent on every machine. `None` for Hard and Master, which think for as long as they are let.
    pub const fn nodes(self) -> Option<u64> {
        self.style().nodes()
    }

    /// Whether it plays by the computer's [network](Computer::set_network). Without one it still plays, but less well.
    pub const fn uses_network(self) -> bool {
        matches!(self.style(), Style::Foresees { .. } | Style::Level(Level::Master))
    }

    pub(crate) fn choose(self, computer: &mut Computer, position: &Position, budget: &mut Budget) -> Option<Line> {
        self.style().choose(computer, position, budget)
    }

    const fn style(self) -> Style {
        STYLES[self.0 as usize - 1]
    }
}

impl TryFrom<u8> for Rung {
    type Error = UnknownRung;

    fn try_from(number: u8) -> Result<Rung, UnknownRung> {
        Rung::new(number).ok_or_else(|| UnknownRung(number.to_string()))
    }
}

impl From<Rung> for u8 {
    fn from(rung: Rung) -> u8 {
        rung.0
    }
}

impl FromStr for Rung {
    type Err = UnknownRung;

    fn from_str(text: &str) -> Result<Rung, UnknownRung> {
        text.parse().ok().and_then(Rung::new).ok_or_else(|| UnknownRung(text.chars().take(24).collect()))
    }
}

/// The number.
impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
