//! The levels that a computer can have in a game of three or four.

use dotbox_engine::{Level, Random, choose_among_many, ladder::Rung};
use dotbox_rules::{Game, Line};
use serde::{Deserialize, Serialize};

use crate::{Mover, Scoresheet};

/// See [`choose_among_many`] for how each plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Easy,
    Normal,
    Hard,
}

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Easy, Strength::Normal, Strength::Hard];

    /// A seat names it as it does the level of that name.
    pub fn mover(self) -> Mover {
        Mover::level(self.level())
    }

    /// The weakest that is no weaker than the rung, or else the strongest.
    pub fn nearest(rung: Rung) -> Strength {
        Strength::ALL.into_iter().find(|it| it.mover().rung() >= Some(rung)).unwrap_or(Strength::Hard)
    }

    /// A line for whoever is to move on `sheet`, which is `game`'s. The same seed and game give the same line.
    pub fn choose(self, game: &Game, sheet: &Scoresheet, seed: u32) -> Option<Line> {
        let mut boxes: Vec<u8> = sheet.players().map(|player| sheet.boxes(player)).collect();
        boxes.rotate_left(sheet.turn()? as usize);
        let random = &mut Random::new(u64::from(seed) << 8 | game.moves().len() as u64);
        choose_among_many(self.level(), game.position(), &boxes, random)
    }

    fn level(self) -> Level {
        match self {
            Strength::Easy => Level::Easy,
            Strength::Normal => Level::Normal,
            Strength::Hard => Level::Hard,
        }
    }
}
