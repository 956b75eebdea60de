//! All that the study board is told of one position. Each slice of time adds to one part of it.

use dotbox_coach::{Coach, can_be_guessed, mirror_images};
use dotbox_engine::{Budget, Chance, NimValue};
use dotbox_rules::{Line, Position, Squares};
use serde::{Deserialize, Serialize};

const MOST_CONTINUATIONS: usize = 3;
const GUESSED_LINES: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    pub position: Position,
    /// The lines that are proven, with their values.
    pub values: Vec<(Line, i32)>,
    /// The mover's guessed chances after each line, the best first.
    pub chances: Vec<(Line, Chance)>,
    /// Whether another worker sees to the chances, which leaves more slices for proofs.
    pub is_guessed_elsewhere: bool,
    /// For the best lines, in no order.
    continuations: Vec<Continuation>,
    /// The regions whose Nimstring value is known.
    pub regions: Vec<(Squares, NimValue)>,
    has_every_region: bool,
    /// How many slices have gone into it.
    pub slices: u32,
}

/// A line, and how the game goes on from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Continuation {
    pub lines: Vec<Line>,
    pub is_proven: bool,
    is_whole: bool,
}

impl Evaluation {
    pub fn new(position: Position) -> Evaluation {
        let (values, chances, is_guessed_elsewhere, continuations, regions) = Default::default();
        Evaluation {
            position,
            values,
            chances,
            is_guessed_elsewhere,
            continuations,
            regions,
            has_every_region: false,
            slices: 0,
        }
    }

    /// The position's value, once every line's is known.
    pub fn value(&self) -> Option<i32> {
        self.values.iter().map(|&(_, value)| value).max().filter(|_| self.values.len() == self.position.free().len())
    }

    pub fn value_of(&self, line: Line) -> Option<i32> {
        self.values.iter().find(|proven| proven.0 == line).map(|proven| proven.1)
    }

    pub fn chance_of(&self, line: Line) -> Option<Chance> {
        self.chances.iter().find(|guessed| guessed.0 == line).map(|guessed| guessed.1)
    }

    /// Whether some line is proven to win.
    pub fn is_won(&self) -> bool {
        self.values.iter().any(|&(_, value)| self.position.lead() + value > 0)
    }

    /// The few lines that are best, or seem so, no two of them mirror images. A proof overrules the guess at its line.
    pub fn best_lines(&self) -> Vec<Line> {
        // The lines that are proven first are the worst, so alone they say nothing of the best.
        let are_all_ranked = !self.chances.is_empty() || self.value().is_some();
        let rank = |line: Line| match self.value_of(line).map(|value| (self.position.lead() + value).signum()) {
            Some(result) => (are_all_ranked || result > 0).then(|| (500 * (result + 1), self.value_of(line))),
            None => Some((((self.chance_of(line)?.expected() * 1000.0) as i32).clamp(1, 999), None)),
        };
        let mut ranked: Vec<_> = self.position.free().iter().filter_map(|line| Some((rank(line)?, line))).collect();
        ranked.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        let is_first_image = |&line: &Line| mirror_images(&self.position, line).first() == Some(line);
        ranked.into_iter().map(|(_, line)| line).filter(is_first_image).take(MOST_CONTINUATIONS).collect()
    }

    /// A guessed continuation is dropped once its line is proven.
    pub fn continuation(&self, line: Line) -> Option<&Continuation> {
        self.continuations.iter().find(|continuation| {
            continuation.lines.first() == Some(&line) && continuation.is_proven == self.value_of(line).is_some()
        })
    }

    fn uncontinued(&self) -> Option<Line> {
        self.best_lines()
            .into_iter()
            .find(|&line| !self.continuation(line).is_some_and(|continuation| continuation.is_whole))
    }

    pub fn is_complete(&self) -> bool {
        self.position.is_over() || self.value().is_some() && self.uncontinued().is_none() && self.has_every_region
    }

    pub(super) fn go_on(&mut self, coach: &mut Coach, budget: &mut Budget) {
        let position = self.position;
        match self.slices % 8 {
            _ if self.value().is_some() => {}
            1 | 2 | 5 if !self.is_guessed_elsewhere && coach.has_network() && can_be_guessed(&position) => {
                self.chances = chances(coach, &position, budget);
            }
            3 | 6 if self.uncontinued().is_some() => self.add_continuations(coach, budget),
            7 if !self.has_every_region => self.add_regions(coach, budget),
            _ => _ = coach.line_values(&position, &mut self.values, budget),
        }
        if self.value().is_some() {
            self.add_continuations(coach, budget);
            self.add_regions(coach, budget);
        }
        self.slices = self.slices.wrapping_add(1);
    }

    fn add_continuations(&mut self, coach: &mut Coach, budget: &mut Budget) {
        while let Some(line) = self.uncontinued() {
            let begun = self.continuation(line).cloned();
            let mut continuation = begun.unwrap_or(Continuation {
                lines: vec![line],
                is_proven: self.value_of(line).is_some(),
                is_whole: false,
            });
            continuation.is_whole = if continuation.is_proven {
                coach.continuation(&self.position, line, budget).map(|lines| continuation.lines = lines).is_ok()
            } else {
                coach.guess_continuation(&self.position, &mut continuation.lines, GUESSED_LINES, budget).is_ok()
            };
            let (is_whole, best) = (continuation.is_whole, self.best_lines());
            self.continuations
                .retain(|old| old.lines.first().is_some_and(|first| *first != line && best.contains(first)));
            self.continuations.push(continuation);
            if !is_whole {
                return;
            }
        }
    }

    fn add_regions(&mut self, coach: &mut Coach, budget: &mut Budget) {
        let all = coach.regions(&self.position, budget);
        let known: Vec<_> = all.iter().filter_map(|region| Some((region.squares, region.value?))).collect();
        if known.len() >= self.regions.len() {
            (self.has_every_region, self.regions) = (known.len() == all.len(), known);
        }
    }
}

pub(super) fn chances(coach: &mut Coach, position: &Position, budget: &mut Budget) -> Vec<(Line, Chance)> {
    coach.guess(position, budget).map(|guess| guess.lines).unwrap_or_default()
}
