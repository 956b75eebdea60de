//! The values of single lines, and the best ones.

use super::Solver;
use crate::graph::Offer;
use crate::{Bounds, Budget};
use dotbox_rules::{IllegalLine, Line, Lines, Position};

/// How the value after a line turns into the line's own value: a capture keeps the turn.
struct AfterLine {
    next: Position,
    closed: i32,
}

impl AfterLine {
    fn new(position: &Position, next: Position) -> AfterLine {
        AfterLine { next, closed: (position.open_squares() - next.open_squares()).len() as i32 }
    }

    fn value(&self, next: Bounds) -> Bounds {
        if self.closed > 0 { next + self.closed } else { -next }
    }

    fn reaches(&self, solver: &mut Solver, target: i32, budget: &mut Budget) -> Option<bool> {
        let target = if self.closed > 0 { target.saturating_sub(self.closed) } else { 1_i32.saturating_sub(target) };
        solver.reaches(&self.next, target, budget).map(|reached| reached == (self.closed > 0))
    }
}

impl Solver {
    /// The value for the mover of drawing `line`, boxes that it closes included.
    pub fn solve_line(&mut self, position: &Position, line: Line, budget: &mut Budget) -> Result<Bounds, IllegalLine> {
        let step = AfterLine::new(position, position.after(line)?);
        Ok(step.value(self.solve(&step.next, budget)))
    }

    /// The value of every free line. Those that the budget does not reach have wider bounds.
    pub fn analyse(&mut self, position: &Position, budget: &mut Budget) -> Vec<(Line, Bounds)> {
        let steps = position.successors().map(|(line, next)| (line, AfterLine::new(position, next)));
        steps.map(|(line, step)| (line, step.value(self.solve(&step.next, budget)))).collect()
    }

    /// Whether drawing `line` is worth at least `target`. `None` if the budget runs out, or the line is not free.
    pub fn line_reaches(&mut self, position: &Position, line: Line, target: i32, budget: &mut Budget) -> Option<bool> {
        AfterLine::new(position, position.after(line).ok()?).reaches(self, target, budget)
    }

    /// Every line that is worth at least `target`. `None` if the budget runs out.
    pub fn lines_reaching(&mut self, position: &Position, target: i32, budget: &mut Budget) -> Option<Lines> {
        position.free().iter().try_fold(Lines::EMPTY, |lines, line| {
            Some(if self.line_reaches(position, line, target, budget)? { lines.with(line) } else { lines })
        })
    }

    /// Every best line, and the value. `None` if the budget runs out.
    pub fn best_lines(&mut self, position: &Position, budget: &mut Budget) -> Option<(Lines, i32)> {
        let value = self.solve(position, budget).exact()?;
        Some((self.lines_reaching(position, value, budget)?, value))
    }

    /// One best line, and the value. `None` if the budget runs out, or the game is over.
    pub fn best_line(&mut self, position: &Position, budget: &mut Budget) -> Option<(Line, i32)> {
        let value = self.solve(position, budget).exact()?;
        Some((self.line_reaching(position, value, budget)?, value))
    }

    /// Best lines for both players, to the end of the game or as far as the budget reaches.
    pub fn best_play(&mut self, position: &Position, budget: &mut Budget) -> Vec<Line> {
        let mut position = *position;
        std::iter::from_fn(|| {
            let (line, _) = self.best_line(&position, budget)?;
            position.play(line).ok().map(|_| line)
        })
        .collect()
    }

    /// A line that is worth at least `target`, a capture if one will do. Next to free once `reaches` has said yes.
    pub(crate) fn line_reaching(&mut self, position: &Position, target: i32, budget: &mut Budget) -> Option<Line> {
        let lines = sensible_lines(position);
        let mut first_reaching = |budget: &mut Budget| {
            lines.iter().copied().find(|&line| self.line_reaches(position, line, target, budget) == Some(true))
        };
        first_reaching(&mut Budget::nodes(0)).or_else(|| first_reaching(budget))
    }
}

/// Free lines that include a best one: captures first, then by how little they give away.
pub(crate) fn sensible_lines(position: &Position) -> Vec<Line> {
    let (offer, rest) = Offer::in_position(position);
    let lines = if offer.boxes > 0 { position.free() - rest } else { position.free() };
    let mut ranked = Vec::with_capacity(lines.len());
    for (line, next) in position.successors().filter(|&(line, _)| lines.contains(line)) {
        let (offer, _) = Offer::in_position(&next);
        let rank = (next.turn() != position.turn(), offer.boxes, offer.handout);
        ranked.insert(ranked.partition_point(|&(_, earlier)| earlier <= rank), (line, rank));
    }
    ranked.into_iter().map(|(line, _)| line).collect()
}
