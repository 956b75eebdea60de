//! The chains and loops that touch no junction.

use super::Offer;

/// Independent chains and loops, reduced to the least that has the same value beside any position:
///
/// - Two 1-chains cancel, as do two 2-chains: whoever opens one is answered with the other.
/// - Chains of `a` and `b` boxes, both 4 or more, are worth one of `a + b - 4`; loops of 8 or more, one of `a + b - 8`.
///
/// It is a row of counters in one word, so that groups are added by adding words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pool(pub u64);

/// A counter's lowest bit, and its width.
#[derive(Clone, Copy)]
struct Counter(u32, u32);

// The two-bit counters hold 0 or 1 when reduced. The second bit is room for the two groups that one move can add.
const ONES: Counter = Counter(0, 2);
const TWOS: Counter = Counter(2, 2);
const BIG_CHAINS: Counter = Counter(4, 2);
const BIG_LOOPS: Counter = Counter(6, 2);
// The largest board holds 20 chains, 25 loops of four, 16 of six, and 100 boxes.
const THREES: Counter = Counter(8, 5);
const FOUR_LOOPS: Counter = Counter(13, 5);
const SIX_LOOPS: Counter = Counter(18, 5);
const BOXES_PAST_FOUR: Counter = Counter(23, 7);
const BOXES_PAST_EIGHT: Counter = Counter(30, 7);

impl Counter {
    const fn of(self, count: u64) -> u64 {
        count << self.0
    }
}

/// The kinds of group in a pool, numbered by half of what it costs to decline one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PoolKind {
    Short,
    Chain,
    Loop,
}

impl PoolKind {
    pub const ALL: [PoolKind; 3] = [PoolKind::Short, PoolKind::Chain, PoolKind::Loop];
}

impl Pool {
    pub const fn one_chain(length: u8) -> Pool {
        Pool(match length {
            0 => 0,
            1 => ONES.of(1),
            2 => TWOS.of(1),
            3 => THREES.of(1),
            _ => BIG_CHAINS.of(1) + BOXES_PAST_FOUR.of(length as u64 - 4),
        })
    }

    /// Loops on a grid have an even length, 4 or more.
    pub const fn one_loop(length: u8) -> Pool {
        Pool(match length {
            ..=4 => FOUR_LOOPS.of(1),
            5..8 => SIX_LOOPS.of(1),
            _ => BIG_LOOPS.of(1) + BOXES_PAST_EIGHT.of(length as u64 - 8),
        })
    }

    /// Cancels and merges, after at most two groups were added.
    #[inline(always)]
    pub const fn reduced(self) -> Pool {
        const BIG: u64 = BIG_CHAINS.of(1) | BIG_LOOPS.of(1);
        const SECOND_BITS: u64 = ONES.of(2) | TWOS.of(2) | BIG << 1;
        Pool((self.0 | self.0 >> 1 & BIG) & !SECOND_BITS)
    }

    #[inline(always)]
    const fn count(self, counter: Counter) -> u8 {
        (self.0 >> counter.0 & ((1 << counter.1) - 1)) as u8
    }

    #[inline(always)]
    pub const fn has_short_chain(self) -> bool {
        self.0 & (ONES.of(1) | TWOS.of(1)) != 0
    }

    #[inline(always)]
    pub const fn short_chains(self) -> u8 {
        self.count(ONES) + self.count(TWOS)
    }

    pub const fn long_chains(self) -> u8 {
        self.count(THREES) + self.count(BIG_CHAINS)
    }

    pub const fn loops(self) -> u8 {
        self.count(FOUR_LOOPS) + self.count(SIX_LOOPS) + self.count(BIG_LOOPS)
    }

    #[inline(always)]
    pub const fn boxes(self) -> u8 {
        let chains = self.count(ONES) + 2 * self.count(TWOS) + 3 * self.count(THREES) + self.big_chain();
        chains + 4 * self.count(FOUR_LOOPS) + 6 * self.count(SIX_LOOPS) + self.big_loop()
    }

    /// The 1-chains, 2-chains, 3-chains, boxes in the big chain, 4-loops, 6-loops and boxes in the big loop.
    pub fn counts(self) -> [u8; 7] {
        let [ones, twos, threes, fours, sixes] = [ONES, TWOS, THREES, FOUR_LOOPS, SIX_LOOPS].map(|of| self.count(of));
        [ones, twos, threes, self.big_chain(), fours, sixes, self.big_loop()]
    }

    #[inline(always)]
    const fn big_chain(self) -> u8 {
        4 * self.count(BIG_CHAINS) + self.count(BOXES_PAST_FOUR)
    }

    #[inline(always)]
    const fn big_loop(self) -> u8 {
        8 * self.count(BIG_LOOPS) + self.count(BOXES_PAST_EIGHT)
    }

    /// The offer made by opening the smallest group of a kind, and that group. A larger one is never better to open.
    #[inline(always)]
    pub fn smallest(self, kind: PoolKind) -> Option<(Offer, Pool)> {
        let boxes = match kind {
            PoolKind::Short if self.count(ONES) > 0 => 1,
            PoolKind::Short => 2 * self.count(TWOS),
            PoolKind::Chain if self.count(THREES) > 0 => 3,
            PoolKind::Chain => self.big_chain(),
            PoolKind::Loop if self.count(FOUR_LOOPS) > 0 => 4,
            PoolKind::Loop if self.count(SIX_LOOPS) > 0 => 6,
            PoolKind::Loop => self.big_loop(),
        };
        let group = if kind == PoolKind::Loop { Pool::one_loop } else { Pool::one_chain };
        (boxes > 0).then(|| (Offer { boxes, handout: 2 * kind as u8 }, group(boxes)))
    }

    /// What the player in control nets by declining every group but the last, when all are long.
    pub fn controlled_value(self) -> i32 {
        let last_group = match (self.count(BIG_CHAINS), self.count(THREES), self.loops()) {
            (0, 0, 0) => 0,
            (0, 0, _) => 8,
            (0, _, 1..) => 6,
            _ => 4,
        };
        i32::from(self.boxes()) - 4 * i32::from(self.long_chains()) - 8 * i32::from(self.loops()) + last_group
    }
}
