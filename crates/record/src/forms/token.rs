//! Cuts a row of normalised text into sizes, moves and other words.

use dotbox_rules::Outcome;

use super::{dot_pairs, open_spiel};
use crate::tags;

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
    Number(Number),
    /// Such as `1-0`, which may also be a score.
    Result(Outcome),
}

/// A number that stands alone, and may be that of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: usize,
    /// Whether it is written as only a move's number is: `1.`, `1)`, `1、`, `#1` or `1手目`.
    pub is_marked: bool,
    /// As in `1...`.
    pub is_resumed: bool,
}

impl<'a> Token<'a> {
    pub fn size(self) -> Option<&'a str> {
        if let Token::Size(size) = self { Some(size) } else { None }
    }

    pub fn number(self) -> Option<Number> {
        if let Token::Number(number) = self { Some(number) } else { None }
    }

    /// Whether it is a size, a move or a word.
    pub fn is_text(self) -> bool {
        !matches!(self, Token::Number(_) | Token::Result(_))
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

/// The sizes, moves and words of one row.
pub fn tokens(row: &str) -> Vec<Token<'_>> {
    let mut tokens = all_tokens(row);
    tokens.retain(|token| token.is_text());
    tokens
}

/// The tokens of one row, without its comment, punctuation and labels.
pub fn all_tokens(row: &str) -> Vec<Token<'_>> {
    let after_title = game_title(row).map(|(_, rest)| unlabelled_tokens(rest));
    let is_a_game = |rest: &Vec<Token>| rest.iter().any(|it| it.is_move()) && rest.iter().all(|it| it.word().is_none());
    after_title.filter(is_a_game).unwrap_or_else(|| unlabelled_tokens(row))
}

/// The number that a row starts with if it is a title such as `game 2`, `game b` or `第2局`, and the rest of the row.
pub fn game_title(row: &str) -> Option<(&str, &str)> {
    const BEFORE: [&str; 9] = ["game", "match", "board", "partie", "対局", "試合", "ゲーム", "对局", "棋譜"];
    const AFTER: [&str; 10] = ["局目", "局", "戦目", "戦", "回戦", "試合目", "試合", "盘", "ゲーム", "game"];
    const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];
    let row = row.trim_start_matches(|c| !is_letter_or_digit(c));
    let word = BEFORE.iter().find_map(|word| row.strip_prefix(word));
    let text = word.unwrap_or(row).trim_start_matches(['第', ' ', '#']);
    let text = text.strip_prefix("no").map_or(text, |text| text.trim_start_matches(['.', ' ']));
    let digits = text.trim_start_matches(|c: char| c.is_ascii_digit() || "一二三四五六七八九十".contains(c));
    let lettered =
        [text.strip_prefix(|c: char| c.is_ascii_lowercase()), Some(text.trim_start_matches(['i', 'v', 'x']))]
            .into_iter()
            .flatten()
            .find(|after| {
                word.is_some_and(|rest| rest.starts_with(' '))
                    && (after.is_empty() || after.trim_start().starts_with([':', '(']))
            });
    let after = ORDINALS.iter().find_map(|ordinal| text.strip_prefix(ordinal)).or(lettered).unwrap_or(digits);
    let number = Some(&text[..text.len() - after.len()]).filter(|number| !number.is_empty())?;
    if word.is_some() {
        // In `game 3x3` and `game 1. b1` the number is not the game's.
        return (!after.starts_with('x') && !after.starts_with(". ")).then_some((number, after));
    }
    let after = ["st", "nd", "rd", "th"].iter().find_map(|suffix| after.strip_prefix(suffix)).unwrap_or(after);
    AFTER.iter().find_map(|word| Some((number, after.trim_start().strip_prefix(word)?)))
}

fn unlabelled_tokens(row: &str) -> Vec<Token<'_>> {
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
        let before = &text[..start];
        text = &text[start..];
        let length = if let Some((length, result)) = result(text).filter(|_| !before.ends_with(['-', '/'])) {
            tokens.push(Token::Result(result));
            length
        } else if let Some((length, _)) = dot_pairs::pair(text) {
            tokens.push(Token::DotPair(&text[..length]));
            length
        } else if let Some(length) = open_spiel::string_length(text) {
            tokens.push(Token::Action(&text[..length]));
            length
        } else {
            // Japanese has no spaces, so a word also ends where the script changes.
            let ends = |c: char| !is_letter_or_digit(c) || c.is_ascii() != first.is_ascii();
            let length = text.find(ends).unwrap_or(text.len());
            tokens.extend(number(before, text, length).map(Token::Number));
            push_word(&text[..length], tokens);
            length
        };
        text = &text[length..];
    }
}

/// The result that `text` starts with, and its length.
fn result(text: &str) -> Option<(usize, Outcome)> {
    let written = ["1-0", "0-1", "1/2-1/2"].into_iter().find(|written| text.starts_with(written))?;
    let goes_on = text[written.len()..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '-');
    tags::outcome(written).filter(|_| !goes_on).map(|result| (written.len(), result))
}

/// The number that the first `length` bytes of `text` are, if they are one.
fn number(before: &str, text: &str, length: usize) -> Option<Number> {
    let (value, after) = (text[..length].parse().ok()?, &text[length..]);
    let has_dot = after.strip_prefix('.').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    // In brackets it may as well be a time or a player.
    let has_bracket = after.starts_with(')') && !before.contains('(');
    let has_comma = after.starts_with('、') && !before.contains('、');
    let is_part = before.ends_with(['.', '-', '+', '/']);
    let is_marked =
        !is_part && (has_dot || has_bracket || after.starts_with('手') || has_comma || before.ends_with('#'));
    Some(Number {
        value,
        is_marked,
        is_resumed: after.trim_start_matches('.').len() + 1 < after.len()
            || after.starts_with(". .")
            || after.starts_with('…'),
    })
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
