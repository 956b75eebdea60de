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
    lean: f32,
}

impl Calibration {
    pub fn new(position: &Position) -> Calibration {
        let spare_lines = position.free().len().saturating_sub(position.open_squares().len());
        let share = (1.0 - spare_lines.saturating_sub(FITTED_UP_TO) as f32 / FADING_LINES).max(0.0);
        let (rest, side) = (&Rest::of(position).1, if spare_lines.is_multiple_of(2) { 1.0 } else { -1.0 });
        Calibration {
            slope: 1.0 + share * (SLOPE.at(rest) - 1.0),
            movers_edge: share * MOVERS_EDGE.at(rest).max(0.0),
            lean: share * side * LEAN.at(rest),
        }
    }

    /// From the beliefs that a line wins, and that it at least draws.
    pub fn of_line(&self, beliefs: [Belief; 2]) -> Chance {
        Chance::new(beliefs.map(|belief| if belief.is_proven { belief.chance } else { self.corrected(belief, 0.0) }))
    }

    /// From those about the best line. That it fails proves nothing about the position.
    pub fn of_position(&self, beliefs: [Belief; 2]) -> Chance {
        let probability = |belief: Belief| match belief.answer() {
            Some(true) => 1.0,
            _ => self.corrected(belief, self.movers_edge),
        };
        Chance::new(beliefs.map(probability))
    }

    fn corrected(&self, belief: Belief, extra: f32) -> f32 {
        let corrected = self.slope * logit(belief.chance) as f32 + (self.lean + extra) * SUM_ONE as f32;
        logistic(corrected as i32).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
    }
}
