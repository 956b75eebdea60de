//! A game's JSON in about a third of the letters, with nothing lost.
//!
//! JSON has no control characters of its own, so these stand for its commonest fragments. A journal takes one letter
//! for each line.

use dotbox_rules::{Line, Size};

/// Stored data depends on this list: it may only grow.
const FRAGMENTS: [(char, &str); 24] = [
    ('\x02', r#"{"id":"#),
    ('\x03', r#","seats":[""#),
    ('\x04', r#","reseated":"#),
    ('\x05', r#","helped":true"#),
    ('\x06', r#","helped":false"#),
    ('\x07', r#","fixed":"#),
    ('\x08', r#","given":"#),
    ('\x0b', r#","room":{"event":"#),
    ('\x0c', r#","code":""#),
    ('\x0e', r#","retired":"#),
    ('\x0f', r#","asked_rematch":true"#),
    ('\x10', r#","win":{"against":""#),
    ('\x11', r#","size":""#),
    ('\x12', r#","copies":[{"#),
    ('\x13', r#","order":"#),
    ('\x14', r#","time":"#),
    ('\x15', r#","searched":true"#),
    ('\x16', r#","missed_win":"#),
    ('\x17', r#","winning_lines":[""#),
    ('\x18', r#",blue,here""#),
    ('\x19', r#",red,here""#),
    ('\x1a', r#","red,"#),
    ('\x1b', r#"",""#),
    ('\x1c', r#"}]}"#),
];

const JOURNAL: &str = r#""journal":""#;
const PACKED_JOURNAL: &str = "\x01";
/// Comes before the number of lines that an undo left.
const REWIND: char = '!';
/// Numbers are letters from `0` to `~`, and then from `À` on.
const ASCII_NUMBERS: u32 = '~' as u32 - '0' as u32 + 1;

pub fn pack(json: &str) -> String {
    let packed = convert_journals(json, JOURNAL, PACKED_JOURNAL, |journal| {
        // A field that a newer release added may hold anything under that name.
        pack_journal(journal).filter(|packed| unpack_journal(packed).as_deref() == Some(journal))
    });
    FRAGMENTS.iter().fold(packed, |text, (code, fragment)| text.replace(fragment, code.encode_utf8(&mut [0; 4])))
}

/// Plain JSON comes back as it is.
pub fn unpack(packed: &str) -> String {
    let mut text = String::with_capacity(packed.len() * 2);
    for letter in packed.chars() {
        match letter.is_ascii_control().then(|| FRAGMENTS.iter().find(|(code, _)| *code == letter)).flatten() {
            Some((_, fragment)) => text.push_str(fragment),
            None => text.push(letter),
        }
    }
    convert_journals(&text, PACKED_JOURNAL, JOURNAL, unpack_journal)
}

/// Converts what stands between each `from` and the next quotation mark, where that can be done.
fn convert_journals(text: &str, from: &str, to: &str, convert: fn(&str) -> Option<String>) -> String {
    let mut parts = text.split(from);
    let mut converted = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('"').and_then(|(journal, rest)| Some((convert(journal)?, rest))) {
            Some((journal, rest)) => converted.extend([to, &journal, "\"", rest]),
            None => converted.extend([from, part]),
        }
    }
    converted
}

fn pack_journal(journal: &str) -> Option<String> {
    let (size, changes) = journal.split_once(' ')?;
    let (row, mut packed) = (row_length(size)?, format!("{size} "));
    for change in changes.split(' ') {
        if let Some(count) = change.strip_prefix('<') {
            packed.extend([REWIND, letter(count.parse().ok()?)?]);
        } else {
            let (x, y) = change.parse::<Line>().ok()?.point();
            packed.push(letter(u8::try_from((u32::from(y) * row + u32::from(x)) / 2).ok()?)?);
        }
    }
    Some(packed)
}

fn unpack_journal(packed: &str) -> Option<String> {
    let (size, changes) = packed.split_once(' ')?;
    let (row, mut letters, mut words) = (row_length(size)?, changes.chars(), vec![size.to_owned()]);
    while let Some(letter) = letters.next() {
        words.push(if letter == REWIND {
            format!("<{}", number(letters.next()?)?)
        } else {
            let point = 2 * u32::from(number(letter)?) + 1;
            Line::at((point % row).try_into().ok()?, (point / row).try_into().ok()?)?.to_string()
        });
    }
    Some(words.join(" "))
}

/// How many dots and lines a row has. The count is odd, so every second point of the board is a line.
fn row_length(size: &str) -> Option<u32> {
    Some(2 * u32::from(size.parse::<Size>().ok()?.width()) + 1)
}

fn letter(number: u8) -> Option<char> {
    let number = u32::from(number);
    char::from_u32(number.checked_sub(ASCII_NUMBERS).map_or('0' as u32 + number, |rest| 'À' as u32 + rest))
}

fn number(letter: char) -> Option<u8> {
    let beyond_ascii = u32::from(letter).checked_sub('À' as u32).map(|rest| rest + ASCII_NUMBERS);
    beyond_ascii.or(u32::from(letter).checked_sub('0' as u32))?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_every_board_takes_one_letter_and_comes_back() {
        for size in Size::all() {
            let count = size.lines().len();
            let json = format!(r#"{{"id":1,"copies":[{{"journal":"{size} {} <{count} <0"}}]}}"#, size.lines());
            let packed = pack(&json);
            assert_eq!(packed.chars().count(), count + size.to_string().len() + 11, "{size}");
            assert_eq!(unpack(&packed), json);
        }
    }

    #[test]
    fn what_is_no_journal_comes_back_too() {
        for journal in ["", "3x3", "3x3 ", "3x3 o2", "3x3 B1", "3x3 <01", "3x3 <999", r#"3x3 b1\" b3"#, "日記 あ"] {
            let json = format!(r#"{{"id":1,"seats":["}}]}},red,here"],"journal":"{journal}"}}"#);
            assert_eq!((unpack(&pack(&json)), unpack(&json)), (json.clone(), json));
        }
    }
}
