//! Why a record was refused, and where.

use std::fmt;

use dotbox_rules::{ParsePositionError, Size, SizeError};

use crate::LinkError;

/// The most characters of bad input that an error quotes.
const LONGEST_QUOTE: usize = 24;

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    Size(
        #[from]
        #[cfg_attr(feature = "serde", serde(with = "size_error"))]
        SizeError,
    ),
    /// `number` counts lines from 1, and `name` is what the record calls this one.
    #[error("move {number}: `{name}` {fault}")]
    Move { number: usize, name: String, fault: MoveFault },
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("the file is over 16 MB: split it")]
    FileTooLarge,
    #[error("the file holds over 50,000 games: split it")]
    TooManyGames,
    #[error("this is a picture, and a record is text: copy the game's link or its lines instead")]
    Picture,
    /// Such as `zip` or `pdf`.
    #[error("this is a {extension} file, and a record is plain text")]
    OtherFile { extension: String },
    #[error("this is the game's own export, and not a record: import it in the page's settings")]
    Export,
    #[error("this is not valid JSON, or is cut short")]
    Json,
    #[error("there are only numbers here, which may be OpenSpiel's actions")]
    OnlyNumbers,
    /// A tag or field that may change the game, in a way that cannot be followed.
    #[error("`{name}` is `{value}`, which is not understood and may change the game")]
    Tag { name: String, value: String },
    #[error("`{name}` is given twice, with different values")]
    TagConflict { name: String },
    /// `reason` is in English.
    #[error("the start position is wrong: {reason}")]
    Position { reason: String },
    /// One of `{}()[`.
    #[error("this `{bracket}` has no partner, or is out of place")]
    Bracket { bracket: char },
    /// Only from [`read`](crate::read), which returns a game from the empty board.
    #[error("the game starts from a set-up position, and not from the empty board")]
    SetUp,
    #[error(
        "the game has more than two players, so it cannot be judged or played on by two, or have notes or a start position"
    )]
    MorePlayers,
    #[error("move number {number} comes after {after}: put the moves in the order in which they were played")]
    MoveNumber { number: usize, after: usize },
}

/// Why a text is neither a position nor a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Position(ParsePositionError),
    #[error(transparent)]
    Game(ReadError),
}

/// What is wrong with one move of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    #[error("is not in a pair of neighbouring dots, such as b5-c5")]
    NotAPair,
    #[error("is not an action, such as P1(h,0,1) or, where numbers are asked for, 16")]
    NotAnAction,
    #[error("is not a piece, such as r(b3,h)")]
    NotAPiece,
}

/// A [`ReadError`] and its place in a file. Both numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Refusal {
    /// `None` unless the file holds several games.
    pub game: Option<usize>,
    /// `None` if the cause is in no one row.
    pub row: Option<usize>,
    pub cause: ReadError,
}

impl ReadError {
    pub(crate) fn at(self, row: usize) -> Refusal {
        Refusal { game: None, row: Some(row), cause: self }
    }

    pub(crate) fn tag(name: &str, value: &str) -> ReadError {
        ReadError::Tag { name: quote(name), value: quote(value) }
    }
}

pub fn quote(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(LONGEST_QUOTE).collect()
}

impl From<ReadError> for Refusal {
    fn from(cause: ReadError) -> Refusal {
        Refusal { game: None, row: None, cause }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, number) in [("game", self.game), ("row", self.row)] {
            number.map_or(Ok(()), |number| write!(f, "{name} {number}: "))?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// A size error travels as the text that caused it.
#[cfg(feature = "serde")]
mod size_error {
    use dotbox_rules::SizeError;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(error: &SizeError, serializer: S) -> Result<S::Ok, S::Error> {
        match error {
            SizeError::OutOfRange(text) => (true, text),
            SizeError::Malformed(text) => (false, text),
            other => return (false, other.to_string()).serialize(serializer),
        }
        .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SizeError, D::Error> {
        let (out_of_range, text) = Deserialize::deserialize(deserializer)?;
        Ok(if out_of_range { SizeError::OutOfRange(text) } else { SizeError::Malformed(text) })
    }
}
