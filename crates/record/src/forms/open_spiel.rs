//! OpenSpiel's actions. Both kinds count dots from the top left.
//!
//! A string, `P1(h,3,1)`, gives the player, the direction, and the row and column of the line's left or upper dot. The
//! numbers run through the lines across, row by row, and then through the lines down.

use dotbox_rules::{Game, Line, Move, Player, Size};

use super::token::is_number;
use crate::recorder::{Point, Recorder, number};
use crate::{MoveFault, ReadError, Record, Refusal, agree};

const GAME_NAME: &str = "dots_and_boxes(";
/// The rows and columns of a game that names none.
const DEFAULT_SIDE: &str = "2";

/// A line by its direction, and the row and column of its left or upper dot.
#[derive(Clone, Copy)]
pub struct FromTopLeft {
    pub across: bool,
    pub row: i32,
    pub column: i32,
}

impl FromTopLeft {
    pub fn of(line: Line, size: Size) -> FromTopLeft {
        let (x, y) = line.point();
        FromTopLeft {
            across: line.is_horizontal(),
            row: (size.height() - y.div_ceil(2)).into(),
            column: (x / 2).into(),
        }
    }

    pub fn point(self, size: Size) -> Point {
        let (x, y) = (2 * self.column, 2 * (i32::from(size.height()) - self.row));
        if self.across { (x + 1, y) } else { (x, y - 1) }
    }

    pub fn direction(self) -> char {
        if self.across { 'h' } else { 'v' }
    }
}

/// Rewrites each `dots_and_boxes(num_rows=2,num_cols=3)` as its size.
pub fn with_sizes(text: &str) -> String {
    let mut parts = text.split(GAME_NAME);
    parts.next().unwrap_or_default().to_owned()
        + &String::from_iter(parts.map(|part| {
            let Some((options, rest)) = part.split_once(')').filter(|(options, _)| !options.contains('\n')) else {
                return format!("{GAME_NAME}{part}");
            };
            let options = options.replace(' ', "");
            let side = |name| options.split(',').find_map(|option| option.strip_prefix(name)).unwrap_or(DEFAULT_SIDE);
            format!(" {}x{} {rest}", side("num_cols="), side("num_rows="))
        }))
}

/// The length of what `text` starts with, if that is meant as an action string, however mistyped.
pub fn string_length(text: &str) -> Option<usize> {
    let [b'p', b'0'..=b'9', b'(', rest @ ..] = text.as_bytes() else { return None };
    let inside = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b", -".contains(byte)).count();
    Some(3 + inside + usize::from(rest.get(inside) == Some(&b')')))
}

pub fn play_string(recorder: &mut Recorder, written: &str) -> Result<(), ReadError> {
    let parts: Vec<&str> = written.split(['(', ',', ')']).map(str::trim).collect();
    match parts[..] {
        [player @ ("p1" | "p2"), direction @ ("h" | "v"), row, column, ""] if is_number(row) && is_number(column) => {
            let line = FromTopLeft { across: direction == "h", row: number(row), column: number(column) };
            recorder.written(written, line.point(recorder.size()), Some(Player::BOTH[usize::from(player == "p2")]))
        }
        _ => Err(recorder.refuse(written, MoveFault::NotAnAction)),
    }
}

/// The words of a row in a list of action numbers.
pub fn list_items(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', ',', ';', '[', ']', '"', '、']).filter(|word| !word.is_empty())
}

pub fn read_numbers(text: &str, mut size: Option<Size>, first_row: usize) -> Result<Record, Refusal> {
    let (mut recorder, mut lists) = (None, 0);
    for (row, number) in text.split('\n').zip(first_row..) {
        // Each list in brackets is a game's whole history.
        let row = row.split('#').next().unwrap_or_default();
        lists +=
            row.split('[').skip(1).filter(|list| list.trim_start().starts_with(|c: char| c.is_ascii_digit())).count();
        if lists > 1 {
            return Err(ReadError::SeveralGames.at(number));
        }
        for word in list_items(row) {
            let played = match word.parse() {
                Ok(_) if recorder.is_some() => Err(ReadError::SeveralGames),
                Ok(written) => agree(Some(written), size).map(|agreed| size = agreed),
                Err(error @ dotbox_rules::SizeError::OutOfRange(_)) => Err(error.into()),
                Err(_) => size
                    .ok_or(ReadError::SizeNeeded)
                    .and_then(|size| play_number(recorder.get_or_insert(Recorder::on(size)), word)),
            };
            played.map_err(|cause| cause.at(number))?;
        }
    }
    let empty = || size.filter(|_| !text.trim().is_empty()).map(Recorder::on);
    Ok(recorder.or_else(empty).ok_or(ReadError::NoGame)?.into_game_record())
}

fn play_number(recorder: &mut Recorder, word: &str) -> Result<(), ReadError> {
    if !is_number(word) {
        return Err(recorder.refuse(word, MoveFault::NotAnAction));
    }
    let (size, action) = (recorder.size(), number(word));
    let (columns, first_down) = (i32::from(size.width()), lines_across(size));
    let line = match action - first_down {
        ..0 => FromTopLeft { across: true, row: action / columns, column: action % columns },
        down => FromTopLeft { across: false, row: down / (columns + 1), column: down % (columns + 1) },
    };
    recorder.written(word, line.point(size), None)
}

fn lines_across(size: Size) -> i32 {
    i32::from(size.width() * (size.height() + 1))
}

pub fn write_strings(game: &Game) -> String {
    write(game, " ", |played, line| {
        let player = if played.player == Player::First { 1 } else { 2 };
        format!("P{player}({},{},{})", line.direction(), line.row, line.column)
    })
}

pub fn write_numbers(game: &Game) -> String {
    let (columns, first_down) = (i32::from(game.size().width()), lines_across(game.size()));
    write(game, ", ", |_, FromTopLeft { across, row, column }| {
        (if across { row * columns + column } else { first_down + row * (columns + 1) + column }).to_string()
    })
}

fn write(game: &Game, separator: &str, action: impl Fn(&Move, FromTopLeft) -> String) -> String {
    let size = game.size();
    let actions: Vec<String> = game.moves().iter().map(|it| action(it, FromTopLeft::of(it.line, size))).collect();
    format!("{GAME_NAME}num_rows={},num_cols={})\n{}", size.height(), size.width(), actions.join(separator))
}
