//! From a file's bytes to text.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{MAX_BYTES, ReadError};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
///
/// With the `legacy-encodings` feature it also decodes Shift_JIS and Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    decode_file(bytes).map(|(text, _)| text)
}

/// The text, and whether it was in a Unicode encoding.
pub fn decode_file(bytes: &[u8]) -> Result<(String, bool), ReadError> {
    let decode = |encoding: &'static Encoding| {
        let (text, used, malformed) = encoding.decode(bytes);
        (!malformed && !text.contains('\0')).then(|| (text.into_owned(), used.output_encoding() == UTF_8))
    };
    // Files with no mark have always been read, so their encoding is still worked out.
    let decoded = if bytes.contains(&0) {
        let likeness =
            |(text, _): &(String, bool)| text.chars().filter(|c| matches!(c, '1'..='z' | '１'..='ｚ')).count();
        [UTF_16BE, UTF_16LE].into_iter().filter_map(decode).filter(|text| likeness(text) > 0).max_by_key(likeness)
    } else {
        decode(UTF_8).or_else(|| legacy_encodings(bytes).find_map(decode))
    };
    decoded.ok_or(ReadError::UnknownEncoding)
}

fn legacy_encodings(bytes: &[u8]) -> impl Iterator<Item = &'static Encoding> {
    // The `×` of a Western `5×5` is also valid Shift_JIS, as a katakana.
    let western = bytes.windows(3).any(|w| matches!(w, [b'1'..=b'9' | b' ', 0xd7, b'1'..=b'9' | b' ']));
    [SHIFT_JIS, WINDOWS_1252].into_iter().skip(western.into()).filter(|_| cfg!(feature = "legacy-encodings"))
}
