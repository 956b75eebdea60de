//! What the page and the server say to each other, as JSON.

use super::{Code, LONGEST_MESSAGE, Room, Secret};
use crate::Strength;
use dotbox_rules::{Game, Line};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// Makes a room and enters it. The same secret makes the same room, so this can be sent again.
    Open {
        protocol: u32,
        secret: Secret,
        name: String,
        opening: Opening,
    },
    /// Enters a room: in the seat that the secret holds, or else in a free one, or else to watch.
    Join {
        protocol: u32,
        secret: Secret,
        name: String,
        code: Code,
    },
    /// Asks how a room stands, without entering it.
    Look {
        secret: Secret,
        code: Code,
    },
    /// `step` is the room's when the player decided, so that a repeated or late command does nothing. `id` comes back
    /// with the answer.
    Do {
        id: u32,
        step: u32,
        command: Command,
    },
    React(Reaction),
    /// Is answered with the room, which also shows that the connection is alive.
    Ping,
}

/// What a new room is to be like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    /// The id of its first game.
    pub id: u32,
    /// The set-up's lines, and any that were drawn before the game came to a room.
    pub game: Game,
    pub given: usize,
    pub players: usize,
    /// The seat that has the first turn. Whoever opens the room has seat 0.
    pub starter: usize,
    /// Each player's time for the whole game.
    pub minutes: Option<u32>,
    /// The seats that the computer has, in a game of three or four. Seat 0 is never one.
    #[serde(default)]
    pub computers: [Option<Strength>; 4],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Draw(Line),
    AskUndo,
    AnswerUndo(bool),
    Resign,
    Rematch,
    Rename(String),
    /// Gives a free seat to the computer, in a game of three or four.
    SeatComputer {
        seat: usize,
        strength: Strength,
    },
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Hello,
    Nice,
    Oops,
    Thanks,
}

impl Reaction {
    pub const ALL: [Reaction; 4] = [Reaction::Hello, Reaction::Nice, Reaction::Oops, Reaction::Thanks];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToPage {
    /// A room that has been stored. `seat` is the reader's, and `now` the server's clock in milliseconds.
    Room {
        code: Code,
        room: Box<Room>,
        seat: Option<usize>,
        now: u64,
        answers: Option<u32>,
    },
    Presence(Presence),
    Reaction {
        seat: usize,
        reaction: Reaction,
    },
    Refused {
        why: Refusal,
        code: Option<Code>,
        answers: Option<u32>,
    },
}

/// Who has the room open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub seats: [bool; 4],
    pub watchers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the message is not one of the protocol's, or is too long")]
    Malformed,
    #[error("the page and the server are of different versions")]
    Version,
    #[error("there is no room with that code")]
    NoRoom,
    #[error("the room has as many watchers as it can take")]
    Crowded,
    #[error("too much came from this address or connection: wait a little")]
    TooFast,
    #[error("rooms cannot be stored just now")]
    StoreAway,
    #[error("watchers cannot play")]
    NotSeated,
    #[error("the rules do not allow that now")]
    NotAllowed,
}

#[derive(Debug, thiserror::Error)]
pub enum Malformed {
    #[error("a message has at most {LONGEST_MESSAGE} bytes")]
    TooLong,
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("the room contradicts itself")]
    Unsound,
}

impl ToServer {
    pub fn read(text: &str) -> Result<ToServer, Malformed> {
        if text.len() > LONGEST_MESSAGE { Err(Malformed::TooLong) } else { Ok(serde_json::from_str(text)?) }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

impl ToPage {
    pub fn read(text: &str) -> Result<ToPage, Malformed> {
        match serde_json::from_str(text)? {
            ToPage::Room { room, seat, .. } if !room.is_sound() || seat >= Some(room.chairs.len()) => {
                Err(Malformed::Unsound)
            }
            message => Ok(message),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}
