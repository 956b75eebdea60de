//! A verdict on each line of a game, proven from the end backwards.

use crate::{Coach, Hint, ReviewGuess, Unproven, prover::Prover};
use dotbox_engine::Budget;
use dotbox_party::Match;
use dotbox_rules::{Game, Line, Lines, Player, Position};
use serde::{Deserialize, Serialize};

/// A match of two, and what is proven about it so far. Moves are indexed from 0, those of the set-up included, but
/// those are never judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    played: Match,
    /// The last move first.
    judged: Vec<Judgement>,
    /// By the number of lines drawn.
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
    /// the position. It always has a reason if the result was lost.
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
    pub fn new(played: impl Into<Match>) -> Review {
        Review { played: played.into(), judged: Vec::new(), guesses: Vec::new() }
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn game(&self) -> &Game {
        self.played.game()
    }

    /// The move that is to be judged next, until all that the players drew are.
    pub fn next_to_judge(&self) -> Option<usize> {
        self.unjudged().checked_sub(1).filter(|&index| index >= self.played.given())
    }

    /// Takes over what another copy of this review has found.
    pub fn merge(&mut self, other: Review) {
        if other.judged.len() > self.judged.len() {
            self.judged = other.judged;
        }
        self.guesses.resize(self.guesses.len().max(other.guesses.len()), None);
        for (own, other) in self.guesses.iter_mut().zip(other.guesses) {
            if other.map(|guess| guess.nodes) > own.map(|guess| guess.nodes) {
                *own = other;
            }
        }
    }

    /// How many moves, at the start of the game, have no judgement yet.
    pub fn unjudged(&self) -> usize {
        self.game().moves().len().saturating_sub(self.judged.len())
    }

    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.judged.get(self.game().moves().len().checked_sub(index.checked_add(1)?)?)
    }

    /// By how many boxes `player` ends ahead under perfect play, once `count` lines are drawn.
    pub fn margin(&self, count: usize, player: Player) -> Option<i32> {
        let (position, value) = match self.judgement(count) {
            Some(judgement) => (self.game().position_after(count), judgement.best.value),
            None if count == self.game().moves().len() && self.game().position().is_over() => {
                (*self.game().position(), 0)
            }
            None => (self.game().position_after(count.checked_sub(1)?), self.judgement(count - 1)?.value),
        };
        Some((position.lead() + value) * if position.turn() == player { 1 } else { -1 })
    }

    /// The value of a move. It is known one move further back than the judgements, from the position that it leads to.
    pub fn value(&self, index: usize) -> Option<i32> {
        let before = self.game().position_after(index);
        Some(self.margin(index.checked_add(1)?, before.turn())? - before.lead())
    }

    /// The last move that changed the result. Judging earlier moves cannot change it.
    pub fn turning_point(&self) -> Option<usize> {
        let from_end = self.judged.iter().position(|judgement| judgement.verdict == Verdict::LostResult)?;
        self.game().moves().len().checked_sub(from_end + 1)
    }
}

impl Coach {
    /// Judges moves until all are done or the budget ends. What was judged stays in `review` either way.
    pub fn review(&mut self, review: &mut Review, budget: &mut Budget) -> Result<(), Unproven> {
        let mut prover = self.within(budget);
        while let Some(index) = review.next_to_judge() {
            let judgement = prover.judge(&review.game().position_after(index), review.game().moves()[index].line)?;
            review.judged.push(judgement);
        }
        Ok(())
    }
}

impl Prover<'_, '_> {
    fn judge(&mut self, position: &Position, line: Line) -> Result<Judgement, Unproven> {
        let value = self.line_value(position, line)?;
        let best_lines = self.best_among(position, position.free())?;
        let better = if best_lines.contains(line) { None } else { self.hint_against(position, line)? };
        let mut best = match better {
            Some(hint) => hint,
            None => Hint { line, value, why: self.explain(position, line, position.free())? },
        };
        let verdict = Verdict::of(position, best.value, value);
        if verdict == Verdict::LostResult && best.why.is_none() {
            best.why = Some(self.contrast(position, best.line, line)?);
        }
        Ok(Judgement { value, verdict, best_lines, best })
    }
}
