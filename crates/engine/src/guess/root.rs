//! The position that is searched: its lines, and the questions that each leads to.

use super::leaf::Judge;
use super::question::Question;
use super::tree::{Belief, NodeId, Tree, urgency};
use crate::graph::{Offer, Places};
use crate::solver::sensible_lines;
use crate::{Budget, Share};
use dotbox_rules::{Lines, Position};
use std::cmp::Ordering;

/// The share of the prior that is spread evenly, so that every line is looked at again.
const EVEN_SHARE: f32 = 0.1;
/// How much better the chance of an untested line must be for it to be ranked above the most tested one.
const WORTH_OF_TRUST: f32 = 0.3;

pub(super) struct Root {
    pub position: Position,
    /// Those that give least come first.
    pub choices: Vec<Choice>,
    /// What the search has spent on it.
    pub nodes: u64,
}

/// Lines that lead to the same graph.
pub(super) struct Choice {
    pub lines: Lines,
    /// False for lines that leave boxes on offer to the opponent for nothing.
    pub is_sensible: bool,
    passes_the_turn: bool,
    /// Does the mover win, and do they at least draw? Where a draw is impossible, these are one node.
    questions: [(Question, NodeId); 2],
    prior: f32,
    visits: u32,
}

impl Choice {
    /// The mover's beliefs that they win, and that they at least draw.
    pub fn beliefs(&self, tree: &Tree) -> [Belief; 2] {
        let [win, hold] = [0, 1].map(|aim| tree.belief(self.questions[aim].1).seen_back(self.passes_the_turn));
        match (win.answer(), hold.answer()) {
            (Some(true), _) => [win; 2],
            (_, Some(false)) => [hold; 2],
            _ => [win, hold],
        }
    }

    fn is_like(&self, other: &Choice) -> bool {
        let shape = |it: &Choice| (it.is_sensible, it.passes_the_turn, it.questions[0].1, it.questions[1].1);
        shape(self) == shape(other)
    }

    /// The mover's expected result, from 0 to 1.
    pub fn chance(&self, tree: &Tree) -> f32 {
        let [win, hold] = self.beliefs(tree);
        (win.chance + hold.chance) / 2.0
    }

    /// The worst and the best result that proofs leave possible.
    fn results(&self, tree: &Tree) -> [Ordering; 2] {
        let [win, hold] = self.beliefs(tree).map(Belief::answer);
        let result = |wins: bool, holds: bool| if wins { Ordering::Greater } else { holds.cmp(&true) };
        [result(win == Some(true), hold == Some(true)), result(win != Some(false), hold != Some(false))]
    }
}

impl Root {
    /// Has the network look at every line, even if that takes more than the budget.
    pub fn new(
        position: &Position,
        share: Share,
        places: &mut Places,
        tree: &mut Tree,
        judge: &Judge,
        budget: &mut Budget,
    ) -> Root {
        let (sensible, mut choices) = (sensible_lines(position), Vec::<Choice>::new());
        let others = position.free() - sensible.iter().copied().collect();
        for line in sensible.into_iter().chain(others) {
            let Ok(next) = position.after(line) else { continue };
            let passes_the_turn = next.turn() != position.turn();
            let margins = if passes_the_turn { [0, 1] } else { [1, 0] };
            let [Some(win), Some(hold)] = margins.map(|margin| Question::new(&next, places, margin - next.lead()))
            else {
                continue;
            };
            let questions = [win, hold].map(|question| {
                let known = tree.find(&question);
                (question, known.unwrap_or_else(|| tree.insert(&question, judge.leaf(&question, false, budget))))
            });
            let is_sensible = !others.contains(line);
            let mut choice = Choice {
                lines: Lines::EMPTY.with(line),
                is_sensible,
                passes_the_turn,
                questions,
                prior: 0.0,
                visits: 0,
            };
            match choices.iter_mut().find(|other| other.is_like(&choice)) {
                Some(same) => same.lines = same.lines.with(line),
                None => {
                    let chance = choice.chance(tree).clamp(1e-4, 1.0 - 1e-4);
                    let odds = chance / (1.0 - chance);
                    // Where chances are all alike, as in a game that is decided, giving little still counts.
                    let gift = if passes_the_turn { Offer::in_position(&next).0.boxes } else { 0 };
                    choice.prior = odds * odds.sqrt() * f32::from(is_sensible) / (1.0 + f32::from(gift) / 4.0);
                    choices.push(choice);
                }
            }
        }
        if share != Share::WHOLE {
            choices = dealt(choices, share, judge);
        }
        let total: f32 = choices.iter().map(|choice| choice.prior).sum();
        let even = EVEN_SHARE / choices.len() as f32;
        choices.iter_mut().for_each(|choice| choice.prior = (1.0 - EVEN_SHARE) * choice.prior / total + even);
        Root { position: *position, choices, nodes: 0 }
    }

