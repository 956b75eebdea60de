//! The summaries of single edges: what a graph's key and counts are sums of.

use super::{GROUND, Places, Pool, Summary};
use dotbox_rules::{Size, Symmetry};

/// The SplitMix64 finaliser: a bijection that scatters its input.
pub(crate) const fn scatter(seed: u64) -> u64 {
    let mut x = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// A way to tell graphs apart, with `N` keys for each.
pub(crate) trait Keys<const N: usize> {
    /// A chain between two vertices, as an edge or, if `in_pool`, as a group of the pool.
    fn part(&self, u: usize, v: usize, length: u8, in_pool: bool) -> Summary<N>;

    /// An edge with at least one end at a junction.
    #[inline(always)]
    fn edge(&self, u: usize, v: usize, length: u8) -> Summary<N> {
        self.part(u, v, length, false)
    }

    /// An edge, or a chain of the pool if both ends are the ground.
    #[inline(always)]
    fn chain(&self, u: usize, v: usize, length: u8) -> Summary<N> {
        self.part(u, v, length, u & v == GROUND)
    }
}

/// Keys for the game itself. An edge's key is a random number for its two ends times one for its length.
pub(crate) struct ScoreKeys<const N: usize> {
    /// Zero from the ground to the ground: such a chain is the pool's.
    ends: Box<[[[u64; N]; 64]; 64]>,
    factors: [u64; 256],
    /// By length: the counts of an edge, and those of a chain in the pool.
    counts: [[u64; 2]; 256],
}

fn identity() -> [usize; 64] {
    std::array::from_fn(|vertex| vertex)
}

impl ScoreKeys<1> {
    pub fn new() -> ScoreKeys<1> {
        ScoreKeys::through([identity()])
    }
}

impl ScoreKeys<8> {
    /// A lane for each symmetry of a board whose places are [fixed](Places::are_fixed_on).
    pub fn mirrored(size: Size) -> ScoreKeys<8> {
        let (places, mut images) = (Places::new(size), [identity(); 8]);
        // A board with four symmetries has each twice, so that a mirror image has the same lanes in another order.
        for (image, symmetry) in images.iter_mut().zip(Symmetry::all(size).chain(Symmetry::all(size))) {
            for square in size.squares() {
                image[places.vertex(square)] = places.vertex(symmetry.square(square));
            }
        }
        ScoreKeys::through(images)
    }
}

impl<const N: usize> ScoreKeys<N> {
    /// Each lane sees every vertex as its image.
    fn through(images: [[usize; 64]; N]) -> ScoreKeys<N> {
        let pair = |a: usize, b: usize| if a & b == GROUND { 0 } else { scatter((a.min(b) << 8 | a.max(b)) as u64) };
        let rows: Box<[_]> =
            (0..64).map(|u| std::array::from_fn(|v| images.each_ref().map(|image| pair(image[u], image[v])))).collect();
        let counts = |length: u8| [Summary::<N>::of_edge(length), Summary::of_pool(Pool::one_chain(length))];
        ScoreKeys {
            ends: rows.try_into().unwrap_or_else(|_| unreachable!("there are 64 rows")),
            factors: std::array::from_fn(|length| scatter(1 << 16 | length as u64) | 1),
            counts: std::array::from_fn(|length| counts(length as u8).map(|summary| summary.counts)),
        }
    }
}

impl<const N: usize> Keys<N> for ScoreKeys<N> {
    #[inline(always)]
    fn part(&self, u: usize, v: usize, length: u8, in_pool: bool) -> Summary<N> {
        let length = usize::from(length);
        let keys = self.ends[u % 64][v % 64].map(|ends| ends.wrapping_mul(self.factors[length]));
        Summary { keys, mixed: if N == 1 { keys[0] } else { 0 }, counts: self.counts[length][usize::from(in_pool)] }
    }
}

/// Keys for Nimstring, where a long edge only matters as a stub at each end, and every short chain is one move.
pub(crate) struct NimstringKeys {
    short: ScoreKeys<1>,
    stubs: [u64; 64],
}

impl NimstringKeys {
    pub fn new() -> NimstringKeys {
        let mut short = ScoreKeys::new();
        // Other numbers than the game's, as both share a table.
        short.factors = std::array::from_fn(|length| if length < 3 { scatter(2 << 16 | length as u64) | 1 } else { 0 });
        let counts = [Summary::<1>::of_edge(0).counts, Summary::<1>::of_pool(Pool::one_chain(1)).counts];
        short.counts = std::array::from_fn(|length| if length < 3 { counts } else { [0; 2] });
        let stubs = std::array::from_fn(|vertex| if vertex == GROUND { 0 } else { scatter(3 << 16 | vertex as u64) });
        NimstringKeys { short, stubs }
    }
}

impl Keys<1> for NimstringKeys {
    #[inline(always)]
    fn part(&self, u: usize, v: usize, length: u8, in_pool: bool) -> Summary<1> {
        let stubs = self.stubs[u % 64].wrapping_add(self.stubs[v % 64]) * u64::from(length >= 3);
        self.short.part(u, v, length, in_pool) + Summary { keys: [stubs], ..Summary::EMPTY }
    }
}
