//! Hash keys for graphs.

use super::GROUND;
use dotbox_rules::{Size, Symmetry};

/// The SplitMix64 finaliser: a bijection that scatters its input.
#[inline]
pub(crate) const fn scatter(seed: u64) -> u64 {
    let mut x = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// The key of a graph is the sum over its edges of a random number for the two ends times one for the length.
///
/// Each of the `N` lanes sees the board through one symmetry. The least of them is the same for mirror images.
pub(crate) struct Keys<const N: usize> {
    ends: Box<[[[u64; N]; 64]; 64]>,
    lengths: [u64; 64],
}

impl<const N: usize> Keys<N> {
    /// The first lane does not depend on `size`.
    pub fn new(size: Size) -> Keys<N> {
        let mut images = [std::array::from_fn::<u64, 64, _>(|vertex| vertex as u64); N];
        for (image, symmetry) in images.iter_mut().zip(Symmetry::all(size)) {
            for square in size.squares() {
                image[square.index()] = symmetry.square(square).index() as u64;
            }
            debug_assert_eq!(image[GROUND], GROUND as u64);
        }
        let pair = |a: u64, b: u64| scatter(a.min(b) << 8 | a.max(b));
        let rows: Box<[_]> =
            (0..64).map(|u| std::array::from_fn(|v| images.each_ref().map(|image| pair(image[u], image[v])))).collect();
        let ends = rows.try_into().unwrap_or_else(|_| unreachable!("there are 64 rows"));
        Keys { ends, lengths: std::array::from_fn(|length| scatter(1 << 16 | length as u64) | 1) }
    }

    #[inline(always)]
    pub(super) fn edge(&self, u: usize, v: usize, length: u8) -> [u64; N] {
        let factor = self.lengths[usize::from(length) % 64];
        self.ends[u % 64][v % 64].map(|ends| ends.wrapping_mul(factor))
    }
}
