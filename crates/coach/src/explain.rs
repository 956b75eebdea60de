//! Finds the reason for a best line. A reason is given only once its whole statement has been proven.

use crate::prover::Prover;
use crate::shape::{LongGroup, after, count_suits_mover, decline, gift, long_group_opened, short_chain_middle};
use crate::{Reason, Rival, Unproven, Why};
use dotbox_engine::normal_choices;
use dotbox_rules::{Line, Lines, Player, Position};

type Explained = Result<Option<Why>, Unproven>;

fn because(reason: Reason, count: usize, rival: Option<Rival>) -> Explained {
    Ok(Some(Why { reason, count, rival }))
}

/// What happens in best play after a line.
pub(crate) struct Forecast {
    long_chains: usize,
    /// Who opens the first long chain or loop, and so does not have control.
    pub first_to_open: Option<Player>,
    /// How far the other player comes out ahead from that moment on.
    pub control_worth: i32,
    first_to_give: Option<Player>,
}

impl Prover<'_, '_> {
    /// Why `line`, which must be a best line, is best. Any rival is one of `rivals`.
    pub(crate) fn explain(&mut self, position: &Position, line: Line, rivals: Lines) -> Explained {
        let (captures, safe) = (position.captures(), position.safe_lines());
        if captures.contains(line) {
            self.explain_capture(position, line, rivals)
        } else if !captures.is_empty() {
            self.explain_decline(position, line, rivals)
        } else if safe.contains(line) {
            self.explain_safe_line(position, line, rivals)
        } else if !safe.is_empty() {
            self.explain_sacrifice(position, line, rivals)
        } else {
            self.explain_gift(position, line, rivals)
        }
    }

    fn explain_capture(&mut self, position: &Position, line: Line, rivals: Lines) -> Explained {
        let mut rest = after(position, line);
        while !rest.captures().is_empty() {
            match self.best_among(&rest, rest.captures())?.first() {
                Some(capture) => rest = after(&rest, capture),
                None if decline(&rest).is_some() => return because(Reason::TakeThenLeave, rest.boxes_on_offer(), None),
                None => return Ok(None),
            }
        }
        // Of the lines that taking everything draws, any that closes nothing yet would hand the turn over instead.
        let could_decline = !(position.free() - rest.free() - position.captures()).is_empty();
        let reason = if could_decline && !rest.is_over() { Reason::TakeAll } else { Reason::FreeBox };
        let rival = self.rival(position, decline(position).filter(|&it| rivals.contains(it)))?;
        because(reason, position.boxes_on_offer(), rival)
    }

    fn explain_decline(&mut self, position: &Position, line: Line, rivals: Lines) -> Explained {
        if decline(position) != Some(line) || !self.best_among(position, position.captures())?.is_empty() {
            return Ok(None);
        }
        let boxes = position.boxes_on_offer();
        let rival = self.rival(position, position.captures() & rivals)?;
        because(if boxes == 2 { Reason::LeaveTwo } else { Reason::LeaveFour }, boxes, rival)
    }

    fn explain_safe_line(&mut self, position: &Position, line: Line, rivals: Lines) -> Explained {
        let worse = position.safe_lines() - self.best_among(position, position.safe_lines())?;
        if worse.is_empty() {
            return because(Reason::SafeLine, 0, None);
        }
        let worse = worse & rivals;
        if let Some(why) = self.explain_by_count(position, line, worse)? {
            return Ok(Some(why));
        }
        let mover = position.turn();
        if self.forecast(position, line)?.first_to_give == Some(mover.other()) {
            for rival in worse {
                if self.forecast(position, rival)?.first_to_give == Some(mover) {
                    return because(Reason::LastSafeLine, 0, self.rival(position, [rival])?);
                }
            }
        }
        self.explain_by_worth(position, line, worse)
    }

    fn explain_sacrifice(&mut self, position: &Position, line: Line, rivals: Lines) -> Explained {
        let safe = position.safe_lines();
        if !self.best_among(position, safe)?.is_empty() {
            Ok(None)
        } else if self.gains_control(position, line)? {
            because(Reason::Sacrifice, gift(position, line), self.rival(position, safe & rivals)?)
        } else {
            self.explain_by_worth(position, line, safe & rivals)
        }
    }

