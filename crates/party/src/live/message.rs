//! What the page and the server say to each other, as JSON.

use super::{Code, LONGEST_MESSAGE, Room, Secret, is_default};
use crate::Strength;
use dotbox_rules::{Game, Line};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// Makes a room and enters it. The same secret makes the same room, so this can be sent again, and so does the
    /// same game by link.
    Open {
        protocol: u32,
        #[serde(default = "first_revision")]
        revision: u32,
        secret: Secret,
        name: String,
        opening: Opening,
    },
    /// Enters a room: in the seat that the secret holds, or else as `wish` says.
    Join {
        protocol: u32,
        #[serde(default = "first_revision")]
        revision: u32,
        secret: Secret,
        name: String,
        code: Code,
        #[serde(default)]
        wish: Wish,
    },
    /// Asks how a room stands, without entering it.
    Look {
        #[serde(default = "first_revision")]
        revision: u32,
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

fn first_revision() -> u32 {
    1
}

/// What someone comes to a room for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish<Proof = Secret> {
    /// A free seat, or one that gives way, or else to watch.
    #[default]
    Play,
    Watch,
    /// The seat that this held in another browser, and then holds no more.
    TakeOver(Proof),
}

impl Wish {
    pub fn map<Proof>(&self, prove: impl FnOnce(&Secret) -> Proof) -> Wish<Proof> {
        match self {
            Wish::Play => Wish::Play,
            Wish::Watch => Wish::Watch,
            Wish::TakeOver(secret) => Wish::TakeOver(prove(secret)),
        }
    }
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
    /// Whether the game is meant to last days.
    #[serde(default, skip_serializing_if = "is_default")]
    pub days: bool,
    /// The seats that the computer has, in a game of three or four. Seat 0 is never one.
    #[serde(default)]
    pub computers: [Option<Strength>; 4],
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_link: Option<ByLink>,
}

/// Marks a game by link that one of its players brings to a room. The other's seat is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByLink {
    /// The other's name.
    pub friend: String,
}

impl Opening {
    /// A game for people alone, in one sitting, that the opener starts.
    pub fn new(id: u32, game: Game, players: usize) -> Opening {
        let computers = [None; 4];
        Opening { id, game, given: 0, players, starter: 0, minutes: None, days: false, computers, by_link: None }
    }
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
    /// In a game of three or four, gives the computer a free seat, or that of a mover who holds the game up.
    SeatComputer {
        seat: usize,
        strength: Strength,
    },
    /// Takes back one's question about an undo or a rematch.
    Withdraw,
    /// Begins the rematch without those who have gone.
    StartWithout,
    /// Wins a game of two whose mover has gone.
    Claim,
    /// Ends a game with no result: one of two whose mover holds it up, or one that nobody else has come to.
    CallOff,
    /// Gives up one's seat, before drawing, and watches.
    Leave,
    /// The opener frees the seat of someone who has not drawn, or has gone.
    Free(usize),
    /// A watcher takes a seat.
    Sit {
        seat: usize,
        name: String,
    },
    /// Draws a line that came by link from the friend whose seat is kept.
    Relay(Line),
}

impl Command {
    /// The revision of the protocol that brought it.
    pub fn revision(&self) -> u32 {
        use Command::*;
        match self {
            Draw(_) | AskUndo | AnswerUndo(_) | Resign | Rematch | Rename(_) | SeatComputer { .. } => 1,
            Withdraw | StartWithout | Claim | CallOff | Leave | Free(_) | Sit { .. } | Relay(_) => 2,
        }
    }

    /// A repeat of `Leave` comes from a watcher too.
    pub fn needs_seat(&self) -> bool {
        !matches!(self, Command::Sit { .. } | Command::Leave)
    }

    /// Whether it may be allowed only because someone is away.
    pub fn depends_on_presence(&self) -> bool {
        use Command::*;
        matches!(self, SeatComputer { .. } | StartWithout | Claim | CallOff | Free(_) | Sit { .. })
    }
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
    /// How the reader's game ended, if the others have gone on to a rematch without them.
    LastGame {
        code: Code,
        room: Box<Room>,
        seat: usize,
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
    /// For each seat that is not there, the time from which that counts against it. That may be yet to come, if a
    /// server stopped under it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub away_since: [Option<u64>; 4],
}

impl Presence {
    /// An absence that is shorter than this, in milliseconds, may be a page that is loading again.
    pub const RELOAD: u64 = 5000;

    pub fn has_been_away(&self, seat: usize, millis: u64, now: u64) -> bool {
        self.away_since[seat].is_some_and(|since| since.saturating_add(millis) <= now)
    }

    pub fn has_left(&self, seat: usize, now: u64) -> bool {
        self.has_been_away(seat, Presence::RELOAD, now)
    }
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
    #[error("the room has no such seat")]
    NoSuchSeat,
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
            ToPage::Room { room, seat: Some(seat), .. } | ToPage::LastGame { room, seat, .. }
                if !room.seats().contains(&seat) =>
            {
                Err(Malformed::NoSuchSeat)
            }
            message => Ok(message),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}
