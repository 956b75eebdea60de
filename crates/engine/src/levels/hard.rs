//! Hard's endgame: a best line, and among equals the one that is hardest to answer.

use super::{counting, traps};
use crate::graph::Offer;
use crate::solver::sensible_lines;
use crate::{Budget, Random, Solver};
use dotbox_rules::{Line, Position};

const READS_BELOW_SAFE_LINES: usize = 12;

pub(crate) fn reads_to_the_end(position: &Position) -> bool {
    position.safe_lines().len() < READS_BELOW_SAFE_LINES
}

/// A capture that gives up no choice: the same boxes can be handed back after it as before.
pub(super) fn free_capture(position: &Position) -> Option<Line> {
    let handout = |position: &Position| Offer::in_position(position).0.handout;
    position.captures().iter().find(|&line| position.after(line).is_ok_and(|next| handout(&next) == handout(position)))
}

pub(crate) fn choose(
    position: &Position,
    solver: &mut Solver,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Line> {
    if let Some(line) = free_capture(position) {
        return Some(line);
    }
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
fn best_unproven(position: &Position, solver: &mut Solver) -> Option<Line> {
    let lines = sensible_lines(position);
    let mut may_hold = lines.clone();
    may_hold
        .retain(|&line| solver.line_reaches(position, line, -position.lead(), &mut Budget::nodes(0)) != Some(false));
    counting::best_of(position, if may_hold.is_empty() { &lines } else { &may_hold })
}

/// Of the lines worth `value`, the one whose natural replies go wrong most often, as far as the budget reaches.
pub(super) fn hardest_to_answer(
    position: &Position,
    value: i32,
    solver: &mut Solver,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Line> {
    let mut lines: Vec<Line> = position.free().iter().collect();
    random.shuffle(&mut lines);
    let their_margin = -(position.lead() + value);
    let mut hardest: Option<(Line, [usize; 3])> = None;
    for line in lines {
        if solver.line_reaches(position, line, value, budget) != Some(true) {
            continue;
        }
        let next = position.after(line).ok()?;
        let mut share_keeping = |margin: i32| {
            traps::share_of_good_replies(&next, usize::MAX, budget, |position, reply, budget| {
                solver.line_reaches(position, reply, margin - position.lead(), budget)
            })
        };
        // A slip that changes the result counts before one that only costs boxes.
        let keeping_result = if their_margin >= 0 { share_keeping(their_margin.min(1)) } else { Some(0) };
        let Some((result, boxes)) = keeping_result.zip(share_keeping(their_margin)) else { break };
        let ease = [result, boxes, next.boxes_on_offer()];
        if hardest.is_none_or(|(_, least)| ease < least) {
            hardest = Some((line, ease));
        }
    }
    hardest.map(|(line, _)| line)
}
