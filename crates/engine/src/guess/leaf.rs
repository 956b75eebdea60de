//! A new node's first value and its edges: from the solver if that is cheap, and otherwise from the network.

use super::question::{Question, Step};
use super::tree::{Belief, Edge};
use crate::network::{Encoder, Features, decay, logistic};
use crate::{Budget, Network, Solver};

/// An evaluation counts as this many nodes, and one more for each junction.
const NODES_FOR_AN_EVALUATION: u64 = 10;
/// A proof that should take no more than this is tried before the network is asked.
const CHEAP_PROOF_NODES: u64 = 64;
/// A node starts with its most promising moves only, to save memory.
const FIRST_MOVES: usize = 10;

pub(super) struct Leaf {
    pub belief: Belief,
    pub edges: Vec<Edge>,
    /// Whether every move that might reach the target has an edge.
    pub is_complete: bool,
}

impl Leaf {
    pub fn proven(answer: bool) -> Leaf {
        Leaf { belief: Belief::proven(answer), edges: Vec::new(), is_complete: true }
    }
}

/// All that is needed to judge a question. Threads share it.
pub(super) struct Judge<'a> {
    pub network: &'a Network,
    pub encoder: &'a Encoder,
    pub solver: &'a Solver,
}

impl Judge<'_> {
    /// The proven answer, if the solver finds it within `nodes`.
    pub fn prove(&self, question: &Question, nodes: u64, budget: &mut Budget) -> Option<bool> {
        let mut reaches =
            |target| budget.part(nodes, || false, |budget| self.solver.rest_reaches(&question.rest, target, budget));
        if !question.has_offer() {
            return reaches(question.target);
        }
        let [taking, declining] = question.targets_after_offer();
        if taking <= declining {
            // Any rest is either good enough to take, or bad enough to hand over.
            return Some(true);
        }
        match (reaches(taking), reaches(declining)) {
            (Some(true), _) | (_, Some(false)) => Some(true),
            (Some(false), Some(true)) => Some(false),
            _ => None,
        }
    }

    pub fn leaf(&self, question: &Question, with_every_move: bool, budget: &mut Budget) -> Leaf {
        let nodes = if question.nodes_to_prove() <= CHEAP_PROOF_NODES { 4 * CHEAP_PROOF_NODES } else { 0 };
        if let Some(answer) = self.prove(question, nodes, budget) {
            return Leaf::proven(answer);
        }
        let features = self.encoder.encode(&question.rest);
        budget.charge(NODES_FOR_AN_EVALUATION + features.junctions().len() as u64);
        if question.has_offer() {
            self.take_or_decline(question, &features)
        } else {
            self.moves(question, &features, if with_every_move { usize::MAX } else { FIRST_MOVES })
        }
    }

    /// The chance that the answer is yes, with no look at what is proven.
    pub fn first_impression(&self, question: &Question) -> f32 {
        let features = self.encoder.encode(&question.rest);
        match question.has_offer() {
            true => self.take_or_decline(question, &features).belief.chance,
            false => self.network.odds(&features).at_least(question.target),
        }
    }

    fn take_or_decline(&self, question: &Question, features: &Features) -> Leaf {
        let (odds, [taking, declining]) = (self.network.odds(features), question.targets_after_offer());
        let (take, decline) = (odds.at_least(taking), 1.0 - odds.at_least(declining));
        let edges = vec![Edge::new(Step::Take, take, 0.5), Edge::new(Step::Decline, decline, 0.5)];
        Leaf { belief: Belief::guessed((take + decline).min(1.0)), edges, is_complete: true }
    }

    fn moves(&self, question: &Question, features: &Features, most: usize) -> Leaf {
        let mut moves = question.rest.moves();
        moves.retain(|chosen| chosen.may_reach(question.target));
        if moves.is_empty() {
            return Leaf::proven(false);
        }
        let described: Vec<_> = moves.iter().map(|&chosen| features.of_move(chosen)).collect();
        let (logit, of_moves) = self.network.logits(features, question.target, &described);

        // A logit and a place in one number, so that finding the best takes no branch.
        let mut ranks: Vec<i32> = of_moves.iter().zip(0..).map(|(&logit, place)| logit << 8 | (255 - place)).collect();
        let take_best = |_| {
            let place = usize::from(!(ranks.iter().fold(i32::MIN, |best, &rank| best.max(rank)) as u8));
            ranks[place] = i32::MIN;
            (of_moves[place], Step::Move(question.rest.name(moves[place])))
        };
        let best: Vec<(i32, Step)> = (0..most.min(moves.len())).map(take_best).collect();
        // A move's prior goes by its odds to the power of 1.5.
        let weight = |logit: i32| decay((best[0].0 - logit) * 3 / 2);
        let total: f32 = best.iter().map(|&(logit, _)| weight(logit)).sum();
        let edges = best.iter().map(|&(logit, step)| Edge::new(step, logistic(logit), weight(logit) / total)).collect();
        Leaf { belief: Belief::guessed(logistic(logit)), edges, is_complete: moves.len() <= most }
    }
}
