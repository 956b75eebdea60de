//! PGN, with our line names for moves, and a `Size` or `FEN` tag for the board.

mod escape;
mod lexer;
mod main_line;
mod write;

use dotbox_rules::{Line, Position, Size, SizeError};

use super::text::mentions_a_line;
use super::token::{is_name, is_number, names, tokens};
use crate::normalise::normalise;
use crate::recorder::Recorder;
use crate::sections::ends_in_result;
use crate::tree::Start;
use crate::{MoveFault, ReadError, Record, Refusal, agree, tags};
pub use escape::{unescape_tag, write_tag};
pub use lexer::comment_length;
use lexer::{Lexeme, lexemes};
pub use main_line::main_line_only;

/// Reads the text after a game's tags.
pub fn read(text: &str, mut size: Option<Size>, start: Option<Start>, first_row: usize) -> Result<Record, Refusal> {
    let mut lexemes = lexemes(text, first_row).peekable();
    // A game with no tags may start with its size, as our text does.
    if let Some((Lexeme::Word(word), row)) = lexemes.peek()
        && let written @ (Ok(_) | Err(SizeError::OutOfRange(_))) = normalise(word).parse()
    {
        size = written.map_err(ReadError::Size).and_then(|it| agree(Some(it), size)).map_err(|cause| cause.at(*row))?;
        lexemes.next();
    }
    let start = start.or(size.map(Start::from)).ok_or(ReadError::SizeNeeded)?;
    let line = LineOfPlay { recorder: Recorder::new(start.position), before: None, row: first_row };
    let record = Record::of_legal_lines(start, &[]);
    let mut parser = Parser { record, line, outer: Vec::new(), preface: None, result: None };
    for (lexeme, row) in lexemes {
        parser.take(lexeme, row).map_err(|cause| cause.at(row))?;
    }
    if !parser.outer.is_empty() {
        return Err(ReadError::Bracket { bracket: '(' }.at(parser.line.row));
    }
    parser.end_line()?;
    // A variation that repeats a move of the main line has put its own continuation first.
    parser.record.make_main(&parser.line.recorder.lines).map_err(|_| ReadError::NoGame)?;
    match parser.result {
        Some(result) if tags::is_result_of_more(&result) => parser.record.set_players(result.split('-').count()),
        result => parser.record.set_result(result.as_deref().and_then(tags::outcome)),
    }
    Ok(parser.record)
}

/// The main line or a variation, as far as it has been read.
struct LineOfPlay {
    recorder: Recorder,
    /// The position before its latest move, once it has one of its own.
    before: Option<Position>,
    row: usize,
}

struct Parser {
    record: Record,
    line: LineOfPlay,
    outer: Vec<LineOfPlay>,
    /// What has been said of the move to come. `None` while a comment is still the latest move's.
    preface: Option<String>,
    result: Option<String>,
}

impl Parser {
    fn take(&mut self, lexeme: Lexeme, row: usize) -> Result<(), ReadError> {
        match lexeme {
            Lexeme::Comment(note) => match &mut self.preface {
                Some(preface) => *preface += &format!(" {}", note.trim()),
                None => self.node()?.add_note(&note),
            },
            Lexeme::Word(word) => self.word(&normalise(word))?,
            _ if self.result.is_some() => {}
            Lexeme::Mark(mark) => self.node()?.add_mark(mark),
            Lexeme::Open => {
                let position = self.line.before.ok_or(ReadError::Bracket { bracket: '(' })?;
                let lines = self.path().split_last().map(|(_, earlier)| earlier.to_vec()).unwrap_or_default();
                let variation = LineOfPlay { recorder: Recorder { position, lines }, before: None, row };
                self.outer.push(std::mem::replace(&mut self.line, variation));
                self.preface.get_or_insert_default();
            }
            Lexeme::Close => {
                let outer = self.outer.pop().ok_or(ReadError::Bracket { bracket: ')' })?;
                if self.line.before.is_some() {
                    self.end_line()?;
                }
                self.line = outer;
                self.preface.get_or_insert_default();
            }
            Lexeme::Stray(bracket) => return Err(ReadError::Bracket { bracket }),
        }
        Ok(())
    }

