//! From the search's beliefs to probabilities that come true.
//!
//! A belief is a mean over play that explores and errs, so it lies too near a half. It also leaves out that the mover
//! needs only one winning line, found or not. Both faults grow with the play that is left. The corrections are fitted to
//! solved positions, and a new network needs a new fit: `dotbox-trainer accuracy` prints it.

use super::Chance;
use super::tree::Belief;
use crate::graph::Rest;
use crate::network::{layout::SUM_ONE, logistic, logit};
use dotbox_rules::Position;

/// What a belief's logit is multiplied by, and what is then added for the mover.
const SLOPE: Fit = Fit { base: 0.85, for_a_short_edge: 0.082, for_a_box: -0.028 };
const MOVERS_EDGE: Fit = Fit { base: -1.37, for_a_short_edge: 0.038, for_a_box: 0.012 };
/// The network leans to one side of the long chain rule. This is added for one side, and taken off for the other.
const LEAN: Fit = Fit { base: -0.68, for_a_short_edge: 0.0, for_a_box: 0.017 };
/// Where a draw is possible, play that errs finds too few. The logits of a win and of at least a draw are scaled,
/// and then moved apart.
const SCALE_WITH_DRAWS: f32 = 0.9;
const SHIFTS_WITH_DRAWS: [f32; 2] = [-0.4, 0.65];
/// Positions can be solved, and so fitted to, until this many more lines are free than boxes are open.
const FITTED_UP_TO: usize = 20;
/// Over this many further lines the corrections fade away.
const FADING_LINES: f32 = 6.0;
/// Only a proof is nearer to certain than this.
const LEAST_DOUBT: f32 = 0.002;

/// A number that depends on the size of the graph.
struct Fit {
    base: f32,
    for_a_short_edge: f32,
    for_a_box: f32,
}

impl Fit {
    /// A graph unlike those that were fitted to counts as the nearest of them.
    fn at(&self, rest: &Rest) -> f32 {
        let (short_edges, boxes) = (rest.short_edges().clamp(20, 36), rest.boxes().clamp(25, 49));
        self.base + self.for_a_short_edge * f32::from(short_edges) + self.for_a_box * boxes as f32
    }
}

pub(super) struct Calibration {
    slope: f32,
    movers_edge: f32,
    /// For a win, and for at least a draw.
    shifts: [f32; 2],
}

impl Calibration {
    pub fn new(position: &Position) -> Option<Calibration> {
        let open_boxes = position.open_squares().len();
        let spare_lines = position.free().len().saturating_sub(open_boxes);
        let share = (1.0 - spare_lines.saturating_sub(FITTED_UP_TO) as f32 / FADING_LINES).max(0.0);
        let (rest, side) = (&Rest::of(position)?.1, if spare_lines.is_multiple_of(2) { 1.0 } else { -1.0 });
        let can_draw = (position.lead() + open_boxes as i32) % 2 == 0;
        let (scale, shifts) = if can_draw { (SCALE_WITH_DRAWS, SHIFTS_WITH_DRAWS) } else { (1.0, [0.0; 2]) };
        Some(Calibration {
            slope: 1.0 + share * (scale * SLOPE.at(rest) - 1.0),
            movers_edge: share * scale * MOVERS_EDGE.at(rest).max(0.0),
            shifts: shifts.map(|shift| share * (scale * side * LEAN.at(rest) + shift)),
        })
    }

    /// From the beliefs that a line wins, and that it at least draws.
    pub fn of_line(&self, beliefs: [Belief; 2]) -> Chance {
        let probability = |aim: usize| match beliefs[aim] {
            Belief { is_proven: true, chance } => chance,
            belief => self.corrected(belief, self.shifts[aim]),
        };
        Chance::new([0, 1].map(probability))
    }

    /// From those about the best line. That it fails proves nothing about the position.
    pub fn of_position(&self, beliefs: [Belief; 2]) -> Chance {
        let probability = |aim: usize| match beliefs[aim].answer() {
            Some(true) => 1.0,
            _ => self.corrected(beliefs[aim], self.shifts[aim] + self.movers_edge),
        };
        Chance::new([0, 1].map(probability))
    }

    fn corrected(&self, belief: Belief, shift: f32) -> f32 {
        let corrected = self.slope * logit(belief.chance) as f32 + shift * SUM_ONE as f32;
        logistic(corrected as i32).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::sample_game;

    #[test]
    fn room_is_left_for_a_draw_just_where_one_is_possible() {
        let beliefs = [Belief { chance: 0.5, is_proven: false }; 2];
        for (size, free, can_draw) in [("4x6", 40, true), ("6x6", 52, true), ("5x5", 42, false), ("7x7", 66, false)] {
            for seed in 0..5 {
                let calibration = Calibration::new(sample_game(size.parse().unwrap(), free, seed).position()).unwrap();
                for chance in [calibration.of_line(beliefs), calibration.of_position(beliefs)] {
                    assert!(if can_draw { chance.draw() > 0.15 } else { chance.draw() == 0.0 }, "{size}: {chance:?}");
                }
            }
        }
    }
}