    /// Makes room in the tree, keeping the nodes that the lines lead to.
    pub fn prune(&mut self, tree: &mut Tree) {
        let questions = self.choices.iter().flat_map(|choice| &choice.questions);
        tree.prune(&questions.map(|&(_, node)| node).collect::<Vec<_>>());
        for (question, node) in self.choices.iter_mut().flat_map(|choice| &mut choice.questions) {
            *node = tree.find(question).expect("the node was kept");
        }
    }

    /// The result for the mover, once it is proven.
    pub fn proven_result(&self, tree: &Tree) -> Option<Ordering> {
        let [at_least, at_most] = self.results(tree);
        (at_least == at_most).then_some(at_least)
    }

    fn results(&self, tree: &Tree) -> [Ordering; 2] {
        let sensible = self.choices.iter().filter(|choice| choice.is_sensible).map(|choice| choice.results(tree));
        sensible.fold([Ordering::Less; 2], |best, results| [best[0].max(results[0]), best[1].max(results[1])])
    }

    /// The question to visit next. `None` once the result is proven.
    pub fn next_visit(&mut self, tree: &Tree) -> Option<(Question, NodeId)> {
        let root_of_visits = (self.choices.iter().map(|choice| choice.visits as f32).sum::<f32>() + 1.0).sqrt();
        let (mut best, mut most, [at_least, _]) = (None, f32::MIN, self.results(tree));
        for choice in &mut self.choices {
            let urgency = urgency(choice.chance(tree), choice.prior, choice.visits, root_of_visits);
            if urgency > most && choice.is_sensible && choice.results(tree)[1] > at_least {
                (best, most) = (Some(choice), urgency);
            }
        }
        let choice = best?;
        choice.visits = choice.visits.saturating_add(1);
        let doubt = |aim: usize| {
            let (node, belief) = (choice.questions[aim].1, choice.beliefs(tree)[aim]);
            f32::from(!belief.is_proven) * (belief.chance * (1.0 - belief.chance) + 0.01) / tree.visits(node) as f32
        };
        Some(choice.questions[usize::from(doubt(1) > doubt(0))])
    }

    /// The sensible choices, best first: by what is proven, and then by how the search has spent its visits.
    pub fn ranked(&self, tree: &Tree) -> Vec<&Choice> {
        let [at_least, at_most] = self.results(tree);
        let most_visits = self.choices.iter().map(|choice| choice.visits).max().unwrap_or(0) as f32;
        let mut ranked: Vec<(&Choice, (bool, f32))> = Vec::new();
        for choice in self.choices.iter().filter(|choice| choice.is_sensible) {
            let [worst, best] = choice.results(tree);
            let is_in_the_running = worst == at_least && at_least > Ordering::Less || best > at_least;
            // A chance counts for less the less it was tested, unless it is proven.
            let tested = (choice.visits as f32 + choice.prior) / (most_visits + 1.0);
            let trust = if worst == best && at_most > Ordering::Less { 1.0 } else { tested.sqrt().sqrt() };
            let score = (is_in_the_running, choice.chance(tree) + WORTH_OF_TRUST * trust + f32::from(worst == at_most));
            ranked.insert(ranked.partition_point(|(_, better)| *better >= score), (choice, score));
        }
        ranked.into_iter().map(|(choice, _)| choice).collect()
    }
}

/// The sensible choices that fall to `share`. They are dealt by the network's word alone, as each search has other
/// proofs in its table and all must deal alike.
fn dealt(choices: Vec<Choice>, share: Share, judge: &Judge) -> Vec<Choice> {
    let mut ranked: Vec<(f32, Choice)> = Vec::new();
    for choice in choices.into_iter().filter(|choice| choice.is_sensible) {
        let chance =
            Belief::guessed(judge.first_impression(&choice.questions[0].0)).seen_back(choice.passes_the_turn).chance;
        ranked.insert(ranked.partition_point(|&(better, _)| better >= chance), (chance, choice));
    }
    ranked.into_iter().enumerate().filter(|&(place, _)| share.holds(place)).map(|(_, (_, choice))| choice).collect()
}
