//! From a file's bytes to text.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding};

use crate::{MAX_BYTES, ReadError};

const CHUNK_BYTES: usize = 1 << 20;

/// Decodes UTF-8, or UTF-16 with a byte-order mark.
///
/// With the `legacy-encodings` feature it also detects Shift_JIS, GBK, Windows-1252 and the others that browsers do.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    decode_file(bytes)
}

pub fn decode_file(bytes: &[u8]) -> Result<String, ReadError> {
    decode_with(&mut detect(bytes, true).new_decoder(), bytes, true)
}

#[cfg(feature = "legacy-encodings")]
fn detect(bytes: &[u8], is_last: bool) -> &'static Encoding {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, is_last);
    // A record may have only a `×` or one name to go by. A tie then goes to the page's two languages.
    match [None, Some(&b"jp"[..])].map(|country| detector.guess(country, chardetng::Utf8Detection::Allow)) {
        [anywhere, in_japan] if anywhere != encoding_rs::WINDOWS_1252 && in_japan == encoding_rs::SHIFT_JIS => in_japan,
        [anywhere, _] => anywhere,
    }
}

#[cfg(not(feature = "legacy-encodings"))]
fn detect(_: &[u8], _: bool) -> &'static Encoding {
    encoding_rs::UTF_8
}

fn decode_with(decoder: &mut Decoder, bytes: &[u8], is_last: bool) -> Result<String, ReadError> {
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).ok_or(ReadError::FileTooLarge)?);
    let (_, _, is_malformed) = decoder.decode_to_string(bytes, &mut text, is_last);
    if is_malformed || text.contains('\0') { Err(ReadError::UnknownEncoding) } else { Ok(text) }
}

/// The text with `\n` between its rows, and without the byte-order marks that are left wherever files were joined.
pub fn with_plain_rows(text: &str) -> String {
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// The text of an input of any length, a megabyte at a time, decoded as by [`decode`] and with `\n` between its rows.
///
/// Bytes that are no text give an [`io::Error`] that holds [`ReadError::UnknownEncoding`]. Nothing follows an error.
pub struct TextChunks<R> {
    input: R,
    /// The latest chunk, as it was read.
    pub(crate) bytes: Vec<u8>,
    /// `None` while all has been ASCII, which says nothing of the encoding.
    decoder: Option<Decoder>,
    ended_in_return: bool,
    is_done: bool,
}

impl<R: Read> TextChunks<R> {
    pub fn new(input: R) -> TextChunks<R> {
        TextChunks { input, bytes: Vec::new(), decoder: None, ended_in_return: false, is_done: false }
    }

    fn chunk(&mut self) -> io::Result<String> {
        self.bytes.clear();
        let is_last = (&mut self.input).take(CHUNK_BYTES as u64).read_to_end(&mut self.bytes)? < CHUNK_BYTES;
        if self.decoder.is_none() && !self.bytes.is_ascii() {
            self.decoder = Some(detect(&self.bytes, is_last).new_decoder());
        }
        let ascii = &mut encoding_rs::UTF_8.new_decoder();
        let text = decode_with(self.decoder.as_mut().unwrap_or(ascii), &self.bytes, is_last);
        let text = text.map_err(|cause| io::Error::new(io::ErrorKind::InvalidData, cause))?;
        let rows = with_plain_rows(text.strip_prefix('\n').filter(|_| self.ended_in_return).unwrap_or(&text));
        (self.ended_in_return, self.is_done) = (text.ends_with('\r'), is_last);
        Ok(rows)
    }
}

impl<R: Read> Iterator for TextChunks<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        (!std::mem::replace(&mut self.is_done, true)).then(|| self.chunk())
    }
}
