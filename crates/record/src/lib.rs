//! Reads Dots and Boxes games as people save, type and share them, and writes the links that they share.
//!
//! ```
//! let typed = "Club night\r\n５×５\r\n1. D5, 2. I6\r\n";
//! assert_eq!(dotbox_record::read(typed, None)?.to_string(), "5x5 d5 i6");
//!
//! let little_golem = ";b[hdb];r[vce]";
//! assert_eq!(dotbox_record::read(little_golem, Some("5x5".parse()?))?.to_string(), "5x5 d5 i6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod encoding;
mod error;
mod golem;
mod letter;
mod link;
mod normalise;
mod replay;
mod text;
mod token;

use dotbox_rules::{Game, Size};

pub use encoding::decode;
pub use error::{MoveFault, ReadError};
pub use letter::{Letter, LinkError};

/// The longest record that is read: 1 MB.
pub const MAX_BYTES: usize = 1_000_000;

/// Reads a game in any known form: our text, our links, a trmph link or a Little Golem record.
///
/// `size` is for a record that names none. It is an error if the record names another.
pub fn read(text: &str, size: Option<Size>) -> Result<Game, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = normalise::normalise(text);
    let (tagged, text) = golem::take_tags(&text)?;
    let size = agree(tagged, size)?;
    if golem::has_turns(&text) {
        return golem::read(&text, size.map_or_else(|| text::only_size(&text), Ok)?);
    }
    let (linked, rest) = link::take_links(&text)?;
    let Some(game) = linked else {
        return match tagged {
            Some(size) if rest.trim().is_empty() => Ok(Game::new(size)),
            _ => text::read(&rest, size),
        };
    };
    agree(Some(game.size()), size)?;
    // Chat around a link is ignored, but another record beside it is not.
    match text::read(&rest, None).or_else(|_| text::read(&rest, Some(game.size()))) {
        Ok(other) if !other.moves().is_empty() && other != game => Err(ReadError::SeveralGames),
        _ => Ok(game),
    }
}

/// A game as it stands in a route.
///
/// ```
/// assert_eq!(dotbox_record::compact(&"5x5 b1 a2".parse()?), "5x5/b1a2");
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
pub fn compact(game: &Game) -> String {
    game.to_string().replacen(' ', "/", 1).replace(' ', "")
}

fn agree(written: Option<Size>, given: Option<Size>) -> Result<Option<Size>, ReadError> {
    match (written, given) {
        (Some(written), Some(given)) if written != given => Err(ReadError::SizeConflict { written, given }),
        _ => Ok(written.or(given)),
    }
}
