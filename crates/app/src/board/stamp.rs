//! The hanko: its rim, its tilt, and how a name is carved to fit.

use super::{geometry::Point, pencil::Hand, zoom::is_zoomable};
use dotbox_party::{Colour, name::letters};
use dotbox_rules::Size;

/// One row of lettering, centred on the stamp's vertical axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub text: String,
    /// The middle of the row, below the stamp's centre.
    pub y: i32,
    pub font_size: i32,
    /// The width to squeeze or stretch the row to.
    pub width: i32,
    /// Whether it lies on its side, as a long vowel does in upright text.
    pub is_turned: bool,
}

/// The outline of a stamp centred on the origin: round for blue, square for red, six-sided for green, and a plum
/// blossom for purple.
pub const fn rim(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "M0-34C19-35 34-19 34 0S20 34 0 34-35 19-34 0-19-33 0-34Z",
        Colour::Red => "M-24-31 25-32Q31-31 31-25L32 24Q31 31 25 31L-25 32Q-31 31-31 25L-32-24Q-31-31-24-31Z",
        Colour::Green => "M0-38 33-19 33 19 0 38-33 19-33-19Z",
        Colour::Purple => {
            "M-17-24A18 18 0 0 1 17-24A18 18 0 0 1 28 9A18 18 0 0 1 0 30A18 18 0 0 1-28 9A18 18 0 0 1-17-24Z"
        }
    }
}

/// Where a stamp lands in the box at `centre`, and its tilt in degrees. No two are pressed quite alike.
pub fn press((x, y): Point) -> (Point, i32) {
    let mut hand = Hand::new((x * 17 + y) as usize);
    ((x + hand.slip(2), y + hand.slip(2)), hand.slip(11))
}

/// As much of a name as can be read in a box of this board. On a large one, a long name is its first letter.
pub fn legible(name: &str, size: Size) -> &str {
    let all = letters(name);
    let fits = !is_zoomable(size) || all.len() <= if is_wide(&all) { 2 } else { 3 };
    if fits { name } else { all[0] }
}

/// Lays a whole name out as a seal cutter would. A name of two or three words has a row for each.
pub fn carve(name: &str) -> Vec<Row> {
    let rows = rows(name);
    let has_wide = rows.iter().any(|row| is_wide(row));
    let is_upright = has_wide && rows.len() == 2 && rows.iter().all(|row| row.len() == 1);
    let spacing = match rows.len() {
        3 => 16,
        _ if is_upright => 26,
        _ if has_wide => 24,
        _ => 20,
    };
    let lay_out = |(index, row): (usize, &Vec<&str>)| {
        let (font_size, width) = match (rows.len(), is_wide(row), row.len() as i32) {
            (1, true, 1) => (42, 42),
            (1, true, _) => (27, 55),
            (1, false, 1) => (44, 28),
            (1, false, 2) => (34, 42),
            (1, false, 3..=4) => (27, 50),
            (1, false, _) => (22, 54),
            _ if is_upright => (26, 33),
            (2, true, count) => (23, (22 * count).min(46)),
            (2, false, count) => (19, (12 * count).min(46)),
            (_, true, count) => (16, (16 * count).min(44)),
            (_, false, count) => (16, (10 * count).min(44)),
        };
        let y = (2 * index as i32 + 1 - rows.len() as i32) * spacing / 2;
        Row {
            text: row.concat(), y, font_size, width, is_turned: is_upright && matches!(row[0], "ー" | "〜" | "～")
        }
    };
    rows.iter().enumerate().map(lay_out).collect()
}

fn is_wide(letters: &[&str]) -> bool {
    letters.iter().any(|letter| letter.starts_with(|c| c >= '\u{2e80}'))
}

/// The letters of each row.
fn rows(name: &str) -> Vec<Vec<&str>> {
    let words: Vec<Vec<&str>> = name.split_whitespace().map(letters).collect();
    let all = words.concat();
    let longest_row = if is_wide(&all) { 4 } else { 7 };
    if (2..=3).contains(&words.len()) && words.iter().all(|word| word.len() <= longest_row) {
        return words;
    }
    let count = match (is_wide(&all), all.len()) {
        (_, 0) => 0,
        (true, 1 | 3) | (false, 1..=7) => 1,
        (true, 2..=6) | (false, _) => 2,
        (true, _) => 3,
    };
    (0..count).map(|row| all[row * all.len() / count..(row + 1) * all.len() / count].to_vec()).collect()
}
