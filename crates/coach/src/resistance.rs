//! The line to offer in a lost position.

use crate::prover::Prover;
use crate::shape::{after, by_plainness, decline};
use crate::{Coach, Unproven};
use dotbox_engine::{Budget, normal_choices};
use dotbox_rules::{Line, Lines, Position};
use serde::{Deserialize, Serialize};

/// The line that is hardest to answer, in a position that is proven lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Resistance {
    pub line: Line,
    /// The natural replies at the opponent's next real choice. 0 if the line keeps the turn, or no choice is left.
    pub replies: usize,
    /// How many of those keep the opponent's win. If all do, the line is simply the smallest loss.
    pub winning_replies: usize,
}

impl Coach {
    /// Of the best lines and the natural ones, that after which the smallest share of natural replies wins. Natural
    /// lines are those that Normal picks from, and leaving two. `None` unless the mover is lost and can move.
    pub fn resistance(&mut self, position: &Position, budget: &mut Budget) -> Result<Option<Resistance>, Unproven> {
        let mut prover = self.within(budget);
        if position.lead() + prover.value(position)? >= 0 {
            return Ok(None);
        }
        let best = prover.best_among(position, position.free())?;
        // With boxes on offer the turn goes on, so there is no reply to make hard yet.
        let others = if position.captures().is_empty() { natural_lines(position) - best } else { Lines::EMPTY };
        let plainest = by_plainness(position);
        let mut hardest: Option<Resistance> = None;
        for line in [best, others].into_iter().flat_map(|lines| plainest.iter().filter(move |&&it| lines.contains(it)))
        {
            let next = prover.count_replies(position, *line)?;
            if hardest.is_none_or(|it| next.winning_replies * it.replies < it.winning_replies * next.replies) {
                hardest = Some(next);
            }
        }
        Ok(hardest)
    }
}

fn natural_lines(position: &Position) -> Lines {
    normal_choices(position) | decline(position).into_iter().collect()
}

impl Prover<'_, '_> {
    fn count_replies(&mut self, position: &Position, line: Line) -> Result<Resistance, Unproven> {
        let mut resistance = Resistance { line, replies: 0, winning_replies: 0 };
        let mut next = after(position, line);
        if next.turn() == position.turn() {
            return Ok(resistance);
        }
        while let Some(capture) = next.captures().first().filter(|_| decline(&next).is_none()) {
            next = after(&next, capture);
        }
        for reply in natural_lines(&next) {
            resistance.replies += 1;
            resistance.winning_replies += usize::from(self.wins(&next, reply)?);
        }
        Ok(resistance)
    }
}
