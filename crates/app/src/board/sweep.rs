//! Taking the boxes on offer in one go, up to the one choice that they hold.

use dotbox_rules::{Group, GroupKind, Line, Position, Squares};

/// With fewer lines than this, drawing them is no chore, and is half the fun.
const FEWEST_LINES: usize = 3;

/// Lines that each take a box, in an order in which they can be drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sweep {
    pub lines: Vec<Line>,
    pub taken: Squares,
    /// The boxes that it takes, and those that it stops before.
    pub on_offer: Squares,
}

impl Sweep {
    /// It stops before the last two boxes of a chain, or the last four of a loop, unless they end the game.
    pub fn of(start: &Position) -> Option<Sweep> {
        let (mut position, mut sweep) = (*start, Sweep::default());
        let may_decline = start.boxes_on_offer() < start.open_squares().len();
        while let Some(line) = next_line(&position, may_decline) {
            sweep.taken |= position.play(line).ok()?;
            sweep.lines.push(line);
        }
        sweep.on_offer = opened(&position).fold(sweep.taken, |squares, group| squares | group.squares);
        Some(sweep).filter(|sweep| sweep.lines.len() >= FEWEST_LINES)
    }
}

fn opened(position: &Position) -> impl Iterator<Item = Group> {
    position.captures().iter().filter_map(|line| Group::through(position, line))
}

/// How many boxes of an opened group are given back to keep control.
fn tail(group: &Group) -> usize {
    if group.kind == GroupKind::OpenLoop { 4 } else { 2 }
}

fn next_line(position: &Position, may_decline: bool) -> Option<Line> {
    let declinable = opened(position).filter(|group| may_decline && group.squares.len() >= tail(group));
    let Some(last) = declinable.min_by_key(tail) else { return position.captures().first() };
    let of_the_last = position.captures().first().filter(|_| last.squares.len() > tail(&last));
    (position.captures() - last.lines).first().or(of_the_last)
}
