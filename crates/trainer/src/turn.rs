//! One turn of a training game, and the sample that it makes.

use crate::sample::{Label, Sample};
use dotbox_engine::training::{Features, Move, Odds, Rest};

/// A graph in a game, and the value that its mover needs.
#[derive(Clone, Copy)]
pub struct Turn {
    pub rest: Rest,
    pub target: i32,
}

impl Turn {
    /// The opponent takes whatever is offered. Declining would leave the same graph, with another target.
    pub fn after(&self, chosen: Move) -> Turn {
        Turn { rest: self.rest.after(chosen), target: 1 - self.target - i32::from(chosen.offer.boxes) }
    }
}

/// A turn with the odds of what some of its moves leave.
pub struct JudgedTurn {
    pub turn: Turn,
    pub features: Features,
    pub moves: Vec<(Move, Odds)>,
}

impl JudgedTurn {
    /// The chance that the move at `place` reaches the target.
    pub fn chance(&self, place: usize) -> f32 {
        let (chosen, left) = &self.moves[place];
        left.of_move(chosen.offer, self.turn.target)
    }

    /// The place of the move that is likeliest to.
    pub fn best(&self) -> usize {
        (0..self.moves.len()).max_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b))).unwrap_or(0)
    }

    /// Adds the turn's sample, and returns its odds: at each threshold, those of its best move.
    pub fn label(self, samples: &mut Vec<Sample>) -> Odds {
        let JudgedTurn { turn: Turn { rest, target }, features, .. } = self;
        let mut best = Odds::from_fn(rest.boxes(), |_| 0.0);
        let moves = self.moves.iter().map(|(chosen, left)| {
            let odds = Odds::from_fn(rest.boxes(), |target| left.of_move(chosen.offer, target));
            best.chances.iter_mut().zip(odds.chances).for_each(|(best, chance)| *best = best.max(chance));
            (features.of_move(*chosen), Label::new(&odds))
        });
        let moves = moves.collect();
        samples.push(Sample { key: rest.key(), features, target, label: Label::new(&best), moves });
        best
    }
}
