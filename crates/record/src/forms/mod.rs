//! The forms of a record: one module reads and writes each.

pub mod championship;
pub mod dot_pairs;
pub mod golem;
pub mod link;
pub mod link_query;
pub mod open_spiel;
pub mod pgn;
pub mod position;
pub mod text;
pub mod token;
pub mod typos;

use dotbox_rules::{Game, Player, Size};

use crate::envelope::Envelope;
use crate::{Record, compact};

/// A way to write a record. [`Reader`](crate::Reader) reads them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// `5x5 d5 i6`, or like [`Form::Position`] if there is no [`Record::game`].
    Text,
    /// `5x5 d5 2 0-0 moves i6`.
    Position,
    /// The only form that keeps everything.
    Pgn,
    /// `#/game/5x5/d5i6`.
    Link,
    /// `#/friend/TOKEN`.
    Friend,
    Trmph,
    LittleGolem,
    /// `b3-c3`.
    DotPairs,
    /// `P1(h,3,1)`.
    OpenSpiel,
    /// `16`. It is read back only with [`Reader::action_numbers`](crate::Reader::action_numbers).
    OpenSpielActions,
    /// The JSON of the Chinese computer games championship.
    Championship,
}

/// Why a form cannot hold a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    #[error("this form cannot start from a set-up position: pgn, position and text can")]
    SetUp,
    #[error("this form has no {0} board")]
    Size(Size),
    #[error("this form would pass the game off as one of two players: pgn can hold it")]
    MorePlayers,
}

impl Form {
    pub const ALL: &[Form] = &[
        Form::Text,
        Form::Position,
        Form::Pgn,
        Form::Link,
        Form::Friend,
        Form::Trmph,
        Form::LittleGolem,
        Form::DotPairs,
        Form::OpenSpiel,
        Form::OpenSpielActions,
        Form::Championship,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Form::Text => "text",
            Form::Position => "position",
            Form::Pgn => "pgn",
            Form::Link => "link",
            Form::Friend => "friend",
            Form::Trmph => "trmph",
            Form::LittleGolem => "golem",
            Form::DotPairs => "dots",
            Form::OpenSpiel => "openspiel",
            Form::OpenSpielActions => "openspiel-actions",
            Form::Championship => "ccgc",
        }
    }

    /// Whether this form leaves out variations, notes, marks, a set-up, or an ending that the board does not show.
    pub fn loses_part_of(self, record: &Record) -> bool {
        let has_ending =
            record.exits().iter().any(Option::is_some) || record.is_drawn_by_agreement() || record.is_called_off();
        match self {
            Form::Pgn => false,
            Form::Link | Form::LittleGolem => record.is_annotated(),
            Form::Friend => record.is_annotated() || has_ending,
            _ => record.is_annotated() || has_ending || record.given() > 0,
        }
    }

    /// The record's text. Texts of one form that are put end to end are a file of several games.
    pub fn write(self, record: &Record) -> Result<String, WriteError> {
        if record.players() > 2 && self != Form::Pgn {
            return Err(WriteError::MorePlayers);
        }
        let game = || record.game().ok_or(WriteError::SetUp);
        let text = match self {
            Form::Text => game().map_or_else(|_| position::write(record), |game| game.to_string()),
            Form::Position => position::write(record),
            Form::Pgn => record.to_pgn(),
            Form::Link => format!("#/game/{}{}", compact(&game()?), link_query::write(record)),
            Form::Friend => format!("#/friend/{}", envelope(record, game()?)),
            Form::Trmph => link::write_trmph(&game()?)?,
            Form::LittleGolem => golem::write(record, &game()?),
            Form::DotPairs => dot_pairs::write(&game()?),
            Form::OpenSpiel => open_spiel::write_strings(&game()?),
            Form::OpenSpielActions => open_spiel::write_numbers(&game()?),
            Form::Championship => championship::write(record, &game()?)?,
        };
        Ok(text + "\n")
    }
}

/// A turn that is sent to the player to move.
fn envelope(record: &Record, game: Game) -> Envelope {
    let sender: Player = game.position().turn().other();
    let given = if record.given() > 0 { record.start().drawn().len() + record.given() } else { 0 };
    Envelope {
        id: Envelope::id_of(&game),
        sender,
        name: record.name(sender).unwrap_or_default().to_owned(),
        game,
        given,
    }
}
