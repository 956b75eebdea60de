//! What the host chooses before the start.

use crate::{QuickStart, SetUp, live::LONGEST_CLOCK};
use dotbox_rules::{Game, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub format: Format,
    pub size: Size,
    /// Whether games begin with most of the safe lines drawn.
    pub quick: bool,
    /// Each player's minutes for a game.
    pub clock: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Arena {
        minutes: u32,
    },
    Rounds {
        /// `None` leaves it to the number of players.
        count: Option<u32>,
        both_sides: bool,
    },
}

impl Format {
    pub const ARENA: Format = Format::Arena { minutes: 10 };
    pub const ROUNDS: Format = Format::Rounds { count: None, both_sides: false };
    pub const LONGEST_ARENA: u32 = 120;
    pub const MOST_ROUNDS: u32 = 15;

    pub fn most_players(self) -> usize {
        match self {
            Format::Arena { .. } => 1000,
            Format::Rounds { .. } => 128,
        }
    }
}

/// Games of a minute or two, so that a class plays many and nobody waits long.
impl Default for Rules {
    fn default() -> Rules {
        Rules { format: Format::ARENA, size: Size::new(4, 4).unwrap_or(Size::SMALL), quick: false, clock: None }
    }
}

impl Rules {
    pub fn are_sound(&self) -> bool {
        let is_of_fit_length = match self.format {
            Format::Arena { minutes } => (1..=Format::LONGEST_ARENA).contains(&minutes),
            Format::Rounds { count, .. } => count.is_none_or(|count| (1..=Format::MOST_ROUNDS).contains(&count)),
        };
        is_of_fit_length
            && self.size.width().min(self.size.height()) >= 2
            && self.clock.is_none_or(|minutes| (1..=LONGEST_CLOCK).contains(&minutes))
    }

    /// The lines that a game begins with.
    pub fn set_up(&self, seed: u64) -> Game {
        SetUp { handicap: None, quick: self.quick.then_some(QuickStart::Random) }.lay_out(self.size, seed)
    }
}
