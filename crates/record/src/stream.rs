//! Reads a file of any length, holding a few megabytes of it at a time.

use std::collections::VecDeque;
use std::io::{self, Read};

use crate::reader::{Piece, other_kind_of_file};
use crate::{MAX_BYTES, ReadError, Reader, Record, Refusal, TextChunks};

/// How much text is cut into games at once.
const WINDOW: usize = 3 * MAX_BYTES;
/// Enough of a file to tell what kind it is.
const HEAD: usize = 8192;

/// The games of an input, each or its refusal, in order. [`Reader::stream`] makes it.
pub struct Games<R> {
    reader: Reader,
    /// `None` once there is no more to read.
    chunks: Option<TextChunks<R>>,
    head: Vec<u8>,
    /// What is read but not yet cut, and the row that it starts in.
    text: String,
    row: usize,
    pieces: VecDeque<Piece>,
    count: usize,
}

impl Reader {
    /// Like [`Reader::each`], with no limit on the file's length or on its number of games.
    ///
    /// ```
    /// let games = dotbox_record::Reader::new().stream(&b"3x3 b1\n3x3 z1\n5x5 d5"[..]);
    /// assert!(games.map(|game| game.unwrap().is_ok()).eq([true, false, true]));
    /// ```
    pub fn stream<R: Read>(self, input: R) -> Games<R> {
        let (chunks, pieces) = (Some(TextChunks::new(input)), VecDeque::new());
        Games { reader: self, chunks, head: Vec::new(), text: String::new(), row: 1, pieces, count: 0 }
    }
}

impl<R: Read> Games<R> {
    fn fill(&mut self) -> io::Result<()> {
        while let Some(chunks) = self.chunks.as_mut().filter(|_| self.text.len() < WINDOW) {
            let chunk = chunks.next();
            if self.head.is_empty() {
                self.head.extend(chunks.bytes.iter().take(HEAD));
            }
            match chunk {
                Some(chunk) => self.text += &chunk?,
                None => self.chunks = None,
            }
        }
        Ok(())
    }

    /// Cuts off the games that no later text can change.
    fn cut(&mut self) -> Result<(), ReadError> {
        let mut pieces = self.reader.pieces(&self.text, self.row, usize::MAX)?;
        if self.chunks.is_some() {
            // A game that starts this near the end may go on, and so may a comment that seems to hold several.
            let whole = pieces.iter().rposition(|piece| piece.start() + MAX_BYTES < self.text.len());
            let whole = whole.filter(|&count| count > 0).ok_or(ReadError::TooLarge)?;
            self.row = pieces[whole].row();
            self.text.drain(..pieces[whole].start());
            pieces.truncate(whole);
        }
        self.pieces = pieces.into();
        Ok(())
    }

    fn refuse_the_rest(&mut self, cause: ReadError) -> Refusal {
        self.chunks = None;
        match self.count {
            0 => other_kind_of_file(&self.head).unwrap_or(cause).into(),
            count => {
                Refusal { game: Some(count + 1), row: Some(self.row).filter(|_| cause == ReadError::TooLarge), cause }
            }
        }
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = io::Result<Result<Record, Refusal>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.pieces.is_empty() && self.chunks.is_some() {
            let cut = match self.fill().map_err(io::Error::downcast::<ReadError>) {
                Ok(()) => self.cut(),
                Err(Ok(cause)) => Err(cause),
                Err(Err(error)) => {
                    self.chunks = None;
                    return Some(Err(error));
                }
            };
            if let Err(cause) = cut {
                return Some(Ok(Err(self.refuse_the_rest(cause))));
            }
        }
        let piece = self.pieces.pop_front()?;
        self.count += 1;
        let is_alone = self.count == 1 && self.pieces.is_empty() && self.chunks.is_none();
        let entry = self.reader.entry(&piece, Some(self.count).filter(|_| !is_alone));
        Some(Ok(entry.map_err(|refusal| {
            other_kind_of_file(&self.head).filter(|_| self.count == 1).map_or(refusal, Refusal::from)
        })))
    }
}
