//! Master: the network's search, or without one the fight for control; a proof as soon as one is in reach; and traps
//! when it is lost.

use super::{casual, hard, traps};
use crate::guess::Conclusion;
use crate::share::Merit;
use crate::solver::sensible_lines;
use crate::{Budget, Guesser, Random, Solver};
use dotbox_rules::{Line, Lines, Position};
use std::cmp::{Ordering, Reverse};

/// What choosing among equally good lines may cost, so that a decided game is played briskly.
const NODES_FOR_A_TIE: u64 = 20_000;
/// Without control, the search for a proof and the search for a trap take turns, starting with this many nodes.
const FIRST_SLICE: u64 = 8_000;
/// With more short edges than this, not even Nimstring is within reach of a few minutes.
const FIGHTS_FROM_SHORT_EDGES: u8 = 50;
/// With more open boxes than this, the network only puts the lines in order.
const NETWORK_UP_TO_BOXES: usize = 64;
/// What putting them in order may cost.
const NODES_FOR_ADVICE: u64 = 10_000;
/// A game is in its opening while it has more short edges than this.
const OPENING_SHORT_EDGES: u8 = 72;
/// It is also in its opening for this many lines, unless the board is small.
const OPENING_LINES: usize = 3;
/// A board with no more short edges than this can be solved from the start.
const SMALL_BOARD_EDGES: u8 = 28;
const NODES_FOR_AN_OPENING_LINE: u64 = 50_000;

/// How Master treats the part of a game in which the network sees little to choose between safe lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opening {
    /// It spends little, and varies its lines.
    Brisk,
    /// It searches as it does later.
    Thorough,
}

struct Master<'a, 'b> {
    position: &'a Position,
    /// The lines worth a look, most promising first.
    lines: Vec<Line>,
    solver: &'a mut Solver,
    random: &'a mut Random,
    budget: &'a mut Budget<'b>,
}

