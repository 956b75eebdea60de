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
mod encoding;
mod error;
mod forms;
mod letter;
mod normalise;
mod reader;
mod recorder;
mod sections;
mod tags;
mod tree;

use dotbox_rules::{Game, Size};

pub use compact::{compact, expand};
pub use encoding::decode;
pub use error::{MoveFault, ReadError, Refusal};
pub use forms::{Form, WriteError};
pub use letter::{Envelope, Letter, LinkError};
pub use reader::Reader;
pub use tree::{EditError, Mark, Node, Record};

/// The longest record of one game that is read: 1 MB.
pub const MAX_BYTES: usize = 1_000_000;
/// The longest file of games that is read: 16 MB.
pub const MAX_FILE_BYTES: usize = 16_000_000;
/// The most games that a file may hold.
pub const MAX_GAMES: usize = 50_000;

/// Reads the main line of a text that holds one game, in any known [`Form`].
///
/// `size` is for a record that names none. It is an error if the record names another.
pub fn read(text: &str, size: Option<Size>) -> Result<Game, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let records: Result<Vec<Record>, Refusal> = Reader::new().size(size).each_in_text(text).into_iter().collect();
    match &records.map_err(|refusal| refusal.cause)?[..] {
        [record] => record.game().ok_or(ReadError::SetUp),
        _ => Err(ReadError::SeveralGames),
    }
}

fn agree(written: Option<Size>, given: Option<Size>) -> Result<Option<Size>, ReadError> {
    match (written, given) {
        (Some(written), Some(given)) if written != given => Err(ReadError::SizeConflict { written, given }),
        _ => Ok(written.or(given)),
    }
}
