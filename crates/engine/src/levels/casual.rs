//! Easy and Normal, which do not look ahead.

use crate::Random;
use dotbox_rules::{Line, Lines, Position};

const OVERLOOKS_A_BOX_PERCENT: u32 = 10;
const DRAWS_A_THIRD_SIDE_PERCENT: u32 = 10;

pub(crate) fn easy(position: &Position, random: &mut Random) -> Option<Line> {
    let (captures, safe) = (position.captures(), position.safe_lines());
    let third_sides = position.free() - captures - safe;
    let preferences = [
        if random.chance(OVERLOOKS_A_BOX_PERCENT) { Lines::EMPTY } else { captures },
        if random.chance(DRAWS_A_THIRD_SIDE_PERCENT) { third_sides } else { safe },
        safe,
        third_sides,
        captures,
    ];
    random.pick(preferences.into_iter().find(|lines| !lines.is_empty())?)
}

pub(crate) fn normal(position: &Position, random: &mut Random) -> Option<Line> {
    random.pick(normal_choices(position))
}

/// The lines that Normal picks among: captures, else safe lines, else those that give the fewest boxes.
pub fn normal_choices(position: &Position) -> Lines {
    [position.captures(), position.safe_lines()].into_iter().find(|lines| !lines.is_empty()).unwrap_or_else(|| {
        let given: Vec<(Line, usize)> =
            position.successors().map(|(line, next)| (line, next.boxes_on_offer())).collect();
        let fewest = given.iter().map(|&(_, boxes)| boxes).min();
        given.into_iter().filter(|&(_, boxes)| Some(boxes) == fewest).map(|(line, _)| line).collect()
    })
}
