//! Seeded randomness that is the same on every target.

use dotbox_rules::{Line, Lines};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// A seeded random generator. It never samples a `usize`, so native and wasm builds agree.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(Pcg32::seed_from_u64(seed))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `limit - 1`, or 0 if `limit` is 0.
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// True `percent` times in 100.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `lines`, or `None` if there are none.
    pub fn pick(&mut self, lines: Lines) -> Option<Line> {
        lines.iter().nth(self.below(lines.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
