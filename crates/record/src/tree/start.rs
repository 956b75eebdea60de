//! The position that a record starts from.

use std::{fmt, str::FromStr};

use dotbox_rules::{Line, ParsePositionError, Position, Size};

use crate::ReadError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub position: Position,
    /// The drawn lines as its text listed them, which is often the order in which they were played.
    pub listed: Vec<Line>,
}

impl From<Position> for Start {
    fn from(position: Position) -> Start {
        Start { position, listed: position.drawn().iter().collect() }
    }
}

impl From<Size> for Start {
    fn from(size: Size) -> Start {
        Position::new(size).into()
    }
}

impl FromStr for Start {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Start, ReadError> {
        let position = text.parse::<Position>().map_err(|error| match error {
            ParsePositionError::Size(error) => ReadError::Size(error),
            _ => ReadError::Position { reason: error.to_string() },
        })?;
        let names = text.split_whitespace().nth(1).unwrap_or_default();
        Ok(Start { position, listed: names.split(',').filter_map(|name| name.parse().ok()).collect() })
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, listed) = (self.position.to_string(), self.listed.iter().map(Line::to_string).collect::<Vec<_>>());
        let mut parts: Vec<String> = text.split(' ').map(str::to_owned).collect();
        if !listed.is_empty() {
            parts[1] = listed.join(",");
        }
        f.write_str(&parts.join(" "))
    }
}
