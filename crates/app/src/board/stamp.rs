//! The hanko: its rim, its tilt, and how a name is carved to fit.

use super::{Ink, geometry::Point, pencil::Hand};

const LONGEST_NAME: usize = 12;
/// Marks that may follow one letter. A family emoji needs six.
const LONGEST_CLUSTER: usize = 8;

/// One row of lettering, centred on the stamp's vertical axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub text: String,
    /// The middle of the row, below the stamp's centre.
    pub y: i32,
    pub font_size: i32,
    /// The width to squeeze or stretch the row to.
    pub width: i32,
}

/// The outline of a stamp centred on the origin: round for blue, square for red.
pub const fn rim(ink: Ink) -> &'static str {
    match ink {
        Ink::Blue => "M0-34C19-35 34-19 34 0S20 34 0 34-35 19-34 0-19-33 0-34Z",
        Ink::Red => "M-24-31 25-32Q31-31 31-25L32 24Q31 31 25 31L-25 32Q-31 31-31 25L-32-24Q-31-31-24-31Z",
    }
}

/// Where a stamp lands in the box at `centre`, and its tilt in degrees. No two are pressed quite alike.
pub fn press((x, y): Point) -> (Point, i32) {
    let mut hand = Hand::new((x * 17 + y) as usize);
    ((x + hand.slip(2), y + hand.slip(2)), hand.slip(11))
}

/// Lays a name out as a seal cutter would: up to four wide characters in two rows, or one word across.
pub fn carve(name: &str) -> Vec<Row> {
    let letters = clusters(name.split_whitespace().next().unwrap_or_default());
    let row = |letters: &[&str], y, font_size, width| Row { text: letters.concat(), y, font_size, width };
    let is_wide = letters.iter().any(|letter| letter.starts_with(|c| c >= '\u{2e80}'));
    match (is_wide, letters.len()) {
        (_, 0) => Vec::new(),
        (true, 1) => vec![row(&letters, 0, 42, 42)],
        (true, 2) => vec![row(&letters[..1], -13, 26, 33), row(&letters[1..], 13, 26, 33)],
        (true, 3) => vec![row(&letters, 0, 27, 55)],
        (true, _) => vec![row(&letters[..2], -12, 23, 44), row(&letters[2..4], 12, 23, 44)],
        (false, 1) => vec![row(&letters, 0, 44, 28)],
        (false, 2) => vec![row(&letters, 0, 34, 42)],
        (false, 3..=4) => vec![row(&letters, 0, 27, 50)],
        (false, 5..=7) => vec![row(&letters, 0, 22, 54)],
        (false, count) => vec![row(&letters[..count / 2], -10, 19, 46), row(&letters[count / 2..], 10, 19, 46)],
    }
}

/// A typed or received name, cut to length, without the control characters that could reorder the text around it.
pub fn tidy_name(name: &str) -> String {
    let is_visible = |c: &char| !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let visible: String = name.trim().chars().filter(is_visible).take(LONGEST_NAME * LONGEST_CLUSTER).collect();
    let mut letters = clusters(&visible);
    letters.truncate(LONGEST_NAME);
    letters.concat().trim().to_owned()
}

/// Splits text into letters, keeping accents and emoji sequences whole. Full Unicode segmentation tables would cost
/// more of the first load than a stamp is worth.
fn clusters(text: &str) -> Vec<&str> {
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
