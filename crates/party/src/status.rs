//! How a match stands, or how it ended.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    GoingOn,
    /// Every line is drawn.
    PlayedOut,
    /// All but one of the players have left.
    EndedBy(Exit),
    /// It counts for nobody.
    CalledOff,
}

/// How a player left a match before its end. While two or more are left, the computer draws for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Resigned,
    OutOfTime,
    /// They went away, and the others did not wait for ever.
    Abandoned,
}

impl Exit {
    pub const ALL: [Exit; 3] = [Exit::Resigned, Exit::OutOfTime, Exit::Abandoned];

    pub const fn name(self) -> &'static str {
        match self {
            Exit::Resigned => "resigned",
            Exit::OutOfTime => "out_of_time",
            Exit::Abandoned => "abandoned",
        }
    }
}