    fn word(&mut self, word: &str) -> Result<(), ReadError> {
        // Programs number lines, turns or pairs of either, so a number is not compared with the board.
        let run = word.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | '…' | ' '));
        match self.result {
            Some(_) if !run.is_empty() && names(run).all(is_name) => Err(ReadError::SeveralGames),
            Some(_) => Ok(()),
            None if tags::is_result(word) => {
                self.result = self.outer.is_empty().then(|| word.to_owned());
                Ok(())
            }
            None if !is_number(word) && names(run).all(is_name) => {
                self.preface.get_or_insert_default();
                names(run).try_for_each(|name| self.play(name))
            }
            None => Err(self.line.recorder.refuse(word, MoveFault::NotAName)),
        }
    }

    fn play(&mut self, name: &str) -> Result<(), ReadError> {
        self.line.before = Some(self.line.recorder.position);
        self.line.recorder.named(name)?;
        if let Some((&line, parent)) = self.line.recorder.lines.split_last() {
            self.record.add_legal(parent, line).map_err(|_| ReadError::NoGame)?;
        }
        if let Some(preface) = self.preface.take() {
            self.node()?.add_preface(&preface);
        }
        Ok(())
    }

    /// A comment that no move follows is the last move's.
    fn end_line(&mut self) -> Result<(), ReadError> {
        if let Some(note) = self.preface.take() {
            self.node()?.add_note(&note);
        }
        Ok(())
    }

    fn path(&self) -> &[Line] {
        &self.line.recorder.lines
    }

    fn node(&mut self) -> Result<&mut crate::Node, ReadError> {
        self.record.node_mut(&self.line.recorder.lines).map_err(|_| ReadError::NoGame)
    }
}

/// Where the first comment or numbered variation starts.
fn first_annotation(text: &str) -> Option<usize> {
    let opens = |&(start, sign): &(usize, &str)| {
        let inside = text[start + 1..].trim_start();
        let after_number = inside.trim_start_matches(|c: char| c.is_ascii_digit());
        let moves = after_number.trim_start_matches(['.', ' ']).as_bytes();
        let numbered = after_number.len() < inside.len() && after_number.starts_with('.');
        sign == "{" || numbered && matches!(moves, [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
    };
    text.match_indices(['{', '(']).find(opens).map(|(start, _)| start)
}

pub fn is_annotated(text: &str) -> bool {
    first_annotation(text).is_some()
}

/// Whether reading a text that failed as PGN as typed text instead could misread it.
pub fn can_only_be_pgn(text: &str, refusal: &Refusal) -> bool {
    let annotated = first_annotation(text).is_some_and(|start| mentions_a_line(&normalise(&text[start..])));
    let whole = text.trim_start_matches([' ', ',', '\n']).starts_with("1.") && ends_in_result(text);
    let other_notation = || tokens(&normalise(text)).iter().any(|token| token.is_move() && !token.is_name());
    match refusal.cause {
        ReadError::SeveralGames => true,
        ReadError::SizeNeeded => annotated,
        _ => annotated || whole && !other_notation(),
    }
}

/// A tag that changes the game must not pass for prose or moves because a quote or bracket is missing.
pub fn refuse_broken_tags(text: &str, first_row: usize) -> Result<(), Refusal> {
    let mut rows = text.split('\n').zip(first_row..);
    let broken = rows.find(|(row, _)| {
        let Some(inside) = row.trim_start().strip_prefix('[') else { return false };
        let name = inside.trim_start().split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        // `[Size 5x5]` reads well enough as typed text.
        tags::changes_the_game(name) && !(name.eq_ignore_ascii_case("size") && inside.contains('x'))
    });
    broken.map_or(Ok(()), |(_, row)| Err(ReadError::Bracket { bracket: '[' }.at(row)))
}

/// The text with each comment in braces as blank rows.
pub fn without_comments(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(start) = text.find('{') {
        let end = start + comment_length(&text[start..]).unwrap_or(1);
        plain.push_str(&text[..start]);
        plain.extend(text[start..end].matches('\n').chain([" "]));
        text = &text[end..];
    }
    plain + text
}
