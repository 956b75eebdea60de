//! A verdict on each line of a game, proven from the end backwards.

use crate::{Coach, Hint, ReviewGuess, Unproven, prover::Prover};
use dotbox_engine::{Budget, Estimate};
use dotbox_rules::{Game, Line, Lines, Outcome, Player, Position};
use serde::{Deserialize, Serialize};

/// A game, and what is proven about it so far. Moves are indexed from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    game: Game,
    /// The last move first.
    judged: Vec<Judgement>,
    /// Estimates of the positions before moves that had no judgement, by falling index.
    estimated: Vec<(usize, Estimate)>,
    /// By the number of lines drawn.
    #[serde(default)]
    pub(crate) guesses: Vec<Option<ReviewGuess>>,
}

/// What is proven about one line. Values are the mover's boxes minus the opponent's from here on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// Of the line drawn.
    pub value: i32,
    pub verdict: Verdict,
    pub best_lines: Lines,
    /// The line drawn if it was best, and otherwise a better one, whose reason compares the two. Its value is that of
    /// the position.
    pub best: Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Best,
    /// Worse than the best line, but with the same winner.
    LostBoxes,
    /// Turned a win into a draw or a loss, or a draw into a loss.
    LostResult,
}

impl Verdict {
    /// The name in JSON, such as `lost_boxes`.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Best => "best",
            Verdict::LostBoxes => "lost_boxes",
            Verdict::LostResult => "lost_result",
        }
    }

    pub(crate) fn of(position: &Position, best_value: i32, value: i32) -> Verdict {
        if value == best_value {
            Verdict::Best
        } else if (position.lead() + value).signum() == (position.lead() + best_value).signum() {
            Verdict::LostBoxes
        } else {
            Verdict::LostResult
        }
    }
}

impl Review {
    /// A review with nothing proven yet. [`Coach::review`] fills it in.
    pub fn new(game: Game) -> Review {
        Review { game, judged: Vec::new(), estimated: Vec::new(), guesses: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves, at the start of the game, have no judgement yet.
    pub fn unjudged(&self) -> usize {
        self.game.moves().len().saturating_sub(self.judged.len())
    }

    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judged.get(self.game.moves().len().checked_sub(index.checked_add(1)?)?)
    }

    /// By how many boxes `player` ends ahead under perfect play, once `count` lines are drawn.
    pub fn margin(&self, count: usize, player: Player) -> Option<i32> {
        let (position, value) = match self.judgement(count) {
            Some(judgement) => (self.game.position_after(count), judgement.best.value),
            None if count == self.game.moves().len() && self.game.position().is_over() => (*self.game.position(), 0),
            None => (self.game.position_after(count.checked_sub(1)?), self.judgement(count - 1)?.value),
        };
        Some((position.lead() + value) * if position.turn() == player { 1 } else { -1 })
    }

    /// The value of a move. It is known one move further back than the judgements, from the position that it leads to.
    pub fn value(&self, index: usize) -> Option<i32> {
        let before = self.game.position_after(index);
        Some(self.margin(index.checked_add(1)?, before.turn())? - before.lead())
    }

    /// The last move that changed the result. Judging earlier moves cannot change it.
    pub fn turning_point(&self) -> Option<usize> {
        let from_end = self.judged.iter().position(|judgement| judgement.verdict == Verdict::LostResult)?;
        self.game.moves().len().checked_sub(from_end + 1)
    }

    /// How many moves, at the start of the game, have neither a judgement nor an estimate.
    pub fn unestimated(&self) -> usize {
        self.estimated.last().map_or(usize::MAX, |&(index, _)| index).min(self.unjudged())
    }

    /// The estimate of the position before a move, as long as nothing is proven about it.
    pub fn estimate(&self, index: usize) -> Option<Estimate> {
        self.estimated.iter().find(|entry| entry.0 == index && index < self.unjudged()).map(|entry| entry.1)
    }

    /// How the game probably ends once `count` lines are drawn: proven if it can be, and otherwise the estimate's.
    pub fn likely_outcome(&self, count: usize) -> Option<Outcome> {
        let proven = self.margin(count, Player::First).map(|margin| Outcome::by_margin(Player::First, margin));
        proven.or_else(|| Some(self.estimate(count)?.outcome))
    }

    /// Whether a move with no judgement seems to have let a win go: the estimate had one, with another line.
    pub fn seems_a_slip(&self, index: usize) -> bool {
        self.estimate(index).zip(self.game.moves().get(index)).is_some_and(|(before, played)| {
            let win = Outcome::Win(played.player);
            let is_gone = self.likely_outcome(index + 1).is_some_and(|after| after != win);
            before.outcome == win && before.line != played.line && is_gone
        })
    }

    /// The estimates' turning point, where none is proven.
    pub fn estimated_turning_point(&self) -> Option<usize> {
        let mut indices = self.estimated.iter().map(|&(index, _)| index);
        indices.find(|&index| self.seems_a_slip(index)).filter(|_| self.turning_point().is_none())
    }
}

impl Coach {
    /// Judges moves until all are done or the budget ends. What was judged stays in `review` either way.
    pub fn review(&mut self, review: &mut Review, budget: &mut Budget) -> Result<(), Unproven> {
        let mut prover = self.within(budget);
        while let Some(index) = review.unjudged().checked_sub(1) {
            let judgement = prover.judge(&review.game.position_after(index), review.game.moves()[index].line)?;
            review.judged.push(judgement);
        }
        Ok(())
    }

    /// Goes on backwards with estimates from where the judgements end, until one cannot be made within the budget.
    pub fn estimate_review(&mut self, review: &mut Review, budget: &mut Budget) -> Result<(), Unproven> {
        while let Some(index) = review.unestimated().checked_sub(1) {
            review.estimated.push((index, self.estimate(&review.game.position_after(index), budget)?));
        }
        Ok(())
    }
}

impl Prover<'_, '_> {
    fn judge(&mut self, position: &Position, line: Line) -> Result<Judgement, Unproven> {
        let value = self.line_value(position, line)?;
        let best_lines = self.best_among(position, position.free())?;
        let better = if best_lines.contains(line) { None } else { self.hint_against(position, line)? };
        let best = match better {
            Some(hint) => hint,
            None => Hint { line, value, why: self.explain(position, line, position.free())? },
        };
        Ok(Judgement { value, verdict: Verdict::of(position, best.value, value), best_lines, best })
    }
}
