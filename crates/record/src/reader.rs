//! The one reader: from a file to its records, whatever their form.

use dotbox_rules::Size;

use crate::cuts::cuts;
use crate::encoding::{decode_file, with_plain_rows};
use crate::forms::{championship, golem, link, link_query, open_spiel, pgn, text};
use crate::normalise::normalise;
use crate::sections::{Section, sections};
use crate::{MAX_BYTES, MAX_FILE_BYTES, MAX_GAMES, ReadError, Record, Refusal, agree, tags};

/// The text of one game.
pub enum Piece {
    Text(Section),
    Json(championship::Object),
}

impl Piece {
    pub fn start(&self) -> usize {
        match self {
            Piece::Text(section) => section.start,
            Piece::Json(object) => object.start,
        }
    }

    pub fn row(&self) -> usize {
        match self {
            Piece::Text(section) => section.row,
            Piece::Json(object) => object.row,
        }
    }
}

/// Reads a file of games in any known [`Form`](crate::Form).
///
/// ```
/// use dotbox_record::Reader;
///
/// let records = Reader::new().read(b"3x3 b1 a2\n5x5 d5\n")?;
/// assert_eq!(records[1].game().unwrap().to_string(), "5x5 d5");
///
/// let refusal = Reader::new().read(b"3x3\nb1 a2\nbl dl\n").unwrap_err();
/// assert_eq!(refusal.to_string(), "row 3: move 3: `bl` is not the name of a line, such as b1");
/// # Ok::<(), dotbox_record::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    size: Option<Size>,
    action_numbers: bool,
    more_players: bool,
}

impl Reader {
    pub fn new() -> Reader {
        Reader::default()
    }

    /// The size for a record that names none. One that names another is refused.
    #[must_use]
    pub fn size(self, size: Option<Size>) -> Reader {
        Reader { size, ..self }
    }

    /// Reads only OpenSpiel's action numbers, which nothing in a file tells from other numbers.
    #[must_use]
    pub fn action_numbers(self, action_numbers: bool) -> Reader {
        Reader { action_numbers, ..self }
    }

    /// Also reads a game of three or four, which is otherwise refused. The caller must then heed [`Record::players`].
    #[must_use]
    pub fn more_players(self, more_players: bool) -> Reader {
        Reader { more_players, ..self }
    }

    /// Every game of a file, or the first refusal. There is at least one game.
    pub fn read(&self, bytes: &[u8]) -> Result<Vec<Record>, Refusal> {
        self.each(bytes).into_iter().collect()
    }

    /// Each game of a file or its refusal, so that one bad game does not hide the others. A game's number is its
    /// place in this list, from 1. A file that is refused whole gives a list of one.
    pub fn each(&self, bytes: &[u8]) -> Vec<Result<Record, Refusal>> {
        let decoded = if bytes.len() > MAX_FILE_BYTES { Err(ReadError::FileTooLarge) } else { decode_file(bytes) };
        let entries = match decoded {
            Ok(text) => self.each_in_text(&text),
            Err(cause) => vec![Err(cause.into())],
        };
        // Some signatures are two letters, so they only explain a failure.
        match entries.iter().all(Result::is_err).then(|| other_kind_of_file(bytes)).flatten() {
            Some(cause) => vec![Err(cause.into())],
            None => entries,
        }
    }

    /// Like [`Reader::each`], for text that was typed or is decoded already.
    pub fn each_in_text(&self, text: &str) -> Vec<Result<Record, Refusal>> {
        let pieces = match text.len() {
            ..=MAX_FILE_BYTES => self.pieces(&with_plain_rows(text), 1, MAX_GAMES),
            _ => Err(ReadError::FileTooLarge),
        };
        match pieces.as_deref() {
            Ok([piece]) => vec![self.entry(piece, None)],
            Ok(pieces) => pieces.iter().zip(1..).map(|(piece, number)| self.entry(piece, Some(number))).collect(),
            Err(cause) => vec![Err(cause.clone().into())],
        }
    }

    /// Cuts a text into games. There is at least one, and more than `most` are refused.
    pub(crate) fn pieces(&self, text: &str, first_row: usize, most: usize) -> Result<Vec<Piece>, ReadError> {
        let mut pieces = Vec::new();
        let sections = match championship::is_json(text).then(|| championship::objects(text, first_row, most)) {
            Some(Some(objects)) => {
                pieces.extend(objects.into_iter().map(Piece::Json));
                Vec::new()
            }
            Some(None) => vec![Section::of_json(text, first_row)],
            None => sections(text, first_row, most)?,
        };
        for section in sections {
            let mut cuts = cuts(&section, most);
            let may_be_one = cuts.len() > 1 && cuts.iter().all(|cut| !cut.is_sure && cut.fault.is_none());
            if may_be_one && self.section(&section, self.size).is_ok() {
                cuts.truncate(1);
            }
            pieces.extend(section.split(cuts).into_iter().map(Piece::Text));
            if pieces.len() > most {
                break;
            }
        }
        if pieces.len() > most { Err(ReadError::TooManyGames) } else { Ok(pieces) }
    }

