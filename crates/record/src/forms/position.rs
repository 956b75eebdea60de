//! A position text, as in `3x3 b1,a2 2 0-0`, and the lines that follow it.

use super::token::{Token, is_number, tokens, without_comment};
use crate::Record;

/// The part of a normalised row that is meant as a position text, tidied but not checked, and the rest of the row.
pub fn find(row: &str) -> Option<(String, &str)> {
    let row = without_comment(row);
    let words: Vec<&str> = row.split([' ', '"']).filter(|word| !word.is_empty()).collect();
    let size = words.iter().rposition(|word| word.contains('x') && matches!(tokens(word)[..], [Token::Size(_)]))?;
    let turn = size + 1 + words[size + 1..].iter().position(|word| is_number(word))?;
    let (names, after) = (&words[size + 1..turn], &words[turn + 1..]);
    let is_list = |word: &&str| !word.starts_with(|c: char| c.is_ascii_digit());
    let is_score =
        |text: &str| text.split_once('-').is_some_and(|(first, second)| is_number(first) && is_number(second));
    let tidy = |words: &[&str]| words.concat().trim_end_matches([',', ';']).to_owned();
    // It may be typed as `0 - 0`.
    let length = (1..=after.len().min(3)).find(|&length| is_score(&tidy(&after[..length])));
    let is_joined = names.iter().any(|&word| word == "-" || word.trim_end_matches(',').contains(','));
    let length = match (length, after) {
        _ if names.is_empty() || !names.iter().all(is_list) => return None,
        (Some(length), _) => length,
        // Only the score is missing or mistyped. As a game, it would lose its turn.
        (None, []) if names.len() == 1 && is_joined && matches!(words[turn], "1" | "2") => 0,
        (None, [score])
            if names.len() == 1 && !score.contains(char::is_alphabetic) && matches!(words[turn], "1" | "2") =>
        {
            1
        }
        _ => return None,
    };
    let names: Vec<&str> =
        names.iter().flat_map(|word| word.split([',', '、'])).filter(|name| !name.is_empty()).collect();
    let last = words[turn + length];
    let end = last.as_ptr().addr() - row.as_ptr().addr() + last.len();
    Some((format!("{} {} {} {}", words[size], names.join(","), words[turn], tidy(&after[..length])), &row[end..]))
}

pub fn write(record: &Record) -> String {
    let lines: String = record.main_line().iter().map(|line| format!(" {line}")).collect();
    format!("{}{}{lines}", record.start, if lines.is_empty() { "" } else { " moves" })
}
