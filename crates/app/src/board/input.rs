//! Shortcuts, the keyboard cursor, and moves that are typed.

use super::{BoardView, speech::Query};
use crate::{Texts, key};
use dotbox_rules::{Line, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    /// To the start of the row.
    Home,
    End,
}

impl Direction {
    pub fn of_key(key: &str) -> Option<Direction> {
        match key {
            "ArrowLeft" => Some(Direction::Left),
            "ArrowRight" => Some(Direction::Right),
            "ArrowUp" => Some(Direction::Up),
            "ArrowDown" => Some(Direction::Down),
            "Home" => Some(Direction::Home),
            "End" => Some(Direction::End),
            _ => None,
        }
    }
}

/// The letter of a shortcut, from a key event's `key` and `code`. Where the layout or an input method gives no Latin
/// letter, it is the one that the key has on a US keyboard.
pub fn letter_of(key: &str, code: &str) -> Option<char> {
    let typed = key.parse::<char>().ok().map(narrow).filter(char::is_ascii);
    let letter = typed.or_else(|| code.strip_prefix("Key")?.parse().ok())?;
    Some(letter.to_ascii_lowercase()).filter(char::is_ascii_lowercase)
}

/// Where the cursor starts: a horizontal line near the middle.
pub fn first_cursor(size: Size) -> Option<Line> {
    Line::at((size.width() - 1) | 1, (size.height() + 1) & !1)
}

/// Moves the cursor. Left and right keep to a row. Up and down pass through rows of horizontal and vertical lines in
/// turn, without drifting sideways. At the edge the cursor stays.
pub fn step(size: Size, from: Line, direction: Direction) -> Line {
    let (x, y) = from.point();
    let in_next_row = if from.is_horizontal() { x - 1 } else { (x + 1).min(2 * size.width() - 1) };
    let to = match direction {
        Direction::Left => Line::at(x.wrapping_sub(2), y),
        Direction::Right => Line::at(x + 2, y),
        Direction::Up => Line::at(in_next_row, y + 1),
        Direction::Down => Line::at(in_next_row, y.wrapping_sub(1)),
        Direction::Home => Line::at(x % 2, y),
        Direction::End => Line::at(2 * size.width() - x % 2, y),
    };
    to.filter(|&line| size.lines().contains(line)).unwrap_or(from)
}

/// What was typed into the move field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Line(Line),
    Query(Query),
    /// Why it cannot be played.
    Refused(String),
}

/// Reads a line's name or a query letter, in either case and either width.
pub fn read_typed(text: &str, view: &BoardView, texts: &Texts) -> Typed {
    let word: String = text.chars().filter(|c| !c.is_whitespace()).take(12).map(narrow).collect();
    if let Some(query) = word.parse().ok().and_then(Query::of_letter) {
        return Typed::Query(query);
    }
    let problem = match word.parse::<Line>() {
        Ok(line) if view.playable.contains(line) => return Typed::Line(line),
        Err(_) => key::TYPED_NOT_A_LINE,
        Ok(line) if !view.position.size().lines().contains(line) => key::TYPED_OFF_BOARD,
        Ok(line) if !view.position.free().contains(line) => key::TYPED_DRAWN,
        Ok(_) => key::TYPED_NOT_NOW,
    };
    Typed::Refused(texts.with(problem, &[("line", word.into())]))
}

/// Full-width letters and digits, as a Japanese input method gives them, become ASCII.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}
