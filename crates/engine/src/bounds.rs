//! What is proven about a value.

use dotbox_rules::Squares;
use std::{fmt, ops};

/// A proven range for a value. A search that was stopped early gives a wider range, never a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bounds {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Bounds {
    /// Every value lies within these. They are even, so they claim nothing about its parity.
    pub(crate) const UNKNOWN: Bounds = Bounds::within(Squares::ALL.len().next_multiple_of(2) as i32);

    /// All that is known when `boxes` are still to be shared out.
    pub(crate) const fn within(boxes: i32) -> Bounds {
        Bounds { low: -boxes, high: boxes }
    }

    pub const fn exactly(value: i32) -> Bounds {
        Bounds { low: value, high: value }
    }

    /// The value is at least this.
    pub const fn low(self) -> i32 {
        self.low
    }

    /// The value is at most this.
    pub const fn high(self) -> i32 {
        self.high
    }

    /// The value, if it is proven.
    pub const fn exact(self) -> Option<i32> {
        if self.low == self.high { Some(self.low) } else { None }
    }

    /// Whether the value is at least `target`, if that is proven either way.
    #[inline]
    pub const fn reaches(self, target: i32) -> Option<bool> {
        if self.low >= target {
            Some(true)
        } else if self.high < target {
            Some(false)
        } else {
            None
        }
    }

    /// What two proofs about the same value say together.
    #[inline]
    #[must_use]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The bounds of the larger of two values.
    #[inline]
    #[must_use]
    pub fn max(self, other: Bounds) -> Bounds {
        Bounds { low: self.low.max(other.low), high: self.high.max(other.high) }
    }
}

impl ops::Neg for Bounds {
    type Output = Bounds;

    #[inline]
    fn neg(self) -> Bounds {
        Bounds { low: -self.high, high: -self.low }
    }
}

impl ops::Add<i32> for Bounds {
    type Output = Bounds;

    #[inline]
    fn add(self, boxes: i32) -> Bounds {
        Bounds { low: self.low + boxes, high: self.high + boxes }
    }
}

/// `3` when exact, otherwise `-1..5`, both ends included.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(value) => f.pad(&value.to_string()),
            None => f.pad(&format!("{}..{}", self.low, self.high)),
        }
    }
}
