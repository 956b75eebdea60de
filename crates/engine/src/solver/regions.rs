//! The parts of a board that no free line joins, and their values in Nimstring.

use super::{Solver, nimstring::Nimstring};
use crate::Budget;
use crate::graph::Offer;
use dotbox_rules::{Position, Squares};

/// Open boxes that free lines join. What is drawn in one region never changes another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Region {
    pub squares: Squares,
    /// `None` if the budget ran out first.
    pub value: Option<NimValue>,
}

/// A proven value in Nimstring. The mover wins that game if any region is loony, or else if the exclusive or of all
/// the nimbers is not 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum NimValue {
    /// Worth a heap of this size in Nim, once any boxes on offer are taken.
    Nimber(u8),
    /// Boxes are on offer that the mover may take or hand back.
    Loony,
}

impl Solver {
    /// Every region, with the values that the budget reaches. Those with the fewest free lines come first. Asked
    /// again, it goes on from where it stopped.
    ///
    /// ```
    /// use dotbox_engine::{Budget, NimValue, Solver};
    /// use dotbox_rules::Game;
    ///
    /// // A chain of one box, and a chain of three that has been opened.
    /// let game: Game = "4x1 b1 c2 d1 d3 f1 f3 h1 h3".parse()?;
    /// let regions = Solver::new(1).regions(game.position(), &mut Budget::nodes(1000));
    /// assert_eq!((regions[0].squares.len(), regions[0].value), (1, Some(NimValue::Nimber(1))));
    /// assert_eq!((regions[1].squares.len(), regions[1].value), (3, Some(NimValue::Loony)));
    /// # Ok::<(), dotbox_rules::ParseGameError>(())
    /// ```
    pub fn regions(&mut self, position: &Position, budget: &mut Budget) -> Vec<Region> {
        self.turn_to(position.free());
        let spent_before = budget.spent();
        let value = |squares| Region { squares, value: self.nim_value(position, squares, budget) };
        let regions = joined_squares(position).into_iter().map(value).collect();
        self.nodes_this_age += budget.spent() - spent_before;
        regions
    }

    fn nim_value(&mut self, position: &Position, region: Squares, budget: &mut Budget) -> Option<NimValue> {
        let (offer, rest) = Offer::in_region(position, region);
        if offer.handout > 0 {
            return Some(NimValue::Loony);
        }
        let graph = self.places.graph(&self.keys, position.size(), rest)?;
        Nimstring::new(&self.nimstring_keys, &self.table).nimber(&graph, budget).map(NimValue::Nimber)
    }
}

/// The boxes of each region, those with the fewest free lines first.
fn joined_squares(position: &Position) -> Vec<Squares> {
    let lines = |squares: Squares| squares.sides() & position.free();
    let (mut regions, mut unplaced) = (Vec::new(), position.open_squares());
    while let Some(first) = unplaced.first() {
        let (mut region, mut grown) = (Squares::EMPTY, Squares::EMPTY.with(first));
        while grown != region {
            (region, grown) = (grown, position.size().touching(lines(grown)));
        }
        unplaced -= region;
        regions.insert(regions.partition_point(|&other| lines(other).len() <= lines(region).len()), region);
    }
    regions
}
