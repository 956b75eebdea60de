//! One game at the table: the lines, who is playing, and what may be taken back.

use crate::{
    Texts,
    board::{Ink, Seat, Seats},
    stored::Settings,
};
use dotbox_engine::Level;
use dotbox_rules::{ByPlayer, Game, Player};
use serde::{Deserialize, Serialize};

/// Tells games apart across tabs, devices and links.
pub type GameId = u32;

/// Who plays red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Opponent {
    Computer(Level),
    /// A second person at the same screen.
    Two,
    /// A friend far away, who is sent a link after each turn.
    Friend,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Opponent> {
        Level::ALL.iter().copied().map(Opponent::Computer).chain([Opponent::Two, Opponent::Friend])
    }

    /// The name in routes, stored data and text keys.
    pub fn name(self) -> &'static str {
        match self {
            Opponent::Computer(level) => level.name(),
            Opponent::Two => "two",
            Opponent::Friend => "friend",
        }
    }

    pub fn named(name: &str) -> Option<Opponent> {
        Opponent::all().find(|opponent| opponent.name().eq_ignore_ascii_case(name))
    }

    pub fn label(self, texts: &Texts) -> String {
        texts.get(&format!("opponent-{}", self.name()))
    }
}

impl From<Opponent> for &str {
    fn from(opponent: Opponent) -> Self {
        opponent.name()
    }
}

impl TryFrom<String> for Opponent {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Opponent, Self::Error> {
        Opponent::named(&name).ok_or("unknown opponent")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: GameId,
    pub game: Game,
    pub opponent: Opponent,
    /// Against the computer or a friend, this is the person at the screen.
    pub blue: Player,
    /// Whether an undo, a hint or a set-up position came into it.
    pub helped: bool,
    /// How many lines can no longer be undone: they were given, received or sent.
    pub(crate) settled: usize,
    pub(crate) friend_name: String,
    /// When it last changed, in milliseconds since 1970; zero until it is first stored.
    pub(crate) touched: u64,
}

impl Session {
    pub(crate) fn new(id: GameId, game: Game, opponent: Opponent, blue: Player) -> Session {
        Session { id, game, opponent, blue, helped: false, settled: 0, friend_name: String::new(), touched: 0 }
    }

    /// Whether someone at this screen plays that side.
    pub fn is_here(&self, player: Player) -> bool {
        player == self.blue || self.opponent == Opponent::Two
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.game.position().is_over() && self.is_here(self.game.position().turn())
    }

    /// The level that has to move now, if any.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level) if !self.game.position().is_over() && !self.is_persons_turn() => Some(level),
            _ => None,
        }
    }

    /// Whether the friend has yet to answer, or to see, the person's last turn.
    pub fn has_turn_to_send(&self) -> bool {
        let drew_last = self.game.moves().last().is_none_or(|played| played.player == self.blue);
        self.opponent == Opponent::Friend && drew_last && !self.is_persons_turn()
    }

    /// Whether there is something to come back to.
    pub fn is_in_progress(&self) -> bool {
        // The last turn of a game gets no answer, so nothing shows that its link arrived.
        self.has_turn_to_send() || !self.game.position().is_over() && !self.game.moves().is_empty()
    }

    /// Whether it began in the middle of another game, from its review.
    pub(crate) fn is_retry(&self) -> bool {
        self.opponent != Opponent::Friend && self.settled > 0
    }

    /// How many lines are left after an undo: all before the person's last.
    pub fn undo_point(&self) -> Option<usize> {
        self.game.moves().iter().rposition(|played| self.is_here(played.player)).filter(|&at| at >= self.settled)
    }

    pub fn seats(&self, settings: &Settings, texts: &Texts) -> Seats {
        let seat = |ink, typed_name: &str, role: &str| {
            let text = |kind: &str| match typed_name {
                "" => texts.get(&format!("{kind}-{role}")),
                name => name.to_owned(),
            };
            Seat {
                ink,
                name: text("name"),
                stamp: text("stamp"),
                is_you: role == "you",
                is_computer: role == "computer",
            }
        };
        let role = if self.opponent == Opponent::Two { "blue" } else { "you" };
        let blue = seat(Ink::Blue, &settings.blue_name, role);
        let red = match self.opponent {
            Opponent::Computer(_) => seat(Ink::Red, "", "computer"),
            Opponent::Two => seat(Ink::Red, &settings.red_name, "red"),
            Opponent::Friend => seat(Ink::Red, &self.friend_name, "friend"),
        };
        match self.blue {
            Player::First => ByPlayer { first: blue, second: red },
            Player::Second => ByPlayer { first: red, second: blue },
        }
    }
}
