//! The token in a link that carries a game to a friend. Its frames hold:
//!
//! ```text
//! version 1:  1,        id (4), size, sender, name length, name, a byte for each line
//! version 2:  2, given, id (4), size, sender, name length, name, a byte for each line
//! version 3:  3, given, id (4), size, sender, name length, name, number of lines  |  the lines, packed
//! ```

mod frame;
mod packing;

use std::{fmt, str::FromStr};

use dotbox_rules::{Game, Line, Player, Size};

const PLAIN_VERSION: u8 = 1;
const SET_UP_VERSION: u8 = 2;
const LARGE_VERSION: u8 = 3;
/// Versions 1 and 2 have four bits for each of a line's coordinates.
const LONGEST_SMALL_SIDE: u8 = 7;

/// One turn of a game played by link. Its text is the token after `#/friend/`, in the oldest version that can say
/// everything, so that the friend's page reads it even if that is an older one.
///
/// ```
/// use dotbox_record::{Envelope, LinkError};
/// use dotbox_rules::Player;
///
/// let envelope = Envelope { id: 7, sender: Player::First, name: "あおい".into(), game: "3x3 b1".parse()?, given: 0 };
/// let token = envelope.to_string();
/// assert_eq!(format!("{token}).").parse(), Ok(envelope));
/// assert_eq!(token[..token.len() - 1].parse::<Envelope>(), Err(LinkError::Damaged));
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    /// Tells this game from the others that the two players have open.
    pub id: u32,
    pub sender: Player,
    /// The sender's name, or nothing. Only the first [`Envelope::LONGEST_NAME`] characters are sent.
    pub name: String,
    pub game: Game,
    /// How many of the game's lines are a handicap or a quick start, and were drawn by nobody.
    pub given: usize,
}

/// Why a token is not an [`Envelope`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum LinkError {
    #[error("the link is cut short or changed: ask for it again")]
    Damaged,
    #[error("the link was made by a newer version of dotbox")]
    Newer,
}

impl Envelope {
    pub const LONGEST_NAME: usize = 24;

    /// An id that comes from the game, so that different games do not collide on a page.
    pub(crate) fn id_of(game: &Game) -> u32 {
        frame::CHECKSUM.checksum(game.to_string().as_bytes())
    }

    fn of_frames(frames: &[Vec<u8>]) -> Option<Envelope> {
        let (version, given, rest) = match &frames.first()?[..] {
            [PLAIN_VERSION, rest @ ..] => (PLAIN_VERSION, 0, rest),
            [version @ (SET_UP_VERSION | LARGE_VERSION), given, rest @ ..] => (*version, usize::from(*given), rest),
            _ => return None,
        };
        let (&[id @ .., size, sender, name_length], rest) = rest.split_first_chunk::<7>()?;
        let (name, lines) = rest.split_at_checked(name_length.into())?;
        let name = str::from_utf8(name).ok().filter(|name| name.chars().count() <= Envelope::LONGEST_NAME)?;
        let (size, sender) = (Size::new(size >> 4, size & 15).ok()?, *Player::BOTH.get(usize::from(sender))?);
        let game = match (version == LARGE_VERSION, is_large(size), lines) {
            (true, true, &[count]) => packing::unpack(size, count.into(), frames.get(1)?)?,
            (false, false, _) => {
                let lines: Option<Vec<Line>> = lines.iter().map(|point| Line::at(point >> 4, point & 15)).collect();
                Game::from_lines(size, lines?).ok()?
            }
            _ => return None,
        };
        let (id, name) = (u32::from_be_bytes(id), name.to_owned());
        (given <= game.moves().len()).then_some(Envelope { id, sender, name, game, given })
    }
}

fn is_large(size: Size) -> bool {
    size.width().max(size.height()) > LONGEST_SMALL_SIDE
}

fn nibbles((high, low): (u8, u8)) -> u8 {
    high << 4 | low
}

impl fmt::Display for Envelope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, count) = (self.game.size(), self.game.moves().len());
        let name: String = self.name.chars().take(Envelope::LONGEST_NAME).collect();
        let mut bytes = match self.given.min(count) as u8 {
            given if is_large(size) => vec![LARGE_VERSION, given],
            0 => vec![PLAIN_VERSION],
            given => vec![SET_UP_VERSION, given],
        };
        bytes.extend(self.id.to_be_bytes());
        bytes.extend([nibbles((size.width(), size.height())), self.sender as u8, name.len() as u8]);
        bytes.extend(name.bytes());
        if is_large(size) {
            bytes.push(count as u8);
            f.write_str(&frame::seal(&[&bytes, &packing::pack(&self.game)]))
        } else {
            bytes.extend(self.game.lines().map(|line| nibbles(line.point())));
            f.write_str(&frame::seal(&[&bytes]))
        }
    }
}

impl FromStr for Envelope {
    type Err = LinkError;

    /// Reads the token that `text` starts with, in either case, and ignores whatever follows it.
    fn from_str(text: &str) -> Result<Envelope, LinkError> {
        let frames = frame::open(text);
        if frames.first().and_then(|contents| contents.first()) > Some(&LARGE_VERSION) {
            return Err(LinkError::Newer);
        }
        Envelope::of_frames(&frames).ok_or(LinkError::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(frames: &[&[u8]]) -> Result<Envelope, LinkError> {
        frame::seal(frames).parse()
    }

    #[test]
    fn a_later_version_is_told_from_damage() {
        assert_eq!(read(&[&[LARGE_VERSION + 1, 9, 9]]), Err(LinkError::Newer));
    }

    #[test]
    fn a_set_up_is_no_longer_than_its_game() {
        let given = |given| read(&[&[SET_UP_VERSION, given, 0, 0, 0, 1, 0x33, 0, 0, 0x10]]).map(|it| it.given);
        assert_eq!([1, 2].map(given), [Ok(1), Err(LinkError::Damaged)]);
    }

    #[test]
    fn a_sound_frame_does_not_excuse_its_contents() {
        let plain = |rest: &[u8]| read(&[&[&[PLAIN_VERSION, 0, 0, 0, 1], rest].concat()]);
        assert_eq!(plain(&[0x33, 0, 0, 0x10]).unwrap().game.to_string(), "3x3 b1");
        let bad: [&[u8]; 6] = [
            &[0x83, 0, 0],
            &[0x33, 2, 0],
            &[0x33, 0, 9],
            &[0x33, 0, 1, 0xff],
            &[0x33, 0, 0, 0x11],
            &[0x33, 0, 0, 1, 1],
        ];
        for contents in bad {
            assert_eq!(plain(contents), Err(LinkError::Damaged), "{contents:?}");
        }
    }
}
