//! The chains and loops that touch no junction.

use super::Offer;

/// Independent chains and loops, reduced to the least that has the same value beside any position:
///
/// - Two 1-chains cancel, as do two 2-chains: whoever opens one is answered with the other.
/// - Chains of `a` and `b` boxes, both 4 or more, are worth one of `a + b - 4`; loops of 8 or more, one of `a + b - 8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub(crate) struct Pool {
    /// Bit 0 for a 1-chain and bit 1 for a 2-chain, which makes it their number of boxes too.
    pub short: u8,
    pub threes: u8,
    /// The length of the chain of 4 or more, or 0.
    pub big_chain: u8,
    pub fours: u8,
    pub sixes: u8,
    /// The length of the loop of 8 or more, or 0.
    pub big_loop: u8,
    pub boxes: u8,
}

impl Pool {
    #[inline]
    pub fn add_chain(&mut self, length: u8) {
        match length {
            1 | 2 => {
                self.boxes = self.boxes - self.short + (self.short ^ length);
                self.short ^= length;
            }
            3 => {
                self.threes += 1;
                self.boxes += 3;
            }
            _ => {
                let added = if self.big_chain == 0 { length } else { length - 4 };
                self.big_chain += added;
                self.boxes += added;
            }
        }
    }

    /// Loops on a grid have an even length, 4 or more.
    #[inline]
    pub fn add_loop(&mut self, length: u8) {
        let added = if length >= 8 && self.big_loop > 0 { length - 8 } else { length };
        match length {
            4 => self.fours += 1,
            6 => self.sixes += 1,
            _ => self.big_loop += added,
        }
        self.boxes += added;
    }

    pub fn long_chains(self) -> u8 {
        self.threes + u8::from(self.big_chain > 0)
    }

    pub fn loops(self) -> u8 {
        self.fours + self.sixes + u8::from(self.big_loop > 0)
    }

    /// Opens the smallest group of a kind. A larger one of the same kind is never better.
    #[inline]
    pub fn open(mut self, kind: PoolKind) -> Option<(Offer, Pool)> {
        let take_one = |count: &mut u8, length: u8| {
            *count -= 1;
            length
        };
        let boxes = match kind {
            PoolKind::Short => {
                let smallest = self.short & self.short.wrapping_neg();
                self.short -= smallest;
                smallest
            }
            PoolKind::Chain if self.threes > 0 => take_one(&mut self.threes, 3),
            PoolKind::Chain => std::mem::take(&mut self.big_chain),
            PoolKind::Loop if self.fours > 0 => take_one(&mut self.fours, 4),
            PoolKind::Loop if self.sixes > 0 => take_one(&mut self.sixes, 6),
            PoolKind::Loop => std::mem::take(&mut self.big_loop),
        };
        self.boxes -= boxes;
        (boxes > 0).then_some((Offer { boxes, handout: 2 * kind as u8 }, self))
    }

    /// What the player in control nets by declining every group but the last, when all are long.
    pub fn controlled_value(self) -> i32 {
        let last_group = match (self.big_chain, self.threes, self.loops()) {
            (0, 0, 0) => 0,
            (0, 0, _) => 8,
            (0, _, 1..) => 6,
            _ => 4,
        };
        i32::from(self.boxes) - 4 * i32::from(self.long_chains()) - 8 * i32::from(self.loops()) + last_group
    }

    /// Different for every pool.
    #[inline]
    pub fn bits(self) -> u64 {
        let Pool { short, threes, big_chain, fours, sixes, big_loop, boxes } = self;
        u64::from_le_bytes([short, threes, big_chain, fours, sixes, big_loop, boxes, 0])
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