    /// Reads one game. It has a `number` if the file holds several.
    pub(crate) fn entry(&self, piece: &Piece, number: Option<usize>) -> Result<Record, Refusal> {
        let read = match piece {
            Piece::Json(object) => championship::read(object, self.size),
            Piece::Text(section) => match (self.titled(section, number.is_some()), &section.fault) {
                (Err(refusal), Some(fault)) if refusal.row.is_some_and(|row| Some(row) < fault.row) => Err(refusal),
                (_, Some(fault)) => Err(fault.clone()),
                (read, None) => read,
            },
        };
        read.map_err(|refusal| Refusal { game: number, row: refusal.row.or(number.map(|_| piece.row())), ..refusal })
    }

    /// In a list, a title is there to tell the games apart, so the size that it mentions is not overruled.
    fn titled(&self, section: &Section, is_listed: bool) -> Result<Record, Refusal> {
        let counts = is_listed || self.size.is_none() && section.tags.is_empty() && section.may_be_pgn();
        let Some(mentioned) = section.title_size.as_ref().filter(|_| counts) else {
            return self.section(section, self.size);
        };
        let record = match self.section(section, None) {
            Err(refusal) if refusal.cause == ReadError::SizeNeeded => {
                self.section(section, Some(mentioned.parse().map_err(ReadError::Size)?))?
            }
            read => read?,
        };
        agree(Some(record.start().size()), self.size)?;
        Ok(record)
    }

    fn section(&self, section: &Section, size: Option<Size>) -> Result<Record, Refusal> {
        if section.body.len() > MAX_BYTES {
            return Err(ReadError::TooLarge.into());
        }
        let mut record = if section.may_be_pgn() && !self.action_numbers {
            self.tagged(section, size)?
        } else {
            self.typed(&section.body, size, section.row)?
        };
        let (players, row) = tags::players(&section.tags)?;
        if players > record.players() {
            record.set_players(players);
        }
        if record.players() > 2 && (!self.more_players || record.is_annotated() || record.is_set_up()) {
            return Err(ReadError::MorePlayers.at(row.unwrap_or(section.row)));
        }
        tags::describe(&mut record, &section.tags)?;
        Ok(record)
    }

    fn tagged(&self, section: &Section, given: Option<Size>) -> Result<Record, Refusal> {
        let tags::Board { size, start } = tags::board(&section.tags)?;
        let size = agree(size, given)?;
        let (title, moves) = section.body.split_at(section.title_length);
        pgn::refuse_broken_tags(&pgn::without_comments(&section.body), section.row)?;
        let set_up = start.is_some();
        match pgn::read(moves, size, start, section.row + title.matches('\n').count()) {
            // Tags also head Little Golem's records, and games that are typed.
            Err(refusal) if !set_up && !pgn::can_only_be_pgn(moves, &refusal) => {
                self.typed(&section.body, size, section.row)
            }
            as_pgn => as_pgn,
        }
    }

    /// One game in a form that people type or paste, and so surround with anything.
    fn typed(&self, written: &str, size: Option<Size>, first_row: usize) -> Result<Record, Refusal> {
        pgn::refuse_broken_tags(written, first_row)?;
        let text = normalise(written);
        if self.action_numbers {
            return open_spiel::read_numbers(&text, size, first_row);
        }
        if golem::has_turns(&text) {
            return golem::read(&text, size, first_row);
        }
        let (linked, rest) = link::take_links(&text, first_row)?;
        let Some(linked) = linked else { return text::read(&rest, size, first_row) };
        agree(Some(linked.start().size()), size)?;
        let mut record = text::beside_link(linked, &rest, first_row)?;
        // Names keep their capitals, unless an app has escaped the whole link.
        if let Some(query) = link_query::find(written).or_else(|| link_query::find(&text)) {
            link_query::describe(&mut record, query).map_err(|cause| cause.at(first_row))?;
        }
        Ok(record)
    }
}

pub fn other_kind_of_file(bytes: &[u8]) -> Option<ReadError> {
    let head = &bytes[..bytes.len().min(1024)];
    let is_text = !head.contains(&0) && !str::from_utf8(head).is_err_and(|error| error.error_len().is_some());
    if is_text && head.trim_ascii_start().starts_with(b"<") && head.windows(4).any(|word| word == b"<svg") {
        return Some(ReadError::Picture);
    }
    let kind = infer::get(bytes).filter(|kind| !is_text || kind.extension() == "pdf" || kind.extension() == "rtf")?;
    match kind.matcher_type() {
        infer::MatcherType::Image => Some(ReadError::Picture),
        infer::MatcherType::Text => None,
        _ => Some(ReadError::OtherFile { extension: kind.extension().to_owned() }),
    }
}
