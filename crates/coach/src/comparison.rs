//! Why a best line beats the line that was drawn.

use crate::explain::Forecast;
use crate::shape::{by_plainness, gift, long_group_opened};
use crate::{Hint, Reason, Rival, Unproven, Why, prover::Prover};
use dotbox_rules::{Line, Player, Position};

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

    /// A reason that holds for any best `line` against any worse one: where in best play the boxes go.
    pub(crate) fn contrast(&mut self, position: &Position, line: Line, played: Line) -> Result<Why, Unproven> {
        let cost = self.value(position)? - self.line_value(position, played)?;
        let because = |reason, count| Ok(Why { reason, count, rival: Some(Rival { line: played, cost }) });
        let safe = position.safe_lines();
        if position.captures().is_empty() && safe.contains(line) && !safe.contains(played) {
            return because(Reason::StaySafe, gift(position, played));
        }
        let ((opener, late), (opener_instead, late_instead)) =
            (self.endgame(position, line)?, self.endgame(position, played)?);
        let mover = position.turn();
        if opener == Some(mover.other()) && opener_instead == Some(mover) && late > late_instead {
            because(Reason::Control, 0)
        } else {
            because(if 2 * (late - late_instead) >= cost { Reason::LongChains } else { Reason::EarlyBoxes }, 0)
        }
    }

    /// Who opens the first long chain or loop in best play after `line`, and the mover's margin from there on.
    fn endgame(&mut self, position: &Position, line: Line) -> Result<(Option<Player>, i32), Unproven> {
        let mover = position.turn();
        if long_group_opened(position, line).is_some() {
            return Ok((Some(mover), self.line_value(position, line)?));
        }
        let Forecast { first_to_open, control_worth, .. } = self.forecast(position, line)?;
        Ok((first_to_open, if first_to_open == Some(mover) { -control_worth } else { control_worth }))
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
