//! Lines written as the two dots that they join, as in `b5-c5`. Dots are counted from `a1` at the bottom left.

use dotbox_rules::{Game, Line};

use super::token::name_length;
use crate::recorder::{Point, Recorder, point_named};
use crate::{MoveFault, ReadError};

/// The length of the pair that `text` starts with, and its line.
///
/// Of two neighbours on our own lattice only one is a line, so a pair is never two of our names with a dash between.
pub fn pair(text: &str) -> Option<(usize, Point)> {
    let (from, rest) = text.split_at(name_length(text)?);
    let rest = rest.trim_start_matches(' ').strip_prefix('-')?.trim_start_matches(' ');
    let (to, rest) = rest.split_at(name_length(rest)?);
    let (from, to) = (point_named(from)?, point_named(to)?);
    let neighbours = from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1;
    neighbours.then_some((text.len() - rest.len(), (from.0 + to.0, from.1 + to.1)))
}

pub fn play(recorder: &mut Recorder, written: &str) -> Result<(), ReadError> {
    let (_, point) = pair(written).ok_or_else(|| recorder.refuse(written, MoveFault::NotAPair))?;
    recorder.written(written, point, None)
}

/// A line's left or lower dot, and its other one.
pub fn dots(line: Line) -> [String; 2] {
    let (x, y) = line.point();
    [(x / 2, y / 2), (x.div_ceil(2), y.div_ceil(2))].map(|(x, y)| format!("{}{}", char::from(b'a' + x), y + 1))
}

/// The size, then a numbered row for each turn.
pub fn write(game: &Game) -> String {
    game.turns().zip(1..).fold(game.size().to_string(), |text, (turn, number)| {
        let pairs: Vec<String> = turn.iter().map(|played| dots(played.line).join("-")).collect();
        format!("{text}\n{number}. {}", pairs.join(", "))
    })
}
