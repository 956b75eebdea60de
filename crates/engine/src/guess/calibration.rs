//! From the search's beliefs to probabilities that come true.
//!
//! A belief is a mean over play that explores and errs, so it lies too near a half. It also leaves out that the mover
//! needs only one winning line, found or not. So terms are added to its logit. Their factors are in the network's file,
//! and the trainer fits them to solved positions, after searches of several lengths.

use super::Chance;
use super::tree::Belief;
use crate::graph::Rest;
use crate::network::layout::{CORRECTION_ONE, CORRECTIONS, SUM_ONE};
use crate::network::{logistic, logit};
use dotbox_rules::Position;
use std::ops::Range;

/// Positions can be solved, and so fitted to, until this many more lines are free than boxes are open.
const FITTED_UP_TO: usize = 20;
/// Over this many further lines the corrections fade away.
const FADING_LINES: f32 = 6.0;
/// Only a proof is nearer to certain than this.
const LEAST_DOUBT: f32 = 0.002;

/// The places of the terms that make up the mover's edge.
const MOVERS_EDGE: Range<usize> = 4..8;

type Factors = [i16; CORRECTIONS];

/// What the corrections depend on in a position and its search.
pub struct Calibration {
    /// How far they apply, from 0 to 1.
    share: f32,
    /// Each from -1 to 1, over the positions and searches that can be fitted to.
    short_edges: f32,
    boxes: f32,
    effort: f32,
    /// 1 or -1, for the mover's side of the long chain rule.
    side: f32,
    pub can_draw: bool,
}

impl Calibration {
    /// The names of the [terms](Calibration::terms).
    pub const TERMS: [&str; CORRECTIONS] = [
        "logit",
        "logit, by short edges",
        "logit, by boxes",
        "logit, by effort",
        "mover's edge",
        "mover's edge, by short edges",
        "mover's edge, by boxes",
        "mover's edge, by effort",
        "side of the long chain rule",
        "logit, where a draw is possible",
        "room for a draw",
        "room for a draw, by effort",
    ];

    /// For a search that has spent `nodes` on the position.
    pub fn new(position: &Position, nodes: u64) -> Option<Calibration> {
        let (rest, open_boxes) = (Rest::of(position)?.1, position.open_squares().len());
        let spare_lines = position.free().len().saturating_sub(open_boxes);
        Some(Calibration {
            share: (1.0 - spare_lines.saturating_sub(FITTED_UP_TO) as f32 / FADING_LINES).max(0.0),
            short_edges: ((f32::from(rest.short_edges()) - 28.0) / 8.0).clamp(-1.0, 1.0),
            boxes: ((rest.boxes() as f32 - 37.0) / 12.0).clamp(-1.0, 1.0),
            effort: (((nodes | 1).ilog2() as f32 - 15.0) / 3.0).clamp(-1.0, 1.0),
            side: if spare_lines.is_multiple_of(2) { 1.0 } else { -1.0 },
            can_draw: (position.lead() + open_boxes as i32) % 2 == 0,
        })
    }

    /// What the corrections multiply, for the `logit` that the mover wins, or else that they at least draw.
    pub fn terms(&self, logit: f32, is_of_a_win: bool) -> [f32; CORRECTIONS] {
        let Calibration { share, short_edges, boxes, effort, side, can_draw } = *self;
        let movers_edge = [1.0, short_edges, boxes, effort];
        let draws = f32::from(can_draw);
        let room = if is_of_a_win { -draws } else { draws };
        let terms = [movers_edge.map(|term| term * logit), movers_edge, [side, draws * logit, room, room * effort]];
        std::array::from_fn(|number| share * terms.as_flattened()[number])
    }

    /// From the beliefs that a line wins, and that it at least draws.
    pub(super) fn of_line(&self, factors: Factors, beliefs: [Belief; 2]) -> Chance {
        let probability = |aim: usize| match beliefs[aim] {
            Belief { is_proven: true, chance } => chance,
            belief => self.corrected(factors, belief, aim == 0, false),
        };
        Chance::new([0, 1].map(probability))
    }

    /// From those about the best line. That it fails proves nothing about the position.
    pub(super) fn of_position(&self, factors: Factors, beliefs: [Belief; 2]) -> Chance {
        let probability = |aim: usize| match beliefs[aim].answer() {
            Some(true) => 1.0,
            _ => self.corrected(factors, beliefs[aim], aim == 0, true),
        };
        Chance::new([0, 1].map(probability))
    }

    fn corrected(&self, factors: Factors, belief: Belief, is_of_a_win: bool, has_choice: bool) -> f32 {
        let believed = logit(belief.chance.clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)) as f32 / SUM_ONE as f32;
        let terms = self.terms(believed, is_of_a_win);
        let sum = |numbers: Range<usize>| numbers.map(|it| terms[it] * f32::from(factors[it])).sum::<f32>();
        // A single line leaves the mover no choice to gain by, and is never worth more than its position.
        let withheld = if has_choice { 0.0 } else { sum(MOVERS_EDGE).max(0.0) };
        let correction = (sum(0..CORRECTIONS) - withheld) / CORRECTION_ONE as f32;
        logistic(((believed + correction) * SUM_ONE as f32) as i32).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Network;
    use crate::bench::sample_game;
    use dotbox_rules::Size;

    /// The chances of a line and of its position, for one belief about both a win and a draw.
    fn chances(position: &Position, nodes: u64, belief: f32) -> [Chance; 2] {
        let (factors, beliefs) = (Network::built_in().corrections, [Belief::guessed(belief); 2]);
        let calibration = Calibration::new(position, nodes).unwrap();
        [calibration.of_line(factors, beliefs), calibration.of_position(factors, beliefs)]
    }

    #[test]
    fn room_is_left_for_a_draw_just_where_one_is_possible() {
        for (size, free, can_draw) in [("4x6", 40, true), ("6x6", 52, true), ("5x5", 42, false), ("7x7", 66, false)] {
            for seed in 0..5 {
                for chance in chances(sample_game(size.parse().unwrap(), free, seed).position(), 32_000, 0.5) {
                    assert!(if can_draw { chance.draw() > 0.1 } else { chance.draw() == 0.0 }, "{size}: {chance:?}");
                }
            }
        }
    }

    #[test]
    fn no_line_is_worth_more_than_its_position() {
        for (size, free) in [(Size::MEDIUM, 38), (Size::MEDIUM, 43), (Size::LARGE, 60), (Size::LARGE, 67)] {
            for nodes in [0, 32_000, 1_200_000] {
                let [line, position] = chances(sample_game(size, free, 1).position(), nodes, 0.6);
                assert!(line.win() <= position.win(), "{size} at {free}, {nodes} nodes");
            }
        }
    }

    #[test]
    fn a_longer_search_is_left_less_room_for_a_draw_that_it_has_not_found() {
        let game = sample_game("4x6".parse().unwrap(), 40, 1);
        let [short, long] = [6_000, 200_000].map(|nodes| chances(game.position(), nodes, 0.5)[1].draw());
        assert!(long < short - 0.05, "{short} and then {long}");
    }
}
