//! Cuts a file into games where tags or a result show that one ends, and takes each game's tags out.

use crate::cuts::Cut;
use crate::forms::{golem, pgn, text};
use crate::normalise::{normalise, plain_char};
use crate::tags::{self, Tag};
use crate::{ReadError, Refusal};

#[derive(Default)]
pub struct Section {
    /// Where the section starts in the text, and in which row.
    pub start: usize,
    pub row: usize,
    pub tags: Vec<Tag>,
    /// The text with its tags blanked out.
    pub body: String,
    /// How much of the body is a title, or lies among the tags.
    pub title_length: usize,
    /// The one size that its title mentions.
    pub title_size: Option<String>,
    /// What its rows show to be wrong, even if its moves can be played.
    pub fault: Option<Refusal>,
    /// Whether its braces are JSON's, and so not comments.
    is_json: bool,
    has_moves: bool,
}

impl Section {
    /// JSON of no known kind, which is read as typed text.
    pub fn of_json(text: &str, row: usize) -> Section {
        Section { row, body: text.to_owned(), is_json: true, ..Section::default() }
    }

    pub fn may_be_pgn(&self) -> bool {
        !self.tags.is_empty() || !self.is_json && pgn::is_annotated(&self.body)
    }

    /// A section for each cut. A tag goes with the game whose rows it is in.
    pub fn split(mut self, cuts: Vec<Cut>) -> Vec<Section> {
        let mut end = self.body.len();
        let part = |cut: Cut| {
            let tags = self.tags.split_off(self.tags.partition_point(|tag| tag.row < cut.row));
            let body = self.body[cut.offset..std::mem::replace(&mut end, cut.offset)].to_owned();
            let heading = (cut.title_end - cut.offset).min(body.find('{').unwrap_or(body.len()));
            let title_length = heading.max(self.title_length.saturating_sub(cut.offset)).min(body.len());
            let (start, row, title_size, fault) = (self.start + cut.offset, cut.row, cut.size, cut.fault);
            Section { start, row, tags, body, title_length, title_size, fault, is_json: self.is_json, has_moves: true }
        };
        let mut parts: Vec<Section> = cuts.into_iter().rev().map(part).collect();
        parts.reverse();
        parts
    }

    /// Whether a tag of this name belongs to the next game.
    fn ends_before(&mut self, name: &str, starts_row: bool) -> bool {
        self.look_for_moves();
        let again = self.tags.first().is_some_and(|first| first.name.eq_ignore_ascii_case(name));
        again || self.has_moves && (starts_row || ends_in_result(&self.body))
    }

    fn look_for_moves(&mut self) {
        let unseen = &self.body[self.title_length..];
        if !self.has_moves && !unseen.trim().is_empty() {
            let (tagged, plain) = (!self.tags.is_empty(), normalise(unseen));
            // Above the first tag, a name or two is part of a title.
            let names = if tagged {
                text::mentions_a_line(&plain) || ends_in_result(unseen)
            } else {
                text::holds_a_game(&plain)
            };
            self.has_moves = names || golem::has_turns(&plain);
        }
    }

    fn add_tag(&mut self, tag: Tag, length: usize) {
        self.tags.push(tag);
        // It keeps a result before the tag from ending the game again.
        self.body += " ,";
        self.body.extend(std::iter::repeat_n(' ', length - 2));
        if !self.has_moves {
            self.title_length = self.body.len();
        }
    }
}

pub fn ends_in_result(text: &str) -> bool {
    // Only the end is looked at, so that many calls on a growing text stay cheap.
    let words = text.trim_end().rsplit(|c: char| c.is_whitespace() || matches!(c, ')' | '}' | ']'));
    words.take(1).any(|word| word.len() < 16 && tags::is_result(word))
}

