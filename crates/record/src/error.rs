//! Why a record was refused.

use dotbox_rules::{Size, SizeError};

use crate::LinkError;

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("the record is over 1 MB, far more than any game needs")]
    TooLarge,
    #[error("this is not text in a known encoding: save it as UTF-8")]
    UnknownEncoding,
    #[error("no game was found: a game looks like `5x5 b1 a2`")]
    NoGame,
    #[error("there is more than one game here: keep only one")]
    SeveralGames,
    #[error("the record does not say how large the board is")]
    SizeNeeded,
    #[error("the record is for a {written} board, not {given}")]
    SizeConflict { written: Size, given: Size },
    #[error(transparent)]
    Size(#[from] SizeError),
    /// `number` counts lines from 1, and `name` is what the record calls this one.
    #[error("move {number}: `{name}` {fault}")]
    Move { number: usize, name: String, fault: MoveFault },
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// What is wrong with one move of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    #[error("is not the name of a line, such as b1")]
    NotAName,
    #[error("is a dot or a box, not a line")]
    NotALine,
    #[error("is not on the {0} board")]
    OffBoard(Size),
    #[error("is already drawn")]
    AlreadyDrawn,
    #[error("is played out of turn")]
    OutOfTurn,
}
