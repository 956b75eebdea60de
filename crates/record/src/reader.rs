//! The one reader: from a file to its records, whatever their form.

use dotbox_rules::Size;

use crate::encoding::decode_file;
use crate::forms::{championship, golem, link, open_spiel, pgn, text};
use crate::normalise::normalise;
use crate::sections::{Section, sections};
use crate::{MAX_BYTES, MAX_FILE_BYTES, MAX_GAMES, ReadError, Record, Refusal, agree, tags};

pub type Entries = Vec<Result<Record, Refusal>>;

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

    /// Also reads the lines of a game of three or four, which is otherwise refused. A [`Record`] has two sides, so its
    /// turns and score then mean nothing: the caller goes by the `Players` tag, or by the link's seats.
    #[must_use]
    pub fn more_players(self, more_players: bool) -> Reader {
        Reader { more_players, ..self }
    }

    /// Every game of a file, or the first refusal. There is at least one game.
    pub fn read(&self, bytes: &[u8]) -> Result<Vec<Record>, Refusal> {
        self.each(bytes).into_iter().collect()
    }

    /// Each game of a file or its refusal, so that one bad game does not hide the others. A file that is refused whole
    /// gives a list of one.
    pub fn each(&self, bytes: &[u8]) -> Vec<Result<Record, Refusal>> {
        let decoded = if bytes.len() > MAX_FILE_BYTES { Err(ReadError::FileTooLarge) } else { decode_file(bytes) };
        let entries = match decoded {
            // JSON is Unicode by its standard. A guess at anything else would garble the players' names.
            Ok((text, false)) if championship::is_json(&text) => vec![Err(ReadError::UnknownEncoding.into())],
            Ok((text, _)) => self.each_in_text(&text),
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
        let mut entries = self.entries(text).unwrap_or_else(|refusal| vec![Err(refusal)]);
        if entries.len() > 1 {
            for (entry, number) in entries.iter_mut().zip(1..) {
                if let Err(refusal) = entry {
                    refusal.game = Some(number);
                }
            }
        }
        entries
    }

    fn entries(&self, text: &str) -> Result<Entries, Refusal> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::FileTooLarge.into());
        }
        // A mark is also left wherever files were joined.
        let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
        if championship::is_json(&text) {
            return championship::read(&text, self.size).unwrap_or_else(|| self.untagged(&text, 1));
        }
        let (sections, mut entries) = (sections(&text)?, Vec::new());
        for section in &sections {
            if section.tags.is_empty() && !pgn::is_annotated(&section.body) || self.action_numbers {
                entries.extend(self.untagged(&section.body, section.row)?);
            } else {
                entries.push(self.tagged(section));
            }
            if entries.len() > MAX_GAMES {
                return Err(ReadError::TooManyGames.into());
            }
        }
        Ok(entries)
    }

    /// One game, or else a list in which each game starts a row with its size or link.
    fn untagged(&self, text: &str, first_row: usize) -> Result<Entries, Refusal> {
        let whole = self.typed(text, self.size, first_row);
        if whole.is_ok() {
            return Ok(vec![whole]);
        }
        let (mut starts, mut offset) = (Vec::new(), 0);
        for (row, number) in text.split_inclusive('\n').zip(first_row..) {
            if row.len() <= MAX_BYTES && !row.trim().is_empty() && opens_a_game(&normalise(row)) {
                starts.push(if starts.is_empty() { (0, first_row) } else { (offset, number) });
            }
            if starts.len() > MAX_GAMES {
                return Err(ReadError::TooManyGames.into());
            }
            offset += row.len();
        }
        if starts.len() < 2 {
            return Ok(vec![whole]);
        }
        let ends = starts.iter().skip(1).map(|&(offset, _)| offset).chain([text.len()]);
        Ok(starts.iter().zip(ends).map(|(&(start, row), end)| self.typed(&text[start..end], self.size, row)).collect())
    }

    fn tagged(&self, section: &Section) -> Result<Record, Refusal> {
        if section.length > MAX_BYTES {
            return Err(ReadError::TooLarge.into());
        }
        let tags::Board { size, start } = tags::board(&section.tags)?;
        let size = agree(size, self.size)?;
        let (title, moves) = section.body.split_at(section.title_length);
        pgn::refuse_broken_tags(&pgn::without_comments(&section.body), section.row)?;
        let set_up = start.is_some();
        let mut record = match pgn::read(moves, size, start, section.row + title.matches('\n').count()) {
            // Tags also head Little Golem's records, and games that are typed.
            Err(refusal) if !set_up && !pgn::can_only_be_pgn(moves, &refusal) => {
                self.typed(&section.body, size, section.row)?
            }
            as_pgn => as_pgn?,
        };
        let is_bare = !record.is_annotated() && !record.is_set_up();
        tags::refuse_players_over(if self.more_players && is_bare { 4 } else { 2 }, &section.tags)?;
        tags::describe(&mut record, &section.tags)?;
        Ok(record)
    }

    /// One game in a form that people type or paste, and so surround with anything.
    fn typed(&self, text: &str, size: Option<Size>, first_row: usize) -> Result<Record, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge.into());
        }
        pgn::refuse_broken_tags(text, first_row)?;
        let text = normalise(text);
        if self.action_numbers {
            return open_spiel::read_numbers(&text, size, first_row);
        }
        if golem::has_turns(&text) {
            return golem::read(&text, size, first_row);
        }
        let (linked, rest) = link::take_links(&text, first_row)?;
        let Some(record) = linked else { return text::read(&rest, size, first_row) };
        agree(Some(record.start().size()), size)?;
        if !self.more_players && link::seats_a_third(&text) {
            return Err(ReadError::MorePlayers.at(first_row));
        }
        text::refuse_moves_beside(&record, &rest, first_row)?;
        Ok(record)
    }
}

fn opens_a_game(row: &str) -> bool {
    text::opens_a_game(row) || !matches!(link::take_links(row, 1), Ok((None, _)))
}

fn other_kind_of_file(bytes: &[u8]) -> Option<ReadError> {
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
