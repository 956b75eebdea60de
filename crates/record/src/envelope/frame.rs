//! A token's outside: frames of a length, contents and a CRC-32, in lower-case base 32, which no chat app trims or
//! reformats. Every version starts with such a frame, so that a damaged link is never taken for a newer one.

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
pub const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// The characters of two of the longest frames.
const LONGEST_TOKEN: usize = (2 * (1 + u8::MAX as usize + 4) * 8).div_ceil(5);

/// Each frame's checksum covers all that is before it.
pub fn seal(frames: &[&[u8]]) -> String {
    let mut bytes = Vec::new();
    for contents in frames {
        bytes.push(contents.len() as u8);
        bytes.extend(*contents);
        bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    }
    base32::encode(ALPHABET, &bytes)
}

/// The contents of the whole frames that `text` starts with. Mail may have wrapped it.
pub fn open(text: &str) -> Vec<Vec<u8>> {
    let characters = text.chars().take(2 * LONGEST_TOKEN).filter(|c| !c.is_whitespace());
    let token = characters.map(|c| c.to_ascii_lowercase()).take_while(|c| matches!(c, 'a'..='z' | '2'..='7'));
    let bytes = base32::decode(ALPHABET, &token.collect::<String>()).unwrap_or_default();
    let mut start = 0;
    std::iter::from_fn(|| {
        let (framed, rest) = bytes.split_at_checked(start + 1 + usize::from(*bytes.get(start)?))?;
        let contents = framed[start + 1..].to_vec();
        start = framed.len() + 4;
        rest.starts_with(&CHECKSUM.checksum(framed).to_be_bytes()).then_some(contents)
    })
    .collect()
}
