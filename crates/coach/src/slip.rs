//! Tells whether one line went against a theme, or followed one.

use crate::prover::Prover;
use crate::shape::{decline, gift};
use crate::{Evidence, Finding, Puzzle, Theme, Unproven};
use dotbox_engine::{ladder::Rung, normal_choices};
use dotbox_rules::{Line, Lines, Position};

/// How many boxes `line` gives away although a safe line is left: what a beginner is warned of. It takes no search,
/// so a good sacrifice is warned of too.
pub fn needless_gift(position: &Position, line: Line) -> Option<usize> {
    let safe = position.safe_lines();
    let third_sides = position.free() - safe - position.captures();
    (!safe.is_empty() && third_sides.contains(line) && decline(position) != Some(line)).then(|| gift(position, line))
}

/// Whether a proof is quick. Going by size, and not by nodes, gives the same advice on every machine.
fn is_within_reach(position: &Position) -> bool {
    const WHOLE_SMALL_BOARD: usize = 24;
    const MOST_SAFE_LINES: usize = 11;
    let (free, safe) = (position.free().len(), position.safe_lines().len());
    free <= WHOLE_SMALL_BOARD || safe <= MOST_SAFE_LINES && free + safe <= Puzzle::most_free_lines(position.size()) + 12
}

/// The beginner's rule that applies here, and the lines that keep to it.
fn rule_of_thumb(position: &Position) -> (Theme, Lines) {
    let theme = match (position.captures().is_empty(), position.safe_lines().is_empty()) {
        (false, _) => Theme::TakeBox,
        (true, false) => Theme::SafeLine,
        (true, true) => Theme::GiveLeast,
    };
    (theme, normal_choices(position))
}

impl Prover<'_, '_> {
    /// The finding that `line` deserves, with no index yet.
    pub(crate) fn slip(&mut self, position: &Position, line: Line, rung: Rung) -> Result<Option<Finding>, Unproven> {
        let boxes = if position.captures().is_empty() { gift(position, line) } else { position.boxes_on_offer() };
        let found = |theme, better, evidence| Some(Finding { theme, index: 0, better, boxes, evidence, times: 1 });
        let (rule, keeping) = rule_of_thumb(position);
        let breaks_rule = !keeping.contains(line) && decline(position) != Some(line);
        if !is_within_reach(position) {
            // A player who knows of sacrifices may have meant it.
            let is_plain = breaks_rule && (rule == Theme::TakeBox || !Theme::Sacrifice.matters_against(rung));
            return Ok(keeping.first().filter(|_| is_plain).and_then(|better| found(rule, better, Evidence::Seen)));
        }
        if self.is_best(position, line)? {
            return Ok(None);
        }
        let (value, wins) = (self.line_value(position, line)?, |value| position.lead() + value > 0);
        if breaks_rule
            && let Some((better, instead)) = self.most_valuable(position, keeping)?
            && instead > value
        {
            let evidence = if wins(instead) && !wins(value) { Evidence::CostTheWin } else { Evidence::CostBoxes };
            return Ok(found(rule, better, evidence));
        }
        // The finer themes are worth a learner's attention only where they decided the game.
        if wins(value) || !wins(self.value(position)?) {
            return Ok(None);
        }
        let Some(hint) = self.hint_against(position, line)? else { return Ok(None) };
        let theme = hint.why.filter(|why| why.rival.is_some()).and_then(|why| Theme::of(why.reason));
        Ok(theme.filter(|it| it.matters_against(rung)).and_then(|theme| found(theme, hint.line, Evidence::CostTheWin)))
    }

    /// The theme that `line` followed, where another line would have gone against it.
    pub(crate) fn merit(&mut self, position: &Position, line: Line, rung: Rung) -> Result<Option<Theme>, Unproven> {
        if is_within_reach(position) {
            if !self.is_best(position, line)? {
                return Ok(None);
            }
            // Explaining a safe line is slow, and only ever finds the count.
            if !position.safe_lines().contains(line) || Theme::ChainCount.matters_against(rung) {
                let why = self.explain(position, line, position.free())?.filter(|why| why.rival.is_some());
                if let Some(theme) = why.and_then(|why| Theme::of(why.reason)).filter(|it| it.matters_against(rung)) {
                    return Ok(Some(theme));
                }
            }
        }
        let (rule, keeping) = rule_of_thumb(position);
        Ok((keeping.contains(line) && (keeping != position.free() || rule == Theme::TakeBox)).then_some(rule))
    }

    fn most_valuable(&mut self, position: &Position, lines: Lines) -> Result<Option<(Line, i32)>, Unproven> {
        let values = lines.iter().map(|line| Ok((line, self.line_value(position, line)?)));
        Ok(values.collect::<Result<Vec<_>, _>>()?.into_iter().max_by_key(|&(_, value)| value))
    }
}
