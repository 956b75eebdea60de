//! The coach's only door to the solver: a value that is not proven does not get through.

use crate::shape::{after, by_plainness, mirror_images};
use dotbox_engine::{Budget, Guesser, Region, Solver};
use dotbox_rules::{Line, Lines, Position, Size};
use std::collections::HashMap;

/// Answers questions about positions, and remembers what it has proven.
pub struct Coach {
    pub(crate) solver: Solver,
    pub(crate) guesser: Option<Guesser>,
    /// An answer rests on many small proofs. The solver's table may drop them, and then a question asked in slices
    /// would start over each time.
    notes: HashMap<(Size, Lines), Note>,
}

/// The range, both ends included, that a value is proven to lie in.
struct Note {
    low: i32,
    high: i32,
}

impl Default for Note {
    fn default() -> Note {
        Note { low: i32::MIN, high: i32::MAX }
    }
}

/// The budget ended before the proof did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too early to tell: the budget ended before the proof did")]
pub struct Unproven;

/// Far more than one answer needs, and about five megabytes.
const MOST_NOTES: usize = 50_000;

impl Coach {
    pub fn new(solver: Solver) -> Coach {
        Coach { solver, guesser: None, notes: HashMap::new() }
    }

    /// Adds to `values` each free line that is not in it yet, with its value.
    pub fn line_values(
        &mut self,
        position: &Position,
        values: &mut Vec<(Line, i32)>,
        budget: &mut Budget,
    ) -> Result<(), Unproven> {
        let mut prover = self.within(budget);
        let mut missing = position.free() - values.iter().map(|&(line, _)| line).collect();
        // Lines that give much away are quick to prove, so the board fills in early.
        for line in by_plainness(position).into_iter().rev() {
            if missing.contains(line) {
                let (value, alike) = (prover.line_value(position, line)?, mirror_images(position, line) & missing);
                values.extend(alike.iter().map(|line| (line, value)));
                missing -= alike;
            }
        }
        Ok(())
    }

    /// The free line `line`, and then best play to the end. Among best lines each side takes the plainest: a box, a
    /// safe line, the smallest gift.
    pub fn continuation(
        &mut self,
        position: &Position,
        line: Line,
        budget: &mut Budget,
    ) -> Result<Vec<Line>, Unproven> {
        self.within(budget).continuation(position, line)
    }

    /// The board's regions, with the Nimstring values that the budget reaches.
    pub fn regions(&mut self, position: &Position, budget: &mut Budget) -> Vec<Region> {
        self.solver.regions(position, budget)
    }

    pub(crate) fn within<'a, 'b>(&'a mut self, budget: &'a mut Budget<'b>) -> Prover<'a, 'b> {
        if self.notes.len() > MOST_NOTES {
            self.notes.clear();
        }
        Prover { coach: self, budget }
    }
}

/// A coach at work on one budget.
pub(crate) struct Prover<'a, 'b> {
    coach: &'a mut Coach,
    budget: &'a mut Budget<'b>,
}

impl Prover<'_, '_> {
    pub(crate) fn value(&mut self, position: &Position) -> Result<i32, Unproven> {
        let note = self.coach.notes.entry((position.size(), position.free())).or_default();
        if note.low < note.high {
            let value = self.coach.solver.solve(position, self.budget).exact().ok_or(Unproven)?;
            *note = Note { low: value, high: value };
        }
        Ok(note.low)
    }

    pub(crate) fn line_value(&mut self, position: &Position, line: Line) -> Result<i32, Unproven> {
        let rest = self.value(&after(position, line))?;
        Ok(match position.closed_by(line).len() as i32 {
            0 => -rest,
            closed => closed + rest,
        })
    }

    pub(crate) fn is_best(&mut self, position: &Position, line: Line) -> Result<bool, Unproven> {
        let best = self.value(position)?;
        self.line_reaches(position, line, best)
    }

    /// Whether the mover can win the game, boxes already taken included.
    pub(crate) fn is_won(&mut self, position: &Position) -> Result<bool, Unproven> {
        self.reaches(position, 1 - position.lead())
    }

    /// Whether `line` wins the game, boxes already taken included.
    pub(crate) fn wins(&mut self, position: &Position, line: Line) -> Result<bool, Unproven> {
        self.line_reaches(position, line, 1 - position.lead())
    }

    /// Those of `lines` that no free line beats.
    pub(crate) fn best_among(&mut self, position: &Position, lines: Lines) -> Result<Lines, Unproven> {
        let add = |best: Lines, line| Ok(if self.is_best(position, line)? { best.with(line) } else { best });
        lines.iter().try_fold(Lines::EMPTY, add)
    }

    /// The plainest best line. `None` once the game is over.
    pub(crate) fn best_line(&mut self, position: &Position) -> Result<Option<Line>, Unproven> {
        for line in by_plainness(position) {
            if self.is_best(position, line)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    pub(crate) fn continuation(&mut self, position: &Position, line: Line) -> Result<Vec<Line>, Unproven> {
        let (mut lines, mut rest) = (vec![line], after(position, line));
        while let Some(line) = self.best_line(&rest)? {
            lines.push(line);
            rest = after(&rest, line);
        }
        Ok(lines)
    }

    fn line_reaches(&mut self, position: &Position, line: Line, target: i32) -> Result<bool, Unproven> {
        let rest = after(position, line);
        match position.closed_by(line).len() as i32 {
            0 => self.reaches(&rest, 1 - target).map(|opponent_does| !opponent_does),
            closed => self.reaches(&rest, target - closed),
        }
    }

    fn reaches(&mut self, position: &Position, target: i32) -> Result<bool, Unproven> {
        let note = self.coach.notes.entry((position.size(), position.free())).or_default();
        if note.low < target && target <= note.high {
            match self.coach.solver.reaches(position, target, self.budget).ok_or(Unproven)? {
                true => note.low = target,
                false => note.high = target - 1,
            }
        }
        Ok(note.low >= target)
    }
}
