//! Tells whether one line went against a theme, or followed one.

use crate::prover::Prover;
use crate::shape::{decline, gift};
use crate::{Evidence, Finding, Review, Theme, Unproven, Why};
use dotbox_engine::{ladder::Rung, normal_choices};
use dotbox_rules::{Line, Lines, Position};

/// What a line did about the theme that was at stake.
pub(crate) enum Conduct {
    /// It has no index yet.
    Slip(Finding),
    /// It followed the theme, where another line would have gone against it.
    Kept { theme: Theme, is_proven_best: bool },
}

/// How many boxes `line` gives away although a safe line is left: what a beginner is warned of. It takes no search,
/// so a good sacrifice is warned of too.
pub fn needless_gift(position: &Position, line: Line) -> Option<usize> {
    let safe = position.safe_lines();
    let third_sides = position.free() - safe - position.captures();
    (!safe.is_empty() && third_sides.contains(line) && decline(position) != Some(line)).then(|| gift(position, line))
}

/// The beginner's rule that applies in a position.
struct Rule {
    theme: Theme,
    keeping: Lines,
}

impl Rule {
    fn of(position: &Position) -> Rule {
        let theme = match (position.captures().is_empty(), position.safe_lines().is_empty()) {
            (false, _) => Theme::TakeBox,
            (true, false) => Theme::SafeLine,
            (true, true) => Theme::GiveLeast,
        };
        Rule { theme, keeping: normal_choices(position) }
    }

    fn is_broken_by(&self, position: &Position, line: Line) -> bool {
        !self.keeping.contains(line) && decline(position) != Some(line)
    }

    fn kept_by(&self, position: &Position, line: Line, is_proven_best: bool) -> Option<Conduct> {
        let could_be_broken = self.keeping != position.free() || self.theme == Theme::TakeBox;
        (self.keeping.contains(line) && could_be_broken).then_some(Conduct::Kept { theme: self.theme, is_proven_best })
    }
}

fn slip(position: &Position, line: Line, theme: Theme, better: Line, evidence: Evidence) -> Conduct {
    let boxes = if position.captures().is_empty() { gift(position, line) } else { position.boxes_on_offer() };
    Conduct::Slip(Finding { theme, index: 0, better, boxes, evidence })
}

/// What a better line proves, from the final margins after it and after the line drawn.
fn evidence(instead: i32, got: i32) -> Evidence {
    if instead > 0 && got <= 0 { Evidence::CostTheWin } else { Evidence::CostBoxes }
}

/// What can be seen on the board, with no search.
pub(crate) fn conduct_at_sight(position: &Position, line: Line, rung: Rung) -> Option<Conduct> {
    let rule = Rule::of(position);
    if !rule.is_broken_by(position, line) {
        return rule.kept_by(position, line, false);
    }
    // A player who knows of sacrifices may have meant it.
    let is_plain = rule.theme == Theme::TakeBox || !Theme::Sacrifice.matters_against(rung);
    let better = rule.keeping.first().filter(|_| is_plain)?;
    Some(slip(position, line, rule.theme, better, Evidence::Seen))
}

impl Finding {
    /// The finding as a review of the same game leaves it. One that was only seen is withdrawn once its line is judged,
    /// unless the proof bears it out.
    pub fn given(self, review: &Review) -> Option<Finding> {
        let (Evidence::Seen, Some(judgement)) = (self.evidence, review.judgement(self.index)) else {
            return Some(self);
        };
        let position = review.game().position_after(self.index);
        let confirmed = Rule::of(&position).keeping & judgement.best_lines;
        let better = if confirmed.contains(self.better) { self.better } else { confirmed.first()? };
        let (instead, got) = (position.lead() + judgement.best.value, position.lead() + judgement.value);
        (instead > got).then(|| Finding { better, evidence: evidence(instead, got), ..self })
    }
}

impl Prover<'_, '_> {
    pub(crate) fn conduct(&mut self, position: &Position, line: Line, rung: Rung) -> Result<Option<Conduct>, Unproven> {
        let rule = Rule::of(position);
        // Explaining a quiet position is slow, and only ever finds the count or a sacrifice.
        let least_fine_theme = if rule.theme == Theme::SafeLine { Theme::ChainCount } else { Theme::LeaveTwo };
        let is_worth_explaining = least_fine_theme.matters_against(rung);
        let fine_theme = |why: Option<Why>| {
            Theme::of(why.filter(|why| why.rival.is_some())?.reason).filter(|theme| theme.matters_against(rung))
        };
        if self.is_best(position, line)? {
            if is_worth_explaining && let Some(theme) = fine_theme(self.explain(position, line, position.free())?) {
                return Ok(Some(Conduct::Kept { theme, is_proven_best: true }));
            }
            return Ok(rule.kept_by(position, line, true));
        }
        let value = self.line_value(position, line)?;
        let against = |theme, better, instead| {
            slip(position, line, theme, better, evidence(position.lead() + instead, position.lead() + value))
        };
        if rule.is_broken_by(position, line)
            && let Some((better, instead)) = self.most_valuable(position, rule.keeping)?
            && instead > value
        {
            return Ok(Some(against(rule.theme, better, instead)));
        }
        if is_worth_explaining
            && let Some(hint) = self.hint_against(position, line)?
            && let Some(theme) = fine_theme(hint.why)
        {
            return Ok(Some(against(theme, hint.line, hint.value)));
        }
        Ok(rule.kept_by(position, line, false))
    }

    fn most_valuable(&mut self, position: &Position, lines: Lines) -> Result<Option<(Line, i32)>, Unproven> {
        let values = lines.iter().map(|line| Ok((line, self.line_value(position, line)?)));
        Ok(values.collect::<Result<Vec<_>, _>>()?.into_iter().max_by_key(|&(_, value)| value))
    }
}
