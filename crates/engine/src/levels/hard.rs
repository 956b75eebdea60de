//! Hard's endgame: a best line, and among equals the one that is hardest to answer.

use super::{casual::normal_choices, counting};
use crate::solver::sensible_lines;
use crate::{Budget, Random, Solver};
use dotbox_rules::{Line, Position};

const READS_BELOW_SAFE_LINES: usize = 12;

pub(super) fn reads_to_the_end(position: &Position) -> bool {
    position.safe_lines().len() < READS_BELOW_SAFE_LINES
}

pub(super) fn choose(
    position: &Position,
    solver: &mut Solver,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Line> {
    let value = solver.solve(position, budget);
    let proven = solver.line_reaching(position, value.low(), budget);
    match (value.exact(), proven) {
        (Some(_), Some(line)) if !position.captures().is_empty() => Some(line),
        (Some(value), Some(line)) => Some(hardest_to_answer(position, value, solver, random, budget).unwrap_or(line)),
        (None, Some(line)) if position.lead() + value.low() > 0 => Some(line),
        _ => best_unproven(position, solver),
    }
}

/// The best line by counting, among those not yet proven to lose.
pub(super) fn best_unproven(position: &Position, solver: &mut Solver) -> Option<Line> {
    let lines = sensible_lines(position);
    let mut may_hold = lines.clone();
    may_hold
        .retain(|&line| solver.line_reaches(position, line, -position.lead(), &mut Budget::nodes(0)) != Some(false));
    counting::best_of(position, if may_hold.is_empty() { &lines } else { &may_hold })
}

/// Of the lines worth `value`, the one whose natural replies go wrong most often, as far as the budget reaches.
fn hardest_to_answer(
    position: &Position,
    value: i32,
    solver: &mut Solver,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Line> {
    let mut lines: Vec<(Line, Position)> = position.successors().collect();
    random.shuffle(&mut lines);
    lines.sort_by_key(|(_, next)| next.boxes_on_offer());
    let mut hardest: Option<(Line, (u32, u32))> = None;
    for (line, next) in lines {
        if solver.line_reaches(position, line, value, budget) != Some(true) {
            continue;
        }
        let margin = -(position.lead() + value);
        // A slip that changes the result counts before one that only costs boxes.
        let keeping_result = if margin >= 0 { share_keeping(&next, margin.min(1), solver, budget) } else { Some(0) };
        let Some(ease) = keeping_result.zip(share_keeping(&next, margin, solver, budget)) else { break };
        if hardest.is_none_or(|(_, least)| ease < least) {
            hardest = Some((line, ease));
        }
    }
    hardest.map(|(line, _)| line)
}

/// How many in a thousand natural replies still end the game `margin` ahead. Natural is how Normal plays: taking
/// everything, then a safe line or the smallest gift.
pub(super) fn share_keeping(position: &Position, margin: i32, solver: &mut Solver, budget: &mut Budget) -> Option<u32> {
    let mut position = *position;
    while let Some(line) = position.captures().first() {
        position.play(line).ok()?;
    }
    let replies = normal_choices(&position);
    if replies.is_empty() {
        return Some(if position.lead() >= margin { 1000 } else { 0 });
    }
    let mut keeping = 0;
    for reply in replies {
        keeping += u32::from(solver.line_reaches(&position, reply, margin - position.lead(), budget)?);
    }
    Some(1000 * keeping / replies.len() as u32)
}