/// `text` has `\n` between its rows. There is at least one section, and more than `most` are refused.
pub fn sections(text: &str, first_row: usize, most: usize) -> Result<Vec<Section>, ReadError> {
    let (mut done, mut section) = (Vec::new(), Section { row: first_row, ..Section::default() });
    let (mut rest, mut row, mut starts_row) = (text, first_row, true);
    while let Some(first) = rest.chars().next() {
        let (tag, length) = piece(rest, first);
        let ends = match &tag {
            Some((name, _)) => section.ends_before(name, starts_row),
            None => starts_row && rest.starts_with("1.") && !rest.starts_with("1..") && ends_in_result(&section.body),
        };
        if ends {
            done.push(std::mem::replace(
                &mut section,
                Section { start: text.len() - rest.len(), row, ..Section::default() },
            ));
            if done.len() >= most {
                return Err(ReadError::TooManyGames);
            }
        }
        let taken = &rest[..length];
        starts_row = first == '\n' || starts_row && (first.is_whitespace() || first == '"');
        match tag {
            Some((name, value)) => section.add_tag(Tag { name, value, row }, length),
            None => section.body.push_str(taken),
        }
        (rest, row) = (&rest[length..], row + taken.matches('\n').count());
    }
    match done.last_mut() {
        Some(last) if is_footer(&mut section, last) => last.tags.append(&mut section.tags),
        _ => done.push(section),
    }
    Ok(done)
}

/// Whether a section is only tags that were written below the game before it.
fn is_footer(section: &mut Section, game: &Section) -> bool {
    section.look_for_moves();
    let is_new = |tag: &Tag| !game.tags.iter().any(|other| other.name.eq_ignore_ascii_case(&tag.name));
    let plain = |tag: &Tag| is_new(tag) && !tag.name.eq_ignore_ascii_case("fen");
    !section.has_moves && (1..=tags::ROSTER.len()).contains(&section.tags.len()) && section.tags.iter().all(plain)
}

/// The tag that `text` starts with, if any, and the length of that tag or of the next piece that cannot hold one.
fn piece(text: &str, first: char) -> (Option<(String, String)>, usize) {
    let plain_length = match first {
        '[' | '［' => match tag_opening(text) {
            Some((name, value)) => match tag_value(value) {
                Some((value, after)) => return (Some((name, value)), text.len() - after.len()),
                None => text.find('\n'),
            },
            None => Some(first.len_utf8()),
        },
        '{' => Some(pgn::comment_length(text).unwrap_or(1)),
        _ if first.is_whitespace() || first == '"' => Some(first.len_utf8()),
        _ => text.find(['[', '［', '{', '\n']),
    };
    (None, plain_length.unwrap_or(text.len()))
}

fn is_quote(c: char) -> bool {
    plain_char(c) == Some('"')
}

fn is_space(c: char) -> bool {
    c != '\n' && c.is_whitespace()
}

/// Reads `[name "`, and returns the name and what follows.
fn tag_opening(text: &str) -> Option<(String, &str)> {
    let text = text.strip_prefix(['[', '［'])?.trim_start_matches(is_space);
    let in_name = |c| plain_char(c).is_some_and(|c| c.is_ascii_alphanumeric() || c == '_');
    let (name, rest) = text.split_at(text.find(|c| !in_name(c))?);
    let value = rest.trim_start_matches(is_space).strip_prefix(is_quote)?;
    let name = if name.is_ascii() { name.to_owned() } else { name.chars().filter_map(plain_char).collect() };
    tags::is_name(&name).then_some((name, value))
}

/// Reads `value"]` within the row. Some programs do not escape quotes, so only one before a bracket ends the value.
fn tag_value(text: &str) -> Option<(String, &str)> {
    let mut brackets = text.match_indices([']', '］', '\n']).take_while(|&(_, found)| found != "\n");
    brackets.find_map(|(end, bracket)| {
        let value = text[..end].trim_end_matches(is_space).strip_suffix(is_quote)?;
        // Copying through a spreadsheet doubles the quotes.
        let value = value.strip_prefix('"').and_then(|value| value.strip_suffix('"')).unwrap_or(value);
        Some((pgn::unescape_tag(value), &text[end + bracket.len()..]))
    })
}
