//! One position to learn from.

use dotbox_engine::training::layout::WIDTH;
use dotbox_engine::training::{Features, MoveFeatures, Odds};

/// A chance for each threshold, in 255ths.
#[derive(Clone, Copy)]
pub struct Label([u8; WIDTH]);

impl Label {
    pub fn new(odds: &Odds) -> Label {
        Label(odds.chances.map(|chance| (chance * 255.0 + 0.5) as u8))
    }

    pub fn chances(&self) -> [f32; WIDTH] {
        self.0.map(|chance| f32::from(chance) / 255.0)
    }
}

pub struct Sample {
    pub key: u64,
    pub features: Features,
    /// The value that the mover needed in the game.
    pub target: i32,
    pub label: Label,
    pub moves: Vec<(MoveFeatures, Label)>,
}