pub(crate) fn choose(
    position: &Position,
    opening: Opening,
    solver: &mut Solver,
    guesser: Option<&mut Guesser>,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Line> {
    if let Some(line) = hard::free_capture(position) {
        return Some(line);
    }
    let fights = guesser.is_none() || has_many_boxes(position);
    let short_edges = solver.rest_of(position).map(|(_, rest)| rest.short_edges());
    let searches_from = if fights && opening == Opening::Brisk { FIGHTS_FROM_SHORT_EDGES } else { u8::MAX };
    let Some(short_edges) = short_edges.filter(|&edges| edges <= searches_from && !position.is_over()) else {
        return casual::normal(position, random);
    };
    let is_among_the_first = position.drawn().len() < OPENING_LINES && short_edges > SMALL_BOARD_EDGES;
    let varies = opening == Opening::Brisk && (is_among_the_first || short_edges > OPENING_SHORT_EDGES);
    let mut lines = sensible_lines(position);
    let safe = lines.iter().take_while(|&&line| position.safe_lines().contains(line)).count();
    random.shuffle(&mut lines[..safe]);
    if guesser.is_none() && has_many_boxes(position) {
        // Loops are what makes control dear, so lines that prevent them are tried first.
        let mut worth_of_control = |&line: &Line| solver.least_worth_of_control(&position.after(line).ok()?);
        lines[..safe].sort_by_cached_key(|line| Reverse(worth_of_control(line)));
    }
    let mut master = Master { position, lines, solver, random, budget };
    let line = master.already_decided().or_else(|| match guesser {
        Some(guesser) if fights => master.fight_as_advised(guesser),
        Some(guesser) if varies => master.open(guesser),
        Some(guesser) => master.search(guesser),
        None => master.fight_for_control(),
    });
    line.or(master.lines.first().copied())
}

/// Whether so many boxes are open that Nimstring says more than the network does. Control is then nearly always
/// worth its price.
pub(crate) fn has_many_boxes(position: &Position) -> bool {
    position.open_squares().len() > NETWORK_UP_TO_BOXES
}

impl Master<'_, '_> {
    /// The line to draw if the table holds a win, or a draw with no win to look for.
    fn already_decided(&mut self) -> Option<Line> {
        let known = self.solver.known(self.position);
        if known.low() > self.level() || known.exact() == Some(self.level()) { self.best_proven() } else { None }
    }

    /// Any line that a short search finds about as good as the best.
    fn open(&mut self, guesser: &mut Guesser) -> Option<Line> {
        let conclude = |budget: &mut Budget| guesser.conclude(self.solver, self.position, budget);
        let Conclusion { as_good, favourites, .. } = self.budget.part(NODES_FOR_AN_OPENING_LINE, || false, conclude)?;
        self.random.pick(as_good & self.position.safe_lines() | favourites)
    }

    fn search(&mut self, guesser: &mut Guesser) -> Option<Line> {
        let (position, level) = (self.position, self.level());
        let conclusion = guesser.conclude(self.solver, position, self.budget)?;
        let favourite = self.random.pick(conclusion.favourites);
        match conclusion.proven_result {
            Some(Ordering::Less) => self.when_lost().or(favourite),
            Some(result) => self.improve_on(favourite?, level + result as i32),
            None => favourite,
        }
    }

    /// A best line if the budget reaches one, and otherwise `line`, which is proven to be worth `value`.
    fn improve_on(&mut self, line: Line, value: i32) -> Option<Line> {
        let proven = self.solver.solve(self.position, self.budget).low();
        let can_name_line = proven >= value && self.solver.line_reaching(self.position, proven, self.budget).is_some();
        if can_name_line { self.best_proven().or(Some(line)) } else { Some(line) }
    }

    /// Tries the network's favourites first, as one of them is drawn if the budget ends before control is settled.
    fn fight_as_advised(&mut self, guesser: &mut Guesser) -> Option<Line> {
        let guess = |budget: &mut Budget| guesser.guess(self.solver, self.position, budget);
        if let Some(guess) = self.budget.part(NODES_FOR_ADVICE, || false, guess) {
            if guesser.merit() == Some(Merit::proven(Ordering::Greater)) {
                return self.improve_on(guess.line, self.level() + 1);
            }
            for &(line, _) in guess.lines.iter().rev() {
                if let Some(place) = self.lines.iter().position(|&listed| listed == line) {
                    self.lines[..=place].rotate_right(1);
                }
            }
        }
        self.fight_for_control()
    }

    fn fight_for_control(&mut self) -> Option<Line> {
        match self.solver.first_keeping_control(self.position, &self.lines, self.budget) {
            Ok(Some(line)) => self.with_control(line),
            Ok(None) => self.without_control(),
            // The lines before it give up control, and this one has stood up so far.
            Err(line) => Some(line),
        }
    }

    /// The value that would leave the game drawn.
    fn level(&self) -> i32 {
        -self.position.lead()
    }

    /// Control can cost more boxes than it wins, so each line that keeps it is put to the proof, and then the others.
    /// A draw is looked for only once no line wins.
    fn with_control(&mut self, first_keeping: Line) -> Option<Line> {
        let (position, level, mut fallback) = (self.position, self.level(), first_keeping);
        for (target, keeping) in [(level + 1, true), (level + 1, false), (level, true), (level, false)] {
            for line in self.lines.clone() {
                match self.solver.line_keeps_control(position, line, self.budget) {
                    Some(keeps) if keeps == keeping => fallback = line,
                    Some(_) => continue,
                    None => return Some(line),
                }
                match self.solver.line_reaches(position, line, target, self.budget) {
                    Some(true) => return self.improve_on(line, target),
                    Some(false) => {}
                    None => return Some(line),
                }
            }
        }
        self.when_lost().or(Some(fallback))
    }

    fn without_control(&mut self) -> Option<Line> {
        let (position, level) = (self.position, self.level());
        let (mut trap, mut nodes) = (None, FIRST_SLICE);
        while !self.budget.is_exhausted() {
            match self.budget.part(2 * nodes, || false, |budget| self.solver.reaches(position, level, budget)) {
                Some(true) => return self.best_proven().or(trap),
                Some(false) => return self.when_lost().or(trap),
                None => {}
            }
            let found = self.budget.part(
                nodes,
                || false,
                |budget| {
                    best_trap(position, &self.lines, budget, |next, reply, budget| {
                        self.solver.line_keeps_control(next, reply, budget)
                    })
                },
            );
            (trap, nodes) = (found.or(trap), nodes.saturating_mul(2).min(u64::MAX / 2));
        }
        trap
    }

    /// A best line, or the best that is proven when the budget ends. `None` if no line is proven to be worth what the
    /// position was known to be.
    fn best_proven(&mut self) -> Option<Line> {
        // The search for a better value may use up the budget, so a line for the known one is found first.
        let known = self.solver.known(self.position).low();
        let sure = self.solver.line_reaching(self.position, known, self.budget);
        let value = self.solver.solve(self.position, self.budget);
        let line = self.solver.line_reaching(self.position, value.low(), self.budget).or(sure);
        let Some(value) = value.exact().filter(|_| self.position.captures().is_empty()) else { return line };
        let tie_break =
            |budget: &mut Budget| hard::hardest_to_answer(self.position, value, self.solver, self.random, budget);
        self.budget.part(NODES_FOR_A_TIE, || false, tie_break).or(line)
    }

    /// A trap if there is one, and otherwise the smallest loss.
    fn when_lost(&mut self) -> Option<Line> {
        let wins = |next: &Position, reply, budget: &mut Budget| {
            self.solver.line_reaches(next, reply, 1 - next.lead(), budget)
        };
        let trap = best_trap(self.position, &self.lines, self.budget, wins);
        trap.or_else(|| if self.budget.is_exhausted() { None } else { self.best_proven() })
    }
}

/// The line that leaves the fewest good natural replies, as far as the budget reaches. Only the cheapest lines count:
/// a gift that invites a slip by a careless player would be a poor way to lose against a careful one.
fn best_trap(
    position: &Position,
    lines: &[Line],
    budget: &mut Budget,
    mut is_good: impl FnMut(&Position, Line, &mut Budget) -> Option<bool>,
) -> Option<Line> {
    let quiet: Lines = if position.captures().is_empty() { position.safe_lines() } else { Lines::EMPTY };
    let (mut trap, mut fewest) = (None, traps::ALL);
    for &line in lines.iter().filter(|&&line| quiet.contains(line)) {
        let Some(share) = traps::share_of_good_replies(&position.after(line).ok()?, fewest, budget, &mut is_good)
        else {
            break;
        };
        if share < fewest {
            (trap, fewest) = (Some(line), share);
        }
        if fewest == 0 {
            break;
        }
    }
    trap
}
