//! The network's belief about a graph's value.

use super::layout::{SUM_ONE, WIDTH};
use crate::Bounds;
use crate::graph::Offer;

/// For each value that a graph can have, the chance that it has that much or more.
#[derive(Clone, Copy)]
pub struct Odds {
    pub chances: [f32; WIDTH],
    pub boxes: i32,
}

/// The threshold for a value of 0 or 1.
const MIDDLE: i32 = WIDTH as i32 / 2;

impl Odds {
    /// Which threshold asks whether the value is at least `target`. Values go in steps of two, and those beyond
    /// the first or the last threshold share it.
    #[inline]
    pub fn threshold(boxes: i32, target: i32) -> usize {
        let possible = target + ((target ^ boxes) & 1);
        ((possible >> 1) + MIDDLE).clamp(0, WIDTH as i32 - 1) as usize
    }

    /// The odds that `chance` gives for each target, where counting the boxes does not answer.
    pub fn from_fn(boxes: i32, chance: impl Fn(i32) -> f32) -> Odds {
        let chances = std::array::from_fn(|threshold| {
            let target = 2 * (threshold as i32 - MIDDLE) + (boxes & 1);
            Bounds::within(boxes).reaches(target).map_or_else(|| chance(target), f32::from)
        });
        Odds { chances, boxes }
    }

    pub(super) fn from_logits(boxes: i32, logits: &[i32; WIDTH]) -> Odds {
        Odds::from_fn(boxes, |target| logistic(logits[Odds::threshold(boxes, target)]))
    }

    #[inline]
    pub fn at_least(&self, target: i32) -> f32 {
        Bounds::within(self.boxes).reaches(target).map_or(self.chances[Odds::threshold(self.boxes, target)], f32::from)
    }

    /// The chance that a move is worth `target`, if it makes `offer` and leaves a rest with these odds.
    #[inline]
    pub fn of_move(&self, offer: Offer, target: i32) -> f32 {
        let boxes = i32::from(offer.boxes);
        let (least, most) = (target + boxes - 2 * i32::from(offer.handout), -target - boxes);
        match offer.handout {
            0 => 1.0 - self.at_least(most + 1),
            _ if least > most => 0.0,
            _ => (self.at_least(least) - self.at_least(most + 1)).max(0.0),
        }
    }
}

const STEPS_IN_ONE: i32 = 32;
const STEP: u32 = (SUM_ONE / STEPS_IN_ONE) as u32;
const STEPS: usize = 16 * STEPS_IN_ONE as usize;

/// Falling powers of e. A platform's `exp` may round differently from another's, and multiplication may not.
static DECAY: [f32; STEPS] = {
    const ONE_STEP: f64 = 0.969_233_234_476_344_1;
    let (mut powers, mut power, mut step) = ([0.0; STEPS], 1.0, 0);
    while step < STEPS {
        powers[step] = power as f32;
        power *= ONE_STEP;
        step += 1;
    }
    powers
};

/// e to the power of minus the size of `logit`.
pub(crate) fn decay(logit: i32) -> f32 {
    DECAY[(((logit.unsigned_abs() + STEP / 2) / STEP) as usize).min(STEPS - 1)]
}

/// The chance that a logit stands for.
pub(crate) fn logistic(logit: i32) -> f32 {
    let small = decay(logit);
    (if logit >= 0 { 1.0 } else { small }) / (1.0 + small)
}

/// The inverse of [`logistic`].
pub(crate) fn logit(chance: f32) -> i32 {
    let odds = chance.min(1.0 - chance) / chance.max(1.0 - chance);
    let size = DECAY.partition_point(|&power| power > odds) as i32 * STEP as i32;
    if chance < 0.5 { -size } else { size }
}
