//! The token in a link that carries a game to a friend.
//!
//! It is lower-case base 32, which no chat app trims or reformats, of these bytes:
//!
//! ```text
//! length | version, id (4), size, sender, name length, name, a byte for each line | CRC-32 (4)
//! ```
//!
//! Version 2 has one more byte after the version: how many of the lines are the game's set-up.
//!
//! The length and the checksum frame every version, so that a damaged link is never taken for a newer one.

use std::{fmt, str::FromStr};

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use dotbox_rules::{Game, Line, Player, Size};

const VERSION: u8 = 1;
const SET_UP_VERSION: u8 = 2;
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// The characters of the longest frame.
const LONGEST_TOKEN: usize = ((1 + u8::MAX as usize + 4) * 8).div_ceil(5);

/// One turn of a game played by link. Its text is the token after `#/friend/`.
///
/// ```
/// use dotbox_record::{Letter, LinkError};
/// use dotbox_rules::Player;
///
/// let letter = Letter { id: 7, sender: Player::First, name: "あおい".into(), game: "3x3 b1".parse()? };
/// let token = letter.to_string();
/// assert_eq!(format!("{token}).").parse(), Ok(letter));
/// assert_eq!(token[..token.len() - 1].parse::<Letter>(), Err(LinkError::Damaged));
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// Tells this game from the others that the two players have open.
    pub id: u32,
    pub sender: Player,
    /// The sender's name, or nothing. Only the first [`Letter::LONGEST_NAME`] characters are sent.
    pub name: String,
    pub game: Game,
}

/// A [`Letter`] of a game that may have begun with lines on the board. Its token is of version 1 whenever that can say
/// everything, so that the first release still reads it.
///
/// ```
/// use dotbox_record::{Envelope, Letter, LinkError};
/// use dotbox_rules::Player;
///
/// let letter = Letter { id: 7, sender: Player::First, name: String::new(), game: "3x3 b1 d1 f1".parse()? };
/// assert_eq!(Envelope::from(letter.clone()).to_string(), letter.to_string());
/// let envelope = Envelope::new(letter, 2);
/// assert_eq!(envelope.to_string().parse::<Letter>(), Err(LinkError::Newer));
/// assert_eq!(envelope.to_string().parse(), Ok(envelope));
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Envelope {
    pub letter: Letter,
    /// How many of the game's lines are a handicap or a quick start, and were drawn by nobody.
    pub given: usize,
}

/// Why a token is not a [`Letter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum LinkError {
    #[error("the link is cut short or changed: ask for it again")]
    Damaged,
    #[error("the link was made by a newer version of dotbox")]
    Newer,
}

impl Letter {
    pub const LONGEST_NAME: usize = 24;

    fn to_bytes(&self) -> Vec<u8> {
        let name: String = self.name.chars().take(Letter::LONGEST_NAME).collect();
        let size = self.game.size();
        let mut bytes = vec![VERSION];
        bytes.extend(self.id.to_be_bytes());
        bytes.extend([pack((size.width(), size.height())), u8::from(self.sender == Player::Second), name.len() as u8]);
        bytes.extend(name.bytes());
        bytes.extend(self.game.lines().map(|line| pack(line.point())));
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Option<Letter> {
        let (&[VERSION, id @ .., size, sender, name_length], rest) = bytes.split_first_chunk::<8>()? else {
            return None;
        };
        let (name, lines) = rest.split_at_checked(name_length.into())?;
        let name = str::from_utf8(name).ok().filter(|name| name.chars().count() <= Letter::LONGEST_NAME)?;
        let mut game = Game::new(Size::new(size >> 4, size & 15).ok()?);
        for point in lines {
            game.play(Line::at(point >> 4, point & 15)?).ok()?;
        }
        let sender = *Player::BOTH.get(usize::from(sender))?;
        Some(Letter { id: u32::from_be_bytes(id), sender, name: name.to_owned(), game })
    }
}

fn pack((high, low): (u8, u8)) -> u8 {
    high << 4 | low
}

fn frame(contents: &[u8]) -> String {
    let mut bytes = vec![contents.len() as u8];
    bytes.extend(contents);
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    base32::encode(ALPHABET, &bytes)
}

/// The contents of the frame that `text` starts with, if they are whole. Mail may have wrapped it.
fn unframe(text: &str) -> Option<Vec<u8>> {
    let characters = text.chars().take(2 * LONGEST_TOKEN).filter(|c| !c.is_whitespace());
    let token = characters.map(|c| c.to_ascii_lowercase()).take_while(|c| matches!(c, 'a'..='z' | '2'..='7'));
    let bytes = base32::decode(ALPHABET, &token.collect::<String>())?;
    let (framed, rest) = bytes.split_at_checked(1 + usize::from(*bytes.first()?))?;
    rest.starts_with(&CHECKSUM.checksum(framed).to_be_bytes()).then(|| framed[1..].to_vec())
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&frame(&self.to_bytes()))
    }
}

