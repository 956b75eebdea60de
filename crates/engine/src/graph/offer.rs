//! Boxes on offer, and the one choice that they leave: take them all, or hand the last few back.

use crate::Bounds;
use dotbox_rules::{Lines, Position, Squares};

/// Boxes that the player to move can take, before a *rest* in which nothing can be taken.
///
/// Only two ways to go on can be best. One takes everything and moves first in the rest. The other leaves the last
/// two boxes of a chain, or four of a loop, so that the opponent has to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    pub boxes: u8,
    /// The boxes that declining costs: 2, 4, or 0 when the offer cannot be declined.
    pub handout: u8,
}

impl Offer {
    /// The offer made by opening a chain as well as it can be: a 2-chain in the middle.
    #[inline]
    pub fn chain(boxes: u8) -> Offer {
        Offer { boxes, handout: if boxes >= 3 { 2 } else { 0 } }
    }

    /// What is on offer in any position, and the free lines of the rest.
    pub fn in_position(position: &Position) -> (Offer, Lines) {
        Offer::in_region(position, position.open_squares())
    }

    /// The same among open boxes that no free line joins to any other.
    pub(crate) fn in_region(position: &Position, region: Squares) -> (Offer, Lines) {
        let (size, free) = (position.size(), position.free() & region.sides());
        let mut rest = free;
        let mut tips = position.squares_with_sides(3) & region;
        while !tips.is_empty() {
            let neighbours = size.touching(tips.sides() & rest) - tips;
            rest -= tips.sides();
            tips = neighbours.iter().filter(|square| (square.sides() & rest).len() == 1).collect();
        }
        let offered = region - size.touching(rest);
        // The offered boxes form trees. One that hangs on the rest or the edge can be cut down to a chain of two;
        // one that hangs on nothing needs four boxes in a row, that is, a line between two that are not tips.
        let inner = offered - position.squares_with_sides(3);
        let (mut hanging, mut four_in_a_row) = (false, false);
        for line in inner.sides() & free {
            hanging |= (size.beside(line) & offered).len() == 1;
            four_in_a_row |= (size.beside(line) & inner).len() == 2;
        }
        let handout = match (hanging, four_in_a_row) {
            (true, _) => 2,
            (false, true) => 4,
            (false, false) => 0,
        };
        (Offer { boxes: offered.len() as u8, handout }, rest)
    }

    /// The value for the player who is offered the boxes, given that of the rest for whoever moves first in it.
    #[inline]
    pub fn value(self, rest: Bounds) -> Bounds {
        let (boxes, handout) = (i32::from(self.boxes), i32::from(self.handout));
        if handout == 0 {
            return rest + boxes;
        }
        // max(boxes + rest, boxes - 2 * handout - rest) is boxes - handout + |rest + handout|.
        let Bounds { low, high } = rest + handout;
        Bounds { low: low.max(-high).max(low & 1), high: high.max(-low) } + (boxes - handout)
    }

    /// A target for the rest whose answer helps to settle whether this offer is worth `target`, which `rest` has not
    /// settled yet. Declining is asked about first, as it is more often the better choice.
    #[inline]
    pub fn question(self, rest: Bounds, target: i32) -> i32 {
        let taking = target - i32::from(self.boxes);
        let declining = 1 - taking - 2 * i32::from(self.handout);
        if self.handout > 0 && rest.low < declining { declining } else { taking }
    }
}
