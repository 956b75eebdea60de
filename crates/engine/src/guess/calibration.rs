//! From the search's beliefs to probabilities that come true.
//!
//! A belief is a mean over play that explores and errs, so it lies too near a half. It also leaves out that the mover
//! needs only one winning line, found or not. Both corrections are fitted to solved positions, and a new network needs
//! a new fit: `dotbox-trainer accuracy` prints it.

use super::Chance;
use super::tree::Belief;
use crate::network::{layout::SUM_ONE, logistic, logit};
use dotbox_rules::Position;

/// What a belief's logit is multiplied by, and what is then added for the mover.
const SLOPE: f32 = 2.7;
const MOVERS_EDGE: f32 = 0.25;
/// Positions can be solved, and so fitted to, until this many more lines are free than boxes are open.
const FITTED_UP_TO: usize = 20;
/// Over this many further lines the corrections fade away.
const FADING_LINES: f32 = 6.0;
/// Only a proof is nearer to certain than this.
const LEAST_DOUBT: f32 = 0.002;

pub(super) struct Calibration {
    slope: f32,
    movers_edge: f32,
}

impl Calibration {
    pub fn new(position: &Position) -> Calibration {
        let beyond = position.free().len().saturating_sub(position.open_squares().len() + FITTED_UP_TO);
        let share = (1.0 - beyond as f32 / FADING_LINES).max(0.0);
        Calibration { slope: 1.0 + share * (SLOPE - 1.0), movers_edge: share * MOVERS_EDGE }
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
        let corrected = self.slope * logit(belief.chance) as f32 + extra * SUM_ONE as f32;
        logistic(corrected as i32).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
    }
}