impl FromStr for Letter {
    type Err = LinkError;

    /// Reads the token that `text` starts with, in either case, and ignores whatever follows it.
    fn from_str(text: &str) -> Result<Letter, LinkError> {
        let bytes = unframe(text).ok_or(LinkError::Damaged)?;
        if bytes.first() > Some(&VERSION) {
            return Err(LinkError::Newer);
        }
        Letter::from_bytes(&bytes).ok_or(LinkError::Damaged)
    }
}

impl Envelope {
    pub fn new(letter: Letter, given: usize) -> Envelope {
        Envelope { letter, given }
    }
}

impl From<Letter> for Envelope {
    fn from(letter: Letter) -> Envelope {
        Envelope::new(letter, 0)
    }
}

impl fmt::Display for Envelope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut bytes, given) = (self.letter.to_bytes(), self.given.min(self.letter.game.moves().len()));
        if given > 0 {
            bytes[0] = given as u8;
            bytes.insert(0, SET_UP_VERSION);
        }
        f.write_str(&frame(&bytes))
    }
}

impl FromStr for Envelope {
    type Err = LinkError;

    /// Reads a token of either version, as [`Letter`] does its own.
    fn from_str(text: &str) -> Result<Envelope, LinkError> {
        let (given, bytes) = match &unframe(text).ok_or(LinkError::Damaged)?[..] {
            [SET_UP_VERSION, given, rest @ ..] => (usize::from(*given), [&[VERSION], rest].concat()),
            [version, ..] if *version > SET_UP_VERSION => return Err(LinkError::Newer),
            bytes => (0, bytes.to_vec()),
        };
        let letter = Letter::from_bytes(&bytes).filter(|letter| given <= letter.game.moves().len());
        Ok(Envelope { letter: letter.ok_or(LinkError::Damaged)?, given })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_is_told_from_damage() {
        assert_eq!(frame(&[VERSION + 1, 9, 9]).parse::<Letter>(), Err(LinkError::Newer));
        assert_eq!(frame(&[SET_UP_VERSION + 1, 9, 9]).parse::<Envelope>(), Err(LinkError::Newer));
    }

    #[test]
    fn a_set_up_is_no_longer_than_its_game() {
        let given =
            |given| frame(&[SET_UP_VERSION, given, 0, 0, 0, 1, 0x33, 0, 0, 0x10]).parse().map(|it: Envelope| it.given);
        assert_eq!([1, 2].map(given), [Ok(1), Err(LinkError::Damaged)]);
    }

    #[test]
    fn a_sound_frame_does_not_excuse_its_contents() {
        let letter = |rest: &[u8]| frame(&[&[VERSION, 0, 0, 0, 1], rest].concat()).parse::<Letter>();
        assert_eq!(letter(&[0x33, 0, 0, 0x10]).unwrap().game.to_string(), "3x3 b1");
        let bad: [&[u8]; 6] = [
            &[0x83, 0, 0],
            &[0x33, 2, 0],
            &[0x33, 0, 9],
            &[0x33, 0, 1, 0xff],
            &[0x33, 0, 0, 0x11],
            &[0x33, 0, 0, 1, 1],
        ];
        for contents in bad {
            assert_eq!(letter(contents), Err(LinkError::Damaged), "{contents:?}");
        }
    }
}
