//! Cuts PGN's movetext into words, comments, marks and brackets.

use super::escape::unescape;
use super::without_comments;
use crate::Mark;
use crate::forms::token::{is_number, tokens};
use crate::forms::{golem, typos};
use crate::normalise::normalise;

pub enum Lexeme<'a> {
    /// Moves, a move number or a result.
    Word(&'a str),
    Comment(String),
    Mark(Mark),
    Open,
    Close,
    /// A brace that has no partner.
    Stray(char),
}

/// The length of the comment that `text` starts with. A second `{` shows that this one was never closed.
pub fn comment_length(text: &str) -> Option<usize> {
    let end = 1 + text[1..].find(['{', '}'])?;
    text[end..].starts_with('}').then_some(end + 1)
}

/// Commas and quotes are what a spreadsheet adds.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '"' | '、' | '，')
}

/// Each lexeme, with the row that it starts in.
pub fn lexemes(mut text: &str, mut row: usize) -> impl Iterator<Item = (Lexeme<'_>, usize)> {
    let mut starts_row = true;
    std::iter::from_fn(move || {
        loop {
            let first = text.chars().next()?;
            let ((lexeme, length), start) = (lexeme(text, first, starts_row), row);
            row += text[..length].matches('\n').count();
            (text, starts_row) = (&text[length..], first == '\n');
            if let Some(lexeme) = lexeme {
                return Some((lexeme, start));
            }
        }
    })
}

fn lexeme(text: &str, first: char, starts_row: bool) -> (Option<Lexeme<'_>>, usize) {
    let rest = &text[first.len_utf8()..];
    let until = |end: &dyn Fn(char) -> bool| &text[..text.len() - rest.len() + rest.find(end).unwrap_or(rest.len())];
    let or_word =
        |lexeme: Option<Lexeme<'static>>, taken| (Some(lexeme.unwrap_or(Lexeme::Word(taken))), str::len(taken));
    match first {
        _ if is_gap(first) => (None, first.len_utf8()),
        '%' | '#' if starts_row && !rest.starts_with(|c: char| c.is_ascii_digit() || c == '/') => {
            (None, until(&|c| c == '\n').len())
        }
        ';' => {
            let taken = until(&|c| c == '\n');
            or_word(is_comment(taken).then(|| Lexeme::Comment(taken.trim_matches(';').to_owned())), taken)
        }
        '{' => match comment_length(text) {
            Some(length) => (Some(Lexeme::Comment(unescape(&text[1..length - 1]))), length),
            None => (Some(Lexeme::Stray('{')), 1),
        },
        '}' => (Some(Lexeme::Stray('}')), 1),
        '(' => {
            let number = until(&|c| !c.is_ascii_digit());
            let numbers_a_move = is_number(&number[1..]) && text[number.len()..].starts_with(')');
            if numbers_a_move { (None, number.len() + 1) } else { (Some(Lexeme::Open), 1) }
        }
        ')' => (Some(Lexeme::Close), 1),
        '$' => {
            let taken = until(&|c| !c.is_ascii_digit());
            or_word(taken[1..].parse().ok().map(|number| Lexeme::Mark(Mark(number))), taken)
        }
        '!' | '?' => {
            let taken = until(&|c| !matches!(c, '!' | '?'));
            or_word(Mark::from_symbol(taken).map(Lexeme::Mark), taken)
        }
        _ => or_word(None, until(&|c| is_gap(c) || "{}();$!?*".contains(c))),
    }
}

/// Whether the rest of a row, from its `;`, is a comment.
pub fn is_comment(rest: &str) -> bool {
    !hides_moves(&normalise(&without_comments(rest)))
}

/// Whether what seems a comment is moves with semicolons between them, as people type and Little Golem writes.
fn hides_moves(comment: &str) -> bool {
    let is_turn = matches!(comment[1..].trim_start().as_bytes(), [_, b'[', ..]) || golem::has_turns(comment);
    is_turn
        || comment.split(';').map(tokens).any(|part| {
            part.first().is_some_and(typos::is_like_a_move)
                && 2 * part.iter().filter(|token| typos::is_like_a_move(token)).count() >= part.len()
        })
}
