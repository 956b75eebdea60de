//! Reads and writes Dots and Boxes games as people save, type and share them.
//!
//! [`read`] gives the one game of a text:
//!
//! ```
//! let typed = "Club night\r\n５×５\r\n1. D5, 2. I6\r\n";
//! assert_eq!(dotbox_record::read(typed, None)?.to_string(), "5x5 d5 i6");
//!
//! let little_golem = ";b[hdb];r[vce]";
//! assert_eq!(dotbox_record::read(little_golem, Some("5x5".parse()?))?.to_string(), "5x5 d5 i6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Reader`] gives every [`Record`] of a file, with its variations, notes and tags, and a [`Form`] writes one.

mod compact;
mod cuts;
mod encoding;
mod envelope;
mod error;
mod forms;
mod normalise;
mod reader;
mod recorder;
mod sections;
mod stream;
mod tags;
mod tree;

use dotbox_rules::{Game, Position, Size};

pub use compact::{compact, expand};
pub use encoding::{TextChunks, decode};
pub use envelope::{Envelope, LinkError};
pub use error::{MoveFault, ReadError, Refusal, StartError};
pub use forms::{Form, WriteError};
pub use reader::Reader;
pub use stream::Games;
pub use tags::{COLOURS as COLOURS_TAG, MOVERS as MOVERS_TAG};
pub use tree::{EditError, Exit, Mark, Node, Record, Turn};

/// The longest record of one game that is read: 1 MB.
pub const MAX_BYTES: usize = 1_000_000;
/// The longest file of games that is read at once, and not [as a stream](Reader::stream): 16 MB.
pub const MAX_FILE_BYTES: usize = 16_000_000;
/// The most games that such a file may hold.
pub const MAX_GAMES: usize = 50_000;

/// Reads the main line of a text that holds one game, in any known [`Form`].
///
/// `size` is for a record that names none. It is an error if the record names another.
pub fn read(text: &str, size: Option<Size>) -> Result<Game, ReadError> {
    only_record(text, size)?.game().ok_or(ReadError::SetUp)
}

/// Reads a field that takes either a position text or a game, and blames the one that the text is meant as.
///
/// ```
/// use dotbox_record::{StartError, read_position_or_game};
///
/// assert_eq!(read_position_or_game("3x3 b1, a2 2 0-0")?.start().to_string(), "3x3 b1,a2 2 0-0");
/// assert_eq!(read_position_or_game("3x3 b1 a2 z9").unwrap_err().to_string(), "move 3: `z9` is not on the 3x3 board");
/// assert!(matches!(read_position_or_game("3x3 b1,a2 3 0-0"), Err(StartError::Position(_))));
/// # Ok::<(), StartError>(())
/// ```
pub fn read_position_or_game(text: &str) -> Result<Record, StartError> {
    only_record(text, None).map_err(|cause| {
        let position = || normalise::normalise(text).lines().find_map(|row| Some(forms::position::find(row)?.0));
        let error = matches!(cause, ReadError::Position { .. }).then(|| position()?.parse::<Position>().err());
        error.flatten().map_or(StartError::Game(cause), StartError::Position)
    })
}

fn only_record(text: &str, size: Option<Size>) -> Result<Record, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let records: Result<Vec<Record>, Refusal> = Reader::new().size(size).each_in_text(text).into_iter().collect();
    let [record] = records.map_err(|refusal| refusal.cause)?.try_into().map_err(|_| ReadError::SeveralGames)?;
    Ok(record)
}

fn agree(written: Option<Size>, given: Option<Size>) -> Result<Option<Size>, ReadError> {
    match (written, given) {
        (Some(written), Some(given)) if written != given => Err(ReadError::SizeConflict { written, given }),
        _ => Ok(written.or(given)),
    }
}
