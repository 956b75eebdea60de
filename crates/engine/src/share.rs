//! How several Masters that have no memory in common, as in a browser, divide one choice between them.

use dotbox_rules::Line;
use std::cmp::Ordering;

/// The part of a position's lines that one of several searches looks at. Together the shares hold every line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Share {
    number: u8,
    count: u8,
}

impl Share {
    pub const WHOLE: Share = Share { number: 0, count: 1 };

    /// The shares of `count` searches.
    pub fn all(count: u8) -> impl Iterator<Item = Share> {
        (0..count).map(move |number| Share { number, count })
    }

    /// Whether the choice at this place is dealt to it. They go round and back, so that the best two are never together.
    pub(crate) fn holds(self, place: usize) -> bool {
        let count = usize::from(self.count.max(1));
        let seat = place % (2 * count);
        seat.min(2 * count - 1 - seat) == usize::from(self.number)
    }
}

/// The expected result in thousandths, where only a proof reaches either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Merit(i16);

impl Merit {
    /// Of a share to which no line was dealt.
    pub const NO_LINE: Merit = Merit(-1);
    /// Of a line that no other share can beat.
    pub const FINAL: Merit = Merit::proven(Ordering::Greater);

    pub const fn proven(result: Ordering) -> Merit {
        Merit(500 * (result as i16 + 1))
    }

    pub fn guessed(expected: f32) -> Merit {
        Merit(((expected * 1000.0) as i16).clamp(1, 999))
    }
}

/// The line that one [`Share`] would draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proposal {
    pub line: Line,
    pub(crate) merit: Merit,
}

impl Proposal {
    /// Whether it can be drawn without waiting for the other shares.
    pub fn is_final(self) -> bool {
        self.merit == Merit::FINAL
    }

    /// The better of the two, or this one if they are level.
    #[must_use]
    pub fn or_better(self, other: Proposal) -> Proposal {
        if other.merit > self.merit { other } else { self }
    }
}
