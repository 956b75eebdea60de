//! Answers a learner's line in a lesson or a puzzle.

use crate::{Coach, Unproven, Verdict, shape::after};
use dotbox_engine::Budget;
use dotbox_rules::{Line, Position};
use serde::{Deserialize, Serialize};

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// One best line.
    Line,
    /// Best lines until the turn passes.
    Turn,
    /// Any lines that keep the win, to the end of the game.
    Win,
    /// Best lines to the end of the game.
    Finish,
    /// Any one line that keeps the win.
    WinningLine,
}

impl Goal {
    /// Whether an accepted line from `before` to `after` ends the exercise at once. Otherwise the reply is drawn, and
    /// it ends when the game does.
    pub fn is_reached(self, before: &Position, after: &Position) -> bool {
        match self {
            Goal::Line | Goal::WinningLine => true,
            Goal::Turn => after.turn() != before.turn() || after.is_over(),
            Goal::Win | Goal::Finish => after.is_over(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    pub accepted: bool,
    /// How far the learner would have ended ahead after a best line.
    pub best_margin: i32,
    /// How far the learner ends ahead now.
    pub margin: i32,
    /// What best play draws next: the opponent's turn after an accepted line, the rest of the game after a wrong one.
    pub reply: Vec<Line>,
}

impl Coach {
    /// Judges the free line `line` against a goal, and defends as well as can be.
    pub fn answer(
        &mut self,
        position: &Position,
        line: Line,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Answer, Unproven> {
        let mut prover = self.within(budget);
        let (best_value, value) = (prover.value(position)?, prover.line_value(position, line)?);
        let accepted = match Verdict::of(position, best_value, value) {
            Verdict::Best => true,
            Verdict::LostBoxes => matches!(goal, Goal::Win | Goal::WinningLine),
            Verdict::LostResult => false,
        };
        let mut reply = Vec::new();
        let mut rest = after(position, line);
        while (!accepted || rest.turn() != position.turn())
            && let Some(next) = prover.best_line(&rest)?
        {
            reply.push(next);
            rest = after(&rest, next);
        }
        Ok(Answer { accepted, best_margin: position.lead() + best_value, margin: position.lead() + value, reply })
    }
}
