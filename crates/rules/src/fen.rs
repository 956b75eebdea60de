//! A position's text: `3x3 b1,a2 1 0-0`.

use crate::{ByPlayer, IllegalLine, Line, Lines, ParseNameError, Player, Position, SetupError, SizeError, excerpt};
use std::{fmt, str::FromStr};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    #[error("a position has four parts, as in `3x3 b1,a2 1 0-0`: size, lines drawn, player to move, score")]
    Parts,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Name(#[from] ParseNameError),
    #[error("the player to move is 1 or 2, not `{0}`")]
    Turn(String),
    #[error("`{0}` is not a score such as 2-1")]
    Score(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let [size, names, turn, score] = text.split_whitespace().take(5).collect::<Vec<_>>()[..] else {
            return Err(ParsePositionError::Parts);
        };
        let size = size.parse()?;
        let mut drawn = Lines::EMPTY;
        for name in names.split(',').filter(|_| names != "-") {
            let line: Line = name.parse()?;
            if drawn.contains(line) {
                return Err(SetupError::from(IllegalLine::AlreadyDrawn(line)).into());
            }
            drawn = drawn.with(line);
        }
        let turn = match turn {
            "1" => Player::First,
            "2" => Player::Second,
            _ => return Err(ParsePositionError::Turn(excerpt(turn))),
        };
        let score = score
            .split_once('-')
            .and_then(|(first, second)| Some(ByPlayer { first: first.parse().ok()?, second: second.parse().ok()? }))
            .ok_or_else(|| ParsePositionError::Score(excerpt(score)))?;
        Ok(Position::set_up(size, drawn, turn, score)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.size())?;
        if self.drawn().is_empty() {
            f.write_str("-")?;
        }
        for (i, line) in self.drawn().iter().enumerate() {
            write!(f, "{}{line}", if i == 0 { "" } else { "," })?;
        }
        let turn = if self.turn() == Player::First { 1 } else { 2 };
        write!(f, " {turn} {}-{}", self.score().first, self.score().second)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
