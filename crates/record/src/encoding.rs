//! From a file's bytes to text.

use crate::{MAX_BYTES, ReadError};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
///
/// With the `legacy-encodings` feature it also decodes Shift_JIS and Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Only UTF-16 has zero bytes. Its byte order is the one in which more of it reads as a record would.
        _ if bytes.contains(&0) => [utf16(bytes, u16::from_be_bytes), utf16(bytes, u16::from_le_bytes)]
            .into_iter()
            .flatten()
            .filter(|text| likeness(text) > 0)
            .max_by_key(|text| likeness(text)),
        _ => String::from_utf8(bytes.to_vec()).ok().or_else(|| legacy(bytes)),
    };
    text.filter(|text| !text.contains('\0')).ok_or(ReadError::UnknownEncoding)
}

/// How many characters could belong to a size or a name.
fn likeness(text: &str) -> usize {
    text.chars().filter(|c| matches!(c, '1'..='z' | '１'..='ｚ')).count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

#[cfg(feature = "legacy-encodings")]
fn legacy(bytes: &[u8]) -> Option<String> {
    // The `×` of a Western `5×5` is also valid Shift_JIS, as a katakana.
    let western = bytes.windows(3).any(|w| matches!(w, [b'1'..=b'9' | b' ', 0xd7, b'1'..=b'9' | b' ']));
    [encoding_rs::SHIFT_JIS, encoding_rs::WINDOWS_1252][usize::from(western)..]
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .map(Into::into)
}

#[cfg(not(feature = "legacy-encodings"))]
fn legacy(_: &[u8]) -> Option<String> {
    None
}
