//! What a page and the server say to each other about a tournament, as JSON.

use super::{Board, HostView, MemberId, MemberView, Newcomer, Pin, Rules};
use crate::live::{self, Secret};
use serde::{Deserialize, Serialize};

const LONGEST_TASK: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// Makes a tournament and hosts it. The same secret makes the same one, so this can be sent again.
    Open {
        protocol: u32,
        secret: Secret,
        rules: Rules,
    },
    Host {
        protocol: u32,
        secret: Secret,
        pin: Pin,
    },
    /// Comes as the member that the secret holds, or else as a new one.
    Join {
        protocol: u32,
        secret: Secret,
        pin: Pin,
        newcomer: Newcomer,
    },
    /// `id` comes back with the answer.
    Do {
        id: u32,
        command: Command,
    },
    /// Whether a member's page is in view, as it is at first. One that is not is not paired.
    InView(bool),
    /// The host wants this table's board among the others.
    Enlarge(Option<u32>),
    /// The host asks for the finished games, from this table on.
    Games(u32),
    Ping,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Choose(Rules),
    Start,
    /// Stops an arena's time and all pairing. Games that have begun go on.
    Pause(bool),
    /// Games that are going on count for nobody.
    End,
    Delete,
    OpenDoor(bool),
    AllowNames(bool),
    /// A member may give this for their own name, if the host allows names.
    Rename {
        member: MemberId,
        name: String,
    },
    Remove(MemberId),
    Readmit(MemberId),
    /// Someone who has joined again on another device takes the place that they had.
    PutBack {
        newcomer: MemberId,
        place: MemberId,
    },
    /// Sends everyone to a task, which stops pairing as a pause does, or calls them back.
    Assign(Option<Task>),
    /// A member who let a game lapse is back.
    Return,
    /// A member has done the task.
    Finish(Task),
}

/// A lesson or a puzzle, as the path of its address: `lessons/close-a-box`, `puzzles/12`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Task(String);

impl Task {
    pub fn path(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Task {
    type Error = &'static str;

    fn try_from(path: String) -> Result<Task, &'static str> {
        let name = path.strip_prefix("lessons/").or(path.strip_prefix("puzzles/")).unwrap_or_default();
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let is_sound = is_plain && (1..=LONGEST_TASK).contains(&name.len());
        if is_sound { Ok(Task(path)) } else { Err("a task is a lesson or a puzzle") }
    }
}

/// Each is whole in itself. `now` is the server's clock in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToPage {
    Host {
        pin: Pin,
        view: Box<HostView>,
        now: u64,
    },
    Member {
        view: Box<MemberView>,
        now: u64,
    },
    /// Some of the games that are going on, for the host.
    Boards(Vec<Board>),
    Games {
        from: u32,
        games: Vec<Board>,
        /// Where to ask from for more.
        next: Option<u32>,
    },
    /// The command with this id has been stored.
    Done(u32),
    /// One that answers no command means that the page is not in the tournament.
    Refused {
        why: Refusal,
        answers: Option<u32>,
    },
    Pong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Malformed,
    Version,
    TooFast,
    StoreAway,
    NotAllowed,
    /// There is none with those digits, or it has been deleted.
    Unknown,
    /// The door is closed, or it is over.
    Closed,
    Full,
    Removed,
    NotHost,
    BadName,
    /// The operator has turned off meeting strangers.
    TurnedOff,
}

impl Refusal {
    /// Whether asking again soon may help.
    pub fn is_passing(self) -> bool {
        matches!(self, Refusal::TooFast | Refusal::StoreAway)
    }
}

impl From<live::Refusal> for Refusal {
    fn from(why: live::Refusal) -> Refusal {
        match why {
            live::Refusal::Version => Refusal::Version,
            live::Refusal::TooFast => Refusal::TooFast,
            live::Refusal::StoreAway => Refusal::StoreAway,
            _ => Refusal::NotAllowed,
        }
    }
}
