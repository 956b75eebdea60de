//! Proofs about graphs, for the network's search and for its trainer.

use super::{Solver, endgame, team::Team};
use crate::graph::{Offer, Places, Rest};
use crate::{Bounds, Budget};
use dotbox_rules::Position;

impl Rest {
    /// The least that the winner of Nimstring nets.
    pub fn least_worth_of_control(&self) -> i32 {
        endgame::with_control(&self.0)
    }
}

impl Solver {
    /// The exact value of a rest, however long that takes.
    #[doc(hidden)]
    pub fn solve_rest(&mut self, rest: &Rest) -> i32 {
        let (mut known, mut budget) = (self.known_of_rest(rest), Budget::unlimited());
        while known.exact().is_none() {
            let target = 1.clamp(known.low + 1, known.high);
            known = self.alone().settle(&rest.0, known, target, &mut budget).unwrap_or(known);
        }
        self.count_nodes(budget.spent());
        known.low
    }

    /// [`Rest::of`], numbered as the table knows it.
    pub(crate) fn rest_of(&mut self, position: &Position) -> Option<(Offer, Rest)> {
        Rest::placed(position, &mut self.places)
    }

    /// The numbering that the table knows, with a vertex for each of the position's junctions. `None` if there are
    /// too many.
    pub(crate) fn places_for(&mut self, position: &Position) -> Option<Places> {
        self.rest_of(position).map(|_| self.places.clone())
    }

    /// Whether a rest's value is at least `target`, on the calling thread alone. `None` if the budget runs out.
    pub(crate) fn rest_reaches(&self, rest: &Rest, target: i32, budget: &mut Budget) -> Option<bool> {
        let known = self.known_of_rest(rest);
        known.reaches(target).or_else(|| self.alone().settle(&rest.0, known, target, budget)?.reaches(target))
    }

    /// Lets the table make room after `nodes` were searched through a shared reference.
    pub(crate) fn count_nodes(&mut self, nodes: u64) {
        self.nodes_this_age += nodes;
        self.age_table_if_full();
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    fn known_of_rest(&self, rest: &Rest) -> Bounds {
        self.table.probe(rest.0.summary.key()).and(endgame::counted_bounds(&rest.0))
    }

    fn alone(&self) -> Team<'_, 1> {
        Team { keys: &self.keys, nimstring_keys: &self.nimstring_keys, table: &self.table, threads: 1 }
    }
}
