//! The computer's levels.

pub(crate) mod casual;
pub(crate) mod counting;
pub(crate) mod hard;
mod many;
pub(crate) mod master;
mod traps;

pub use casual::normal_choices;
pub use many::choose_among_many;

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
    /// Searches by its [network](crate::Network), or else fights for control; proves what it can, and sets traps when it is lost.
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
