//! Random real numbers.

use dotbox_engine::Random;

/// Between 0 and 1, and neither.
pub fn uniform(random: &mut Random) -> f32 {
    (random.below(1 << 23) as f32 + 0.5) / (1 << 23) as f32
}

pub fn normal(random: &mut Random) -> f32 {
    (-2.0 * uniform(random).ln()).sqrt() * (std::f32::consts::TAU * uniform(random)).cos()
}

/// Adding this to logits and taking the largest picks one by their softmax.
pub fn gumbel(random: &mut Random) -> f32 {
    -(-uniform(random).ln()).ln()
}