    fn explain_gift(&mut self, position: &Position, line: Line, rivals: Lines) -> Explained {
        let middle = |line| short_chain_middle(position, line);
        // The ends of a 2-chain are never better than its middle, so they are no rivals to another group.
        let cheapest = normal_choices(position).iter().filter(|&it| middle(it).is_none_or(|middle| middle == it));
        let cheapest: Lines = cheapest.collect();
        let worse = cheapest - self.best_among(position, cheapest)?;
        if let Some(why) = self.explain_by_count(position, line, worse & rivals)? {
            return Ok(Some(why));
        }
        if middle(line) == Some(line) {
            let ends = rivals.without(line).iter().filter(|&end| middle(end) == Some(line));
            if let Some(rival) = self.rival(position, ends)? {
                return because(Reason::OpenMiddle, 2, Some(rival));
            }
        }
        if worse.is_empty() && normal_choices(position).contains(line) {
            return because(Reason::GiveLeast, gift(position, line), None);
        }
        let chains = position.free().iter().filter(|&it| long_group_opened(position, it) == Some(LongGroup::Chain));
        let chains: Lines = chains.collect();
        if long_group_opened(position, line) == Some(LongGroup::Loop)
            && !(chains & worse).is_empty()
            && self.best_among(position, chains)?.is_empty()
        {
            return because(Reason::OpenLoop, gift(position, line), self.rival(position, chains & worse & rivals)?);
        }
        self.explain_by_worth(position, line, worse & rivals)
    }

    /// Whether what control is worth accounts for all that one of the `worse` lines costs.
    fn explain_by_worth(&mut self, position: &Position, line: Line, worse: Lines) -> Explained {
        let forecast = self.forecast(position, line)?;
        if forecast.control_worth <= 0 || long_group_opened(position, line).is_some() {
            return Ok(None);
        }
        let has_control = forecast.first_to_open != Some(position.turn());
        let (reason, sign) = if has_control { (Reason::GrowChains, 1) } else { (Reason::ShrinkChains, -1) };
        for other in worse {
            let (instead, rival) = (self.forecast(position, other)?, self.rival(position, [other])?);
            let gain = sign * (forecast.control_worth - instead.control_worth);
            let same_control = instead.first_to_open == forecast.first_to_open && instead.control_worth > 0;
            if same_control && rival.is_some_and(|rival| gain >= rival.cost) {
                return because(reason, 0, rival);
            }
        }
        Ok(None)
    }

    /// Whether the number of long chains is what sets `line` apart from one of the `worse` lines.
    fn explain_by_count(&mut self, position: &Position, line: Line, worse: Lines) -> Explained {
        if worse.is_empty() || !self.gains_control(position, line)? {
            return Ok(None);
        }
        let long_chains = self.forecast(position, line)?.long_chains;
        if long_chains > 0 && count_suits_mover(position, long_chains) {
            for rival in worse {
                if !count_suits_mover(position, self.forecast(position, rival)?.long_chains) {
                    return because(Reason::ChainCount, long_chains, self.rival(position, [rival])?);
                }
            }
        }
        Ok(None)
    }

    fn gains_control(&mut self, position: &Position, line: Line) -> Result<bool, Unproven> {
        Ok(self.forecast(position, line)?.first_to_open == Some(position.turn().other()))
    }

    pub(crate) fn forecast(&mut self, position: &Position, line: Line) -> Result<Forecast, Unproven> {
        let mut forecast = Forecast { long_chains: 0, first_to_open: None, control_worth: 0, first_to_give: None };
        let mut rest = *position;
        for line in self.continuation(position, line)? {
            if !rest.safe_lines().contains(line) {
                forecast.first_to_give.get_or_insert(rest.turn());
            }
            if let Some(opened) = long_group_opened(&rest, line) {
                if forecast.first_to_open.is_none() {
                    (forecast.first_to_open, forecast.control_worth) = (Some(rest.turn()), -self.value(&rest)?);
                }
                forecast.long_chains += usize::from(opened == LongGroup::Chain);
            }
            rest = after(&rest, line);
        }
        Ok(forecast)
    }

    /// The first of `lines` that is not best.
    fn rival(&mut self, position: &Position, lines: impl IntoIterator<Item = Line>) -> Result<Option<Rival>, Unproven> {
        for line in lines {
            if !self.is_best(position, line)? {
                return Ok(Some(Rival { line, cost: self.value(position)? - self.line_value(position, line)? }));
            }
        }
        Ok(None)
    }
}
