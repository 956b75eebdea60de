//! Cuts a row of normalised text into sizes, moves and other words.

use super::{dot_pairs, open_spiel};

/// Words that label a move or a size, and say nothing that the lines themselves do not.
const LABELS: &str = "move moves line lines size board player no end blue red first second \
                      手 手目 第 先手 後手 青 赤 棋譜 手順 サイズ 盤 マス";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// Such as `5x5`.
    Size(&'a str),
    /// A letter and a number, whether or not there is such a line.
    Name(&'a str),
    /// Such as `b5-c5`.
    DotPair(&'a str),
    /// Such as `p1(h,3,1)`.
    Action(&'a str),
    Word(&'a str),
}

impl<'a> Token<'a> {
    pub fn size(self) -> Option<&'a str> {
        if let Token::Size(size) = self { Some(size) } else { None }
    }

    pub fn is_name(self) -> bool {
        matches!(self, Token::Name(_))
    }

    pub fn is_move(self) -> bool {
        matches!(self, Token::Name(_) | Token::DotPair(_) | Token::Action(_))
    }

    pub fn word(self) -> Option<&'a str> {
        if let Token::Word(word) = self { Some(word) } else { None }
    }
}

/// The tokens of one row, without its comment, punctuation, move numbers and labels.
pub fn tokens(row: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    // Words before a colon say who or what follows, as in `Aoi: b1`.
    let (label, rest) = without_comment(row).split_once(':').unwrap_or(("", without_comment(row)));
    push_words(label, &mut tokens);
    let label_length = tokens.len();
    push_words(rest, &mut tokens);
    let (label, rest) = tokens.split_at(label_length);
    if rest.iter().any(|token| token.is_move()) && !label.iter().any(|token| token.is_move()) {
        return label.iter().filter(|token| token.word().is_none()).chain(rest).copied().collect();
    }
    tokens
}

pub fn without_comment(row: &str) -> &str {
    let row = if row.ends_with('#') { row.trim_end_matches('#') } else { row };
    let end = ["# ", "//"].iter().filter_map(|mark| row.find(mark)).min().unwrap_or(row.len());
    // A `#` before any text is a comment or a heading, unless it numbers a move.
    let heading =
        row.trim_start().strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    if heading { "" } else { &row[..end] }
}

fn push_words<'a>(mut text: &'a str, tokens: &mut Vec<Token<'a>>) {
    while let Some((start, first)) = text.char_indices().find(|&(_, c)| is_letter_or_digit(c)) {
        text = &text[start..];
        let length = if let Some((length, _)) = dot_pairs::pair(text) {
            tokens.push(Token::DotPair(&text[..length]));
            length
        } else if let Some(length) = open_spiel::string_length(text) {
            tokens.push(Token::Action(&text[..length]));
            length
        } else {
            // Japanese has no spaces, so a word also ends where the script changes.
            let ends = |c: char| !is_letter_or_digit(c) || c.is_ascii() != first.is_ascii();
            let length = text.find(ends).unwrap_or(text.len());
            push_word(&text[..length], tokens);
            length
        };
        text = &text[length..];
    }
}

/// Like `char::is_alphanumeric`, without its tables: beyond ASCII, all but the blocks of symbols count.
pub fn is_letter_or_digit(c: char) -> bool {
    let symbol = matches!(c, '\0'..='¿' | '\u{2000}'..='\u{303f}' | '・' | '｡'..='･' | '\u{1f000}'..='\u{1faff}');
    c.is_ascii_alphanumeric() || !symbol
}

fn push_word<'a>(word: &'a str, tokens: &mut Vec<Token<'a>>) {
    let after_number = skip_digits(word);
    let height = after_number.strip_prefix('x').filter(|_| after_number.len() < word.len());
    let after_size = height.filter(|height| skip_digits(height).len() < height.len()).map(skip_digits);
    let run = after_size.unwrap_or(after_number);
    if names(run).all(is_name) {
        tokens.extend(after_size.map(|rest| Token::Size(&word[..word.len() - rest.len()])));
        tokens.extend(names(run).map(Token::Name));
    } else if !LABELS.split(' ').any(|label| label == word) {
        tokens.push(Token::Word(word));
    }
}

/// Cuts names that are run together, as in `b11d9g6`, after each number.
pub fn names(mut run: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = skip_digits(run.trim_start_matches(|c: char| !c.is_ascii_digit()));
        let name = &run[..run.len() - rest.len()];
        run = rest;
        Some(name).filter(|name| !name.is_empty())
    })
}

pub fn is_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}

/// The length of the name that `text` starts with.
pub fn name_length(text: &str) -> Option<usize> {
    let digits = text.strip_prefix(|c: char| c.is_ascii_lowercase())?;
    Some(text.len() - skip_digits(digits).len()).filter(|&length| length > 1)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && skip_digits(text).is_empty()
}

fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}
