//! A graph's hash key and counts. Both are sums over its parts, so a move changes them by a few additions.

use super::{Pool, keys::scatter};
use crate::Bounds;
use std::ops::{Add, Sub};

// The counts share one word:
//
//   63    25 24     23 22   16 15    8 7           0
//   | pool  | tangled | boxes | edges | short edges |
const EDGE: u64 = 1 << 8;
const BOX: u64 = 1 << 16;
const TANGLED: u64 = 1 << 23;
const POOL_SHIFT: u32 = 25;

/// What the search needs to know about a graph, or a part of one, without walking it.
///
/// Each of the `N` keys sees the board through one symmetry. The least of them is the same for mirror images.
#[derive(Clone, Copy)]
pub(crate) struct Summary<const N: usize> {
    pub(super) keys: [u64; N],
    /// The exclusive or of the parts' keys, which says next to nothing about their sum. Used where there is one key.
    pub(super) mixed: u64,
    pub(super) counts: u64,
}

/// What the solver's table knows a graph by. Two graphs agree in one half or the other by separate chances.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(crate) struct Key {
    /// What an entry is checked against.
    pub check: u64,
    /// What chooses the bucket.
    pub spread: u32,
}

impl<const N: usize> Summary<N> {
    pub const EMPTY: Summary<N> = Summary { keys: [0; N], mixed: 0, counts: 0 };
    pub const JUNCTION: Summary<N> = Summary { counts: BOX, ..Summary::EMPTY };
    /// Marks a sum as meaningless. It can be added twice.
    pub const TANGLED: Summary<N> = Summary { counts: TANGLED, ..Summary::EMPTY };

    /// The counts of one edge.
    pub const fn of_edge(length: u8) -> Summary<N> {
        Summary { counts: (length < 3) as u64 + EDGE + length as u64 * BOX, ..Summary::EMPTY }
    }

    #[inline(always)]
    pub const fn of_pool(pool: Pool) -> Summary<N> {
        Summary { counts: pool.0 << POOL_SHIFT, ..Summary::EMPTY }
    }

    #[inline(always)]
    pub fn key(&self) -> Key {
        const POOL_FACTOR: u64 = scatter(1 << 20) | 1;
        self.key_with((self.pool().0 + 1).wrapping_mul(POOL_FACTOR))
    }

    /// A key that leaves the pool out.
    #[inline(always)]
    pub fn key_of_edges(&self) -> Key {
        self.key_with(0)
    }

    #[inline(always)]
    fn key_with(&self, of_pool: u64) -> Key {
        let check = self.keys.into_iter().fold(u64::MAX, u64::min).wrapping_add(of_pool);
        // The greatest of several keys is the same for mirror images too.
        let other = if N == 1 { self.mixed } else { self.keys.into_iter().fold(0, u64::max) };
        Key { check, spread: (check.wrapping_add(other) >> 32) as u32 }
    }

    /// Edges of up to two boxes: those that can be cut without giving the opponent a choice.
    #[inline(always)]
    pub const fn short_edges(&self) -> u8 {
        self.counts as u8
    }

    #[inline(always)]
    pub const fn edges(&self) -> u8 {
        (self.counts / EDGE) as u8
    }

    /// Not counting those that the pool's reductions dropped.
    #[inline(always)]
    pub const fn boxes(&self) -> i32 {
        ((self.counts % TANGLED / BOX) as u8 + self.pool().boxes()) as i32
    }

    #[inline(always)]
    pub const fn pool(&self) -> Pool {
        Pool(self.counts >> POOL_SHIFT).reduced()
    }

    #[inline(always)]
    pub const fn is_tangled(&self) -> bool {
        self.counts & (3 * TANGLED) != 0
    }

    /// Whether every move gives the opponent the choice of taking or declining.
    #[inline(always)]
    pub const fn is_loony(&self) -> bool {
        self.short_edges() == 0 && !self.pool().has_short_chain()
    }

    /// What the number of boxes proves about the value.
    #[inline(always)]
    pub const fn bounds(&self) -> Bounds {
        Bounds::within(self.boxes())
    }

    /// Makes room in the pool's counters for the next move.
    #[inline(always)]
    pub const fn reduce_pool(&mut self) {
        self.counts = self.counts % (1 << POOL_SHIFT) + (self.pool().0 << POOL_SHIFT);
    }
}

#[allow(clippy::suspicious_arithmetic_impl, reason = "an exclusive or both adds a part and takes it away")]
impl<const N: usize> Add for Summary<N> {
    type Output = Summary<N>;

    #[inline(always)]
    fn add(self, other: Summary<N>) -> Summary<N> {
        let keys = std::array::from_fn(|lane| self.keys[lane].wrapping_add(other.keys[lane]));
        Summary { keys, mixed: self.mixed ^ other.mixed, counts: self.counts.wrapping_add(other.counts) }
    }
}

#[allow(clippy::suspicious_arithmetic_impl, reason = "an exclusive or both adds a part and takes it away")]
impl<const N: usize> Sub for Summary<N> {
    type Output = Summary<N>;

    #[inline(always)]
    fn sub(self, other: Summary<N>) -> Summary<N> {
        let keys = std::array::from_fn(|lane| self.keys[lane].wrapping_sub(other.keys[lane]));
        Summary { keys, mixed: self.mixed ^ other.mixed, counts: self.counts.wrapping_sub(other.counts) }
    }
}
