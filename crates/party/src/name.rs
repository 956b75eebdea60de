//! Players' names.

const LONGEST_NAME: usize = 12;
/// Marks that may follow one letter. A family emoji needs six.
const LONGEST_CLUSTER: usize = 8;

/// A typed or received name, cut to length, without the control characters that could reorder the text around it.
pub fn tidy(name: &str) -> String {
    let is_visible = |c: &char| !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let visible: String = name.trim().chars().filter(is_visible).take(LONGEST_NAME * LONGEST_CLUSTER).collect();
    let mut letters = letters(&visible);
    letters.truncate(LONGEST_NAME);
    letters.concat().trim().to_owned()
}

/// Splits text into letters, keeping accents and emoji sequences whole. Full Unicode segmentation tables would cost
/// more of the first load than a stamp is worth.
pub fn letters(text: &str) -> Vec<&str> {
    const JOINER: char = '\u{200d}';
    let is_flag_half = |c: char| ('\u{1f1e6}'..='\u{1f1ff}').contains(&c);
    let mut letters = Vec::new();
    let mut start = 0;
    for (at, c) in text.char_indices().skip(1) {
        let so_far = &text[start..at];
        let attaches = matches!(
            c,
            JOINER | '\u{300}'..='\u{36f}' | '\u{3099}'..='\u{309a}' | '\u{fe00}'..='\u{fe0f}' | '\u{ff9e}'..='\u{ff9f}'
                | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e01ef}'
        );
        let completes_flag = is_flag_half(c) && so_far.len() == c.len_utf8() && so_far.starts_with(is_flag_half);
        if !(attaches || completes_flag || so_far.ends_with(JOINER)) {
            letters.push(so_far);
            start = at;
        }
    }
    letters.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    letters
}
