//! The forms of a record: one module reads and writes each.

pub mod championship;
pub mod dot_pairs;
pub mod golem;
pub mod link;
pub mod open_spiel;
pub mod pgn;
pub mod text;
pub mod token;
mod typos;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use dotbox_rules::{Game, Player, Size};

use crate::{Letter, Record, compact};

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

    /// The record's text. Texts of one form that are put end to end are a file of several games.
    pub fn write(self, record: &Record) -> Result<String, WriteError> {
        let game = || record.game().ok_or(WriteError::SetUp);
        let text = match self {
            Form::Text => game().map_or_else(|_| text::write_position(record), |game| game.to_string()),
            Form::Position => text::write_position(record),
            Form::Pgn => record.to_pgn(),
            Form::Link => format!("#/game/{}", compact(&game()?)),
            Form::Friend => format!("#/friend/{}", letter(record, game()?)),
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

/// A letter to the player to move. Its id comes from the game, so that different games do not collide on a page.
fn letter(record: &Record, game: Game) -> Letter {
    let sender: Player = game.position().turn().other();
    let id = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(game.to_string().as_bytes());
    Letter { id, sender, name: record.name(sender).unwrap_or_default().to_owned(), game }
}
