//! Evens out the many ways to type the same thing.

use percent_encoding::percent_decode_str;

use crate::forms::open_spiel;

/// Returns the text in lower-case, half-width characters, with every size as `5x5`. Its rows stay as they are.
pub fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for word in text.split_inclusive([' ', '\n']) {
        // Apps escape a link's signs. Elsewhere a `%` is only a `%`.
        if word.contains('%') && (word.contains("%2") || word.contains('#')) {
            let link = word.trim_end();
            let decoded = percent_decode_str(link).decode_utf8_lossy().replace(char::is_whitespace, "+");
            plain.extend(decoded.chars().chain(word[link.len()..].chars()).filter_map(plain_char));
        } else {
            plain.extend(word.chars().filter_map(plain_char));
        }
    }
    join_sizes(&open_spiel::with_sizes(&plain))
}

pub fn plain_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET)?,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‐'..='―' | '−' => '-',
        '“' | '”' | '„' => '"',
        '×' | '✕' | '✖' | '⨯' => '*',
        '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿' => ' ',
        _ if c != '\n' && c.is_whitespace() => ' ',
        _ => c,
    };
    Some(plain.to_ascii_lowercase())
}

/// Rewrites `5 x 5`, `5*5` and `5 by 5` as `5x5`.
fn join_sizes(text: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut joined = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(digit) = rest.find(is_digit) {
        let (head, tail) = rest.split_at(digit + 1);
        joined.push_str(head);
        // The number of a name, as in `b1 * 2. a2`, starts no size. Nor does `k5by6` in a friend's token.
        let in_name = tail.starts_with([' ', '*', 'b'])
            && joined.trim_end_matches(is_digit).ends_with(|c: char| c.is_ascii_alphabetic());
        let height = ["x", "*", "by"]
            .iter()
            .find_map(|times| tail.trim_start_matches(' ').strip_prefix(times))
            .map(|height| height.trim_start_matches(' '))
            .filter(|height| !in_name && height.starts_with(is_digit));
        joined.extend(height.map(|_| 'x'));
        rest = height.unwrap_or(tail);
    }
    joined + rest
}
