//! A brute force that knows only the rules, to check everything else against.

use dotbox_rules::{Line, Position};

/// Time and memory double with each free line.
pub const MOST_FREE_LINES: usize = 24;

/// The value of each free line for the mover, or `None` if more than [`MOST_FREE_LINES`] are free.
pub fn line_values(position: &Position) -> Option<Vec<(Line, i32)>> {
    let lines: Vec<Line> = position.free().iter().collect();
    if lines.len() > MOST_FREE_LINES {
        return None;
    }
    // A subset of the free lines is a number, with bit i for `lines[i]`.
    let boxes: Vec<usize> = position
        .open_squares()
        .iter()
        .map(|square| (0..lines.len()).filter(|&i| square.sides().contains(lines[i])).map(|i| 1 << i).sum())
        .collect();
    let boxes_at: Vec<Vec<usize>> =
        (0..lines.len()).map(|i| boxes.iter().copied().filter(|sides| sides >> i & 1 == 1).collect()).collect();
    let drawing = |values: &[i8], free: usize, i: usize| {
        let left = free & !(1 << i);
        match boxes_at[i].iter().filter(|&&sides| sides & left == 0).count() {
            0 => -values[left],
            closed => values[left] + closed as i8,
        }
    };
    let mut values = vec![0];
    for free in 1..1_usize << lines.len() {
        let best = (0..lines.len()).filter(|i| free >> i & 1 == 1).map(|i| drawing(&values, free, i)).max();
        values.extend(best);
    }
    Some(lines.iter().enumerate().map(|(i, &line)| (line, drawing(&values, values.len() - 1, i).into())).collect())
}

/// The value of the position, or `None` if more than [`MOST_FREE_LINES`] are free.
pub fn value(position: &Position) -> Option<i32> {
    Some(line_values(position)?.into_iter().map(|(_, value)| value).max().unwrap_or(0))
}
