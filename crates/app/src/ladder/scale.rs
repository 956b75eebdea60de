//! How far apart the rungs are on a board, from the matches in `docs/engine.md`.

use dotbox_engine::ladder::Rung;
use dotbox_rules::Size;

const STEPS: usize = Rung::LAST.number() as usize - 1;
/// A player can be on a rung, or halfway between two.
pub(super) const PLACES: usize = 2 * STEPS + 1;
/// How often anyone loses to a far weaker rival, or beats a far stronger one.
const UPSETS: f32 = 0.02;
/// A rung that wins less often than this, in percent, is no different from the one below.
const LEAST_STEP: u8 = 54;

/// How often each rung from the second beats the one below, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(pub [u8; STEPS]);

impl Scale {
    /// That of the measured board which is nearest in its number of boxes.
    pub fn of(size: Size) -> Scale {
        Scale(match size.squares().len() {
            ..=12 => [72, 67, 67, 70, 67, 69, 57, 54, 78, 57, 68, 58, 65, 60, 64, 58, 52, 50, 50, 50, 50, 50, 50],
            13..=36 => [77, 78, 77, 81, 77, 75, 75, 77, 74, 78, 77, 79, 76, 71, 79, 72, 77, 82, 84, 81, 83, 74, 76],
            _ => [80, 85, 88, 89, 86, 82, 75, 91, 71, 88, 77, 93, 82, 79, 83, 75, 75, 75, 63, 67, 64, 69, 79],
        })
    }

    /// Whether this rung and all above it play alike.
    pub(super) fn is_flat_from(self, rung: Rung) -> bool {
        self.0[usize::from(rung.number()).saturating_sub(2)..].iter().all(|&step| step < LEAST_STEP)
    }

    /// The odds that a player at each place beats the first rung. The odds of the steps multiply.
    pub(super) fn strengths(self) -> [f32; PLACES] {
        let mut strengths = [1.0; PLACES];
        for place in 1..PLACES {
            let wins = f32::from(self.0[(place - 1) / 2]);
            strengths[place] = strengths[place - 1] * (wins / (100.0 - wins)).sqrt();
        }
        strengths
    }
}

/// How often a player at each place beats a rung.
pub(super) fn chances_against(rung: Rung, strengths: &[f32; PLACES]) -> [f32; PLACES] {
    let rival = strengths[2 * usize::from(rung.number() - 1)];
    strengths.map(|player| UPSETS + (1.0 - 2.0 * UPSETS) * player / (player + rival))
}
