//! The names that people show in a room.

use crate::name;

/// What each page calls its own player.
const TAKEN: [&str; 4] = ["you", "あなた", "アナタ", "自分"];
/// So many letters leave room for a number.
const LONGEST_STEM: usize = 10;

/// Characters that leave no mark of their own.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
                | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
                | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
                | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
        )
}

/// What a reader tells a name by, which is neither case nor width.
fn look(name: &str) -> String {
    const FULL_WIDTH: u32 = 0xfee0;
    let narrow = |c| if ('！'..='～').contains(&c) { char::from((u32::from(c) - FULL_WIDTH) as u8) } else { c };
    name.chars().filter(|&c| !is_blank(c)).map(narrow).flat_map(char::to_lowercase).collect()
}

/// Whether a name can be seen, and is not the one that a page calls its own player.
pub fn is_fit(name: &str) -> bool {
    let look = look(&name::tidy(name));
    !look.is_empty() && !TAKEN.contains(&look.trim_matches(|c: char| c.is_ascii_punctuation()))
}

/// The name, with a number if one of the others looks the same. One that is not fit becomes empty.
pub(crate) fn among(name: &str, others: &[&str]) -> String {
    let name = if is_fit(name) { name::tidy(name) } else { return String::new() };
    let stem: String = name::letters(&name).into_iter().take(LONGEST_STEM).collect();
    let numbered = (2..10).map(|number| name::tidy(&format!("{} {number}", stem.trim_end())));
    let is_distinct = |name: &String| others.iter().all(|other| look(other) != look(name));
    [name].into_iter().chain(numbered).find(is_distinct).unwrap_or_default()
}
