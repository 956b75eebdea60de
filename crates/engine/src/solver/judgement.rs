//! Judging positions that cannot be solved yet, by the fight for control.

use super::{Solver, nimstring::Nimstring, sensible_lines};
use crate::Budget;
use crate::graph::{Offer, Summary};
use dotbox_rules::{Line, Outcome, Position};

/// With more short edges than this, not even Nimstring is within reach of a few minutes.
const HOPELESS_ABOVE_SHORT_EDGES: u8 = 50;
/// What each position of a judged game may spend on a proof, until one [`is_provable`].
const NODES_TO_TRY_A_PROOF: u64 = 3_000;

/// A judgement that is not proven. Show it as a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Estimate {
    /// How the game probably ends, counting the boxes already taken.
    pub outcome: Outcome,
    /// A line that is probably good.
    pub line: Line,
}

/// Whether a proof takes a few hundred thousand nodes at most, as a rule; many boxes mean long edges, which cost less.
/// Going by size and not by nodes spent lets a judgement that is asked for in slices get further with each.
fn is_provable(summary: &Summary<1>) -> bool {
    i32::from(summary.edges()) <= 27 + summary.boxes() / 6
}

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

    /// Judges a position that may be too early to solve. Both players are made to fight for control, at the least
    /// cost, until the rest can be proven; so control that costs more boxes than it wins is seen to lose.
    ///
    /// `None` if it is too early to tell within the budget, or the game is over.
    ///
    /// ```
    /// use dotbox_engine::{Budget, Solver, bench::sample_game};
    /// use dotbox_rules::{Position, Size};
    ///
    /// let mut solver = Solver::new(16);
    /// let middle_game = sample_game(Size::LARGE, 66, 1);
    /// assert!(solver.estimate(middle_game.position(), &mut Budget::nodes(500_000)).is_some());
    /// assert!(solver.estimate(&Position::new(Size::LARGE), &mut Budget::unlimited()).is_none());
    /// ```
    pub fn estimate(&mut self, position: &Position, budget: &mut Budget) -> Option<Estimate> {
        if self.is_out_of_reach(position) {
            return None;
        }
        let (mut position, mut first_line) = (*position, None);
        loop {
            let nodes =
                if is_provable(&self.rest_of(&position)?.1.0.summary) { u64::MAX } else { NODES_TO_TRY_A_PROOF };
            if let Some(outcome) = budget.part(nodes, || false, |budget| self.outcome(&position, budget)) {
                let line = first_line.or_else(|| self.line_reaching_known_low(&position, budget))?;
                return Some(Estimate { outcome, line });
            }
            if budget.is_exhausted() {
                return None;
            }
            let lines = sensible_lines(&position);
            let line = self.first_keeping_control(&position, &lines, budget).ok()?.or(lines.first().copied())?;
            position.play(line).ok()?;
            first_line.get_or_insert(line);
        }
    }

    pub(crate) fn is_out_of_reach(&mut self, position: &Position) -> bool {
        self.rest_of(position).is_none_or(|(_, rest)| rest.short_edges() > HOPELESS_ABOVE_SHORT_EDGES)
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

    /// A line that achieves all that is proven for the mover so far.
    pub(crate) fn line_reaching_known_low(&mut self, position: &Position, budget: &mut Budget) -> Option<Line> {
        let low = self.known(position).low();
        self.line_reaching(position, low, budget)
    }
}
