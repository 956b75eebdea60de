//! Evens out the many ways to type the same thing.

/// The escapes that apps put into a link's fragment.
const ESCAPES: [(&str, &str); 3] = [("%23", "#"), ("%2c", ","), ("%2f", "/")];

/// Returns the text in lower-case, half-width characters, with `\n` between its rows and every size as `5x5`.
pub fn normalise(text: &str) -> String {
    let plain: String = text.chars().filter_map(plain_char).collect();
    join_sizes(&ESCAPES.iter().fold(plain, |text, (escape, sign)| text.replace(escape, sign)))
}

fn plain_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET)?,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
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
        // The number of a name, as in `b1 * 2. a2`, starts no size.
        let in_name = tail.starts_with([' ', '*'])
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
