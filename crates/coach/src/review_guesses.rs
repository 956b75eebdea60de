//! The part of a review that is guessed: every position before the proofs begin.

use crate::reach::{can_be_guessed, earliness};
use crate::{Coach, Review, Unproven};
use dotbox_engine::{Budget, Chance, Guess};
use dotbox_rules::{Line, Outcome, Player};
use serde::{Deserialize, Serialize};

/// The most that a position gets at first: little enough to cover a whole game at once.
const QUICK_NODES: u32 = 32_000;
/// The same for each round of refining.
const REFINING_NODES: [u32; 2] = [200_000, 1_200_000];
/// On any board, proofs come within reach when about 15 more lines are free than boxes are open. Well before that
/// search pays less and less, so from here up the nodes halve every so many lines.
const FULL_EFFORT_UP_TO: usize = 20;
const LINES_TO_HALVE: usize = 3;
/// A line that costs this much of the expected result is a slip, and not the search's own noise.
const SLIP: f64 = 0.2;

/// A guess at one position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewGuess {
    pub mover: Player,
    /// The mover's.
    pub chance: Chance,
    /// The line that seems best.
    pub line: Line,
    /// The mover's after that line. Unlike `chance`, it does not favour whoever is to move, so it suits a graph.
    pub chance_after_line: Chance,
    /// The effort that went into it.
    pub(crate) nodes: u32,
}

impl ReviewGuess {
    pub fn chance_of(&self, player: Player) -> Chance {
        if player == self.mover { self.chance } else { self.chance.of_opponent() }
    }

    /// The likeliest outcome, and its probability.
    pub fn likeliest(&self) -> (Outcome, f64) {
        let (result, probability) = self.chance.likeliest();
        (Outcome::by_margin(self.mover, result as i32), probability)
    }
}

impl Review {
    /// The guess at the position once `count` lines are drawn, as long as [`Review::margin`] is not known there.
    pub fn guess(&self, count: usize) -> Option<ReviewGuess> {
        let mut guess = (*self.guesses.get(count)?).filter(|_| count < self.unproven())?;
        // What the mover is proven to achieve by playing on as in the game, the position achieves too.
        let turn = self.game().moves()[count..].iter().take_while(|played| played.player == guess.mover).count();
        if let Some(margin) = (count + 1..=count + turn).find_map(|later| self.margin(later, guess.mover)) {
            guess.chance = guess.chance.given_at_least(margin.cmp(&0));
            guess.chance_after_line = guess.chance_after_line.given_at_least(margin.cmp(&0));
            guess.line = if margin > 0 { self.game().moves()[count].line } else { guess.line };
        }
        Some(guess)
    }

    /// How many positions that can be guessed at have neither a proof nor a guess.
    pub fn unguessed(&self) -> usize {
        let is_due = |count| self.guessed_nodes(count).is_none() && can_be_guessed(&self.game().position_after(count));
        (self.played().given()..self.unproven()).filter(|&count| is_due(count)).count()
    }

    /// A player's expected result once `count` lines are drawn, from 0 to 1: proven if it can be, or else a guess.
    pub fn expected_result(&self, count: usize, player: Player) -> Option<f64> {
        let proven = self.margin(count, player).map(|margin| f64::from(margin.signum() + 1) / 2.0);
        proven.or_else(|| {
            let ReviewGuess { mover, chance_after_line: chance, .. } = self.guess(count)?;
            Some(if mover == player { chance } else { chance.of_opponent() }.expected())
        })
    }

    /// How much of its player's expected result a move with no judgement seems to have cost.
    pub fn guessed_cost(&self, index: usize) -> Option<f64> {
        let (before, played) = (self.guess(index)?, self.game().moves().get(index)?);
        let cost = before.chance_after_line.expected() - self.expected_result(index + 1, played.player)?;
        Some(if before.line == played.line { 0.0 } else { cost.max(0.0) })
    }

    /// The line that seems better, if a move with no judgement seems to have let go of a position that was at least even.
    pub fn likely_slip(&self, index: usize) -> Option<Line> {
        let before = self.guess(index).filter(|before| before.chance_after_line.expected() >= 0.5)?;
        (self.guessed_cost(index)? >= SLIP).then_some(before.line)
    }

    /// Where the result was probably decided, if no turning point is proven: the last likely slip by a player who then
    /// does not win, or else the loser's costliest line.
    pub fn likely_turning_point(&self) -> Option<usize> {
        if self.turning_point().is_some() {
            return None;
        }
        let result = |index: usize| self.expected_result(self.unjudged(), self.game().moves()[index].player);
        let by_players_with =
            |most: f64| (0..self.unjudged()).filter(move |&index| result(index).is_some_and(|result| result <= most));
        by_players_with(0.5).rfind(|&index| self.likely_slip(index).is_some()).or_else(|| {
            let costs = by_players_with(0.5 - SLIP).filter_map(|index| Some((index, self.guessed_cost(index)?)));
            costs.filter(|&(_, cost)| cost > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        })
    }

    /// How many positions, from the empty board on, have no proven margin.
    fn unproven(&self) -> usize {
        self.unjudged() + usize::from(self.margin(self.unjudged(), Player::First).is_none())
    }

    fn guessed_nodes(&self, count: usize) -> Option<u32> {
        Some((*self.guesses.get(count)?)?.nodes)
    }
}

impl Coach {
    /// Gives every position that is not proven a quick guess, from the end backwards. What was guessed stays in
    /// `review` if the budget ends first. Without a network it does nothing.
    pub fn guess_review(&mut self, review: &mut Review, budget: &mut Budget) -> Result<(), Unproven> {
        self.guess_backwards(review, QUICK_NODES, budget)
    }

    /// Searches longer where that helps most, just before the proofs begin. It may take fifteen million nodes.
    pub fn refine_review(&mut self, review: &mut Review, budget: &mut Budget) -> Result<(), Unproven> {
        REFINING_NODES.into_iter().try_for_each(|nodes| self.guess_backwards(review, nodes, budget))
    }

    /// Gives the positions that have no guess yet the network's first impression, for when no time is left. It takes
    /// no budget, and a few milliseconds a position.
    pub fn finish_review(&mut self, review: &mut Review) {
        // No nodes are asked for, so it cannot run out.
        _ = self.guess_backwards(review, 0, &mut Budget::unlimited());
    }

    fn guess_backwards(&mut self, review: &mut Review, most_nodes: u32, budget: &mut Budget) -> Result<(), Unproven> {
        let Some(guesser) = &mut self.guesser else { return Ok(()) };
        review.guesses.resize(review.game().moves().len() + 1, None);
        for count in (review.played().given()..review.unproven()).rev() {
            let position = review.game().position_after(count);
            let halvings = earliness(&position).saturating_sub(FULL_EFFORT_UP_TO).div_ceil(LINES_TO_HALVE);
            let nodes = most_nodes.unbounded_shr(halvings as u32);
            // Less than the first look at each line would add nothing.
            let nodes = if nodes < QUICK_NODES / 16 { 0 } else { nodes };
            if can_be_guessed(&position) && review.guessed_nodes(count) < Some(nodes) {
                let guess = guesser.guess_after(nodes.into(), &mut self.solver, &position, budget).ok_or(Unproven)?;
                let (mover, chance_after_line, Guess { chance, line, .. }) =
                    (position.turn(), guess.chance_after_line(), guess);
                review.guesses[count] = Some(ReviewGuess { mover, chance, line, chance_after_line, nodes });
            }
        }
        Ok(())
    }
}
