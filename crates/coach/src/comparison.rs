//! Why a best line beats the line that was drawn.

use crate::shape::by_plainness;
use crate::{Hint, Reason, Unproven, Why, prover::Prover};
use dotbox_rules::{Line, Position};

impl Prover<'_, '_> {
    /// The plainest best line whose reason argues against `played`, or the plainest of all with no reason. Its rival
    /// is never a third line. `None` once the game is over.
    pub(crate) fn hint_against(&mut self, position: &Position, played: Line) -> Result<Option<Hint>, Unproven> {
        let value = self.value(position)?;
        for line in by_plainness(position) {
            if self.is_best(position, line)?
                && let Some(why) = self.explain(position, line, played.into())?
                && argues_against(why, position, played)
            {
                return Ok(Some(Hint { line, value, why: Some(why) }));
            }
        }
        Ok(self.best_line(position)?.map(|line| Hint { line, value, why: None }))
    }
}

/// Some reasons name no rival, but hold against a whole kind of line.
fn argues_against(why: Why, position: &Position, played: Line) -> bool {
    why.rival.is_some()
        || match why.reason {
            Reason::FreeBox | Reason::TakeAll | Reason::TakeThenLeave => !position.captures().contains(played),
            Reason::SafeLine | Reason::GiveLeast => true,
            _ => false,
        }
}
