//! How a record's game ended, as a review says it.

use dotbox_party::Status;
use dotbox_record::Record;
use dotbox_rules::Outcome;
use serde_json::{Value, json};
use std::fmt;

/// A record may start from a position that no match does, so this is read from the record itself.
pub struct Ending<'a>(pub &'a Record);

impl Ending<'_> {
    fn status(&self) -> Status {
        match self.0.exits().into_iter().flatten().next() {
            Some(exit) => Status::EndedBy(exit),
            None if self.0.is_called_off() => Status::CalledOff,
            None if self.0.is_drawn_by_agreement() => Status::Drawn,
            None if self.0.result().is_some() => Status::PlayedOut,
            None => Status::GoingOn,
        }
    }

    /// The status in JSON, and in words.
    fn names(&self) -> (&'static str, &'static str) {
        match self.status() {
            Status::GoingOn => ("going_on", "unfinished"),
            Status::PlayedOut => ("played_out", "played out"),
            Status::EndedBy(exit) => (exit.name(), exit.termination()),
            Status::Drawn => ("agreed", "agreed"),
            Status::CalledOff => ("called_off", "called off"),
        }
    }

    pub fn json(&self) -> Value {
        let winner = self.0.result().map(Outcome::name);
        json!({ "status": self.names().0, "winner": winner, "termination": self.0.termination() })
    }
}

impl fmt::Display for Ending<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.result().map(Outcome::winner) {
            Some(Some(winner)) => write!(f, "result: {winner} won")?,
            Some(None) => f.write_str("result: a draw")?,
            None => f.write_str("result: none")?,
        }
        let own_words = self.0.termination().filter(|_| self.status() != Status::PlayedOut);
        let boxes = self.0.boxes();
        write!(f, " ({}), score {}-{}", own_words.unwrap_or(self.names().1), boxes[0], boxes[1])
    }
}
