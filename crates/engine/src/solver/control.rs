//! The fight for control, which can be settled before the value can.

use super::{Solver, nimstring::Nimstring};
use crate::Budget;
use crate::graph::Offer;
use dotbox_rules::{Line, Position};

impl Solver {
    /// Whether the player to move wins *Nimstring*: can make the other open the first long chain or loop, however
    /// many boxes that costs. Far cheaper than the value. `None` if the budget runs out.
    pub fn wins_control(&mut self, position: &Position, budget: &mut Budget) -> Option<bool> {
        let (offer, rest) = Offer::in_position(position);
        if offer.handout > 0 {
            return Some(true);
        }
        self.turn_to(rest);
        let (graph, spent_before) = (self.places.graph(&self.keys, position.size(), rest)?, budget.spent());
        let loses = Nimstring::new(&self.nimstring_keys, &self.table).mover_loses(&graph, budget);
        self.nodes_this_age += budget.spent() - spent_before;
        loses.map(|loses| !loses)
    }

    /// The least that the winner of Nimstring nets once the boxes on offer are gone.
    pub(crate) fn least_worth_of_control(&mut self, position: &Position) -> Option<i32> {
        self.rest_of(position).map(|(_, rest)| rest.least_worth_of_control())
    }

    /// Whether the mover wins Nimstring by drawing `line`.
    pub(crate) fn line_keeps_control(&mut self, position: &Position, line: Line, budget: &mut Budget) -> Option<bool> {
        let next = position.after(line).ok()?;
        Some(self.wins_control(&next, budget)? == (next.turn() == position.turn()))
    }

    /// The first of `lines` that wins Nimstring, if any does. The error is the one that the budget ran out on.
    pub(crate) fn first_keeping_control(
        &mut self,
        position: &Position,
        lines: &[Line],
        budget: &mut Budget,
    ) -> Result<Option<Line>, Line> {
        for &line in lines {
            if self.line_keeps_control(position, line, budget).ok_or(line)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}
