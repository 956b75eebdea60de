//! The readings of kanji, from `content/readings.txt`.
//!
//! A row gives one run of kanji in brackets and its reading, as in `[線]せん`. What stands before the brackets, and after
//! a space behind the reading, must stand around the run too: `3[本]ぼん`, `[上]あ げ`. The row that asks for most wins.

/// Unicode's isolates, which are not seen. What stands between them is a name, and gets no readings.
pub const NAME_BEGINS: char = '\u{2068}';
pub const NAME_ENDS: char = '\u{2069}';

/// Cuts text into runs of kanji and the rest. Each run has its reading, if the dictionary knows it.
pub fn furigana<'a>(text: &'a str, dictionary: &'a str) -> Vec<(&'a str, Option<&'a str>)> {
    let (mut parts, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let end = text[start..].find(|c| is_kanji(c) != is_kanji(first)).map_or(text.len(), |length| start + length);
        let (before, run, after) = (&text[..start], &text[start..end], &text[end..]);
        let fits = |row: &'a str| {
            let (lead, rest) = row.split_once('[')?;
            let rest = rest.strip_prefix(run)?.strip_prefix(']')?;
            let (reading, tail) = rest.split_once(' ').unwrap_or((rest, ""));
            (before.ends_with(lead) && after.starts_with(tail)).then_some((lead.len() + tail.len(), reading))
        };
        let is_in_name = before.rfind(NAME_BEGINS) > before.rfind(NAME_ENDS);
        let rows = dictionary.lines().take_while(|_| is_kanji(first) && !is_in_name);
        let reading = rows.filter_map(fits).max_by_key(|&(asked, _)| asked).map(|(_, reading)| reading);
        parts.push((run, reading));
        // A hard word has its reading in brackets too, for those who have no furigana.
        let repeated = after
            .strip_prefix('（')
            .and_then(|it| it.split_once('）'))
            .filter(|(said, _)| reading.is_some_and(|it| said.ends_with(it)));
        start = repeated.map_or(end, |(_, rest)| text.len() - rest.len());
    }
    parts
}

pub fn is_kanji(c: char) -> bool {
    matches!(c, '\u{4e00}'..='\u{9fff}' | '々')
}

#[test]
fn a_reading_in_brackets_is_not_given_twice() {
    let parts = furigana("盤（ばん）と盤（ひだり）", "[盤]ばん");
    assert_eq!(parts, [("盤", Some("ばん")), ("と", None), ("盤", Some("ばん")), ("（ひだり）", None)]);
}
