//! How several Masters that have no memory in common, as in a browser, divide one choice between them.

use dotbox_rules::Line;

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

impl Default for Share {
    fn default() -> Share {
        Share::WHOLE
    }
}

/// The line that one [`Share`] would draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proposal {
    pub line: Line,
    /// The expected result in thousandths. `None` if no other share can do better.
    merit: Option<i16>,
}

impl Proposal {
    pub(crate) fn new(line: Line, expected: Option<f32>) -> Proposal {
        Proposal { line, merit: expected.map(|expected| (expected * 1000.0) as i16) }
    }

    /// Whether it can be drawn without waiting for the other shares.
    pub const fn is_final(self) -> bool {
        self.merit.is_none()
    }

    /// The better of the two, or this one if they are level.
    #[must_use]
    pub fn or_better(self, other: Proposal) -> Proposal {
        let rank = |proposal: Proposal| proposal.merit.unwrap_or(i16::MAX);
        if rank(other) > rank(self) { other } else { self }
    }
}
