//! A text with its comments and variations blanked out.

use super::lexer::{comment_length, is_comment};

/// Every byte stays in its place. Only in PGN does a `{`, a `;`, or a `%` at a row's start, begin a comment.
pub fn main_line_only(text: &str, is_pgn: bool) -> String {
    let (mut kept, mut rest, mut depth) = (String::with_capacity(text.len()), text, 0_usize);
    // Once one `;` of a row is found to part moves, the others do too.
    let mut parts_moves = false;
    while let Some(first) = rest.chars().next() {
        let row = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        let comment = match first {
            '{' if is_pgn => comment_length(rest),
            ';' if is_pgn && !parts_moves => Some(row()).filter(|row| is_comment(row)).map(str::len),
            '%' if is_pgn && (kept.is_empty() || kept.ends_with('\n')) => Some(row().len()),
            _ => None,
        };
        parts_moves = first == ';' || parts_moves && first != '\n';
        depth += usize::from(first == '(' && (depth > 0 || opens_a_variation(&rest[1..])));
        let (taken, after) = rest.split_at(comment.unwrap_or(first.len_utf8()));
        if comment.is_some() || depth > 0 {
            kept.extend(taken.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        } else {
            kept.push(first);
        }
        // A bracket that typed text leaves open must not hide the games below it.
        depth = if first == '\n' && !is_pgn { 0 } else { depth.saturating_sub(usize::from(first == ')')) };
        rest = after;
    }
    kept
}

fn opens_a_variation(inside: &str) -> bool {
    let moves = inside.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = moves.len() < inside.trim_start().len();
    let moves = moves.trim_start_matches(['.', '…', ' ', '\n']);
    let is_size = is_numbered && moves.starts_with(['x', 'X']);
    moves.starts_with('{')
        || !is_size && matches!(moves.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
}
