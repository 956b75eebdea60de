//! How a rival looks as a game goes.

use super::Rival;
use dotbox_party::{Ordinal, Scoresheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Dismayed,
}

/// What moves in a face, each part by its point in the icon's square.
#[derive(Clone, Copy)]
pub(super) struct Features {
    /// How much of the icon's path comes before these parts.
    pub head_length: usize,
    pub eyes: [&'static str; 2],
    /// Empty for a beak or a muzzle.
    pub mouth: &'static str,
}

/// A face as SVG path data, in a square of 24.
pub struct Expression {
    pub outline: &'static str,
    /// The outline, and all else that never moves.
    pub head: &'static str,
    pub eyes: String,
    /// The mouth, and the signs in the air.
    pub signs: String,
}

impl Mood {
    /// It goes by the scoresheet alone, which both players can see, so the face gives away nothing that the engine knows.
    pub fn of(rival: Ordinal, sheet: &Scoresheet) -> Mood {
        let mood_after = |gainer| if gainer == rival { Mood::Pleased } else { Mood::Dismayed };
        if sheet.is_over() {
            return sheet.winner().map_or(Mood::Calm, mood_after);
        }
        let last_turn = sheet.played().chunk_by(|a, b| a.player == b.player).next_back().unwrap_or_default();
        let taker = last_turn.first().filter(|stroke| !stroke.closed.is_empty()).map(|stroke| stroke.player);
        match taker {
            Some(taker) if taker == rival || sheet.turn() != Some(rival) => mood_after(taker),
            _ if sheet.turn() == Some(rival) => Mood::Thinking,
            _ => Mood::Calm,
        }
    }

    pub const fn name(self) -> &'static str {
        ["calm", "thinking", "pleased", "dismayed"][self as usize]
    }
}

impl Rival {
    pub fn expression(self, mood: Mood) -> Expression {
        let Features { head_length, eyes: [left_at, right_at], mouth: mouth_at } = self.features;
        let (left, right, mouth, signs) = match mood {
            Mood::Calm => ("v.4", "v.4", "m-2.3 0q2.3 1.8 4.6 0", ""),
            Mood::Thinking => (
                "m-.6-.7v.3",
                "m-.6-.7v.3",
                "m-1.5.6h2.4",
                "M1.5 7v.1M0 4.5a.7.7 0 1 0-.1 0M-.5 1.8a1.4 1.4 0 1 0-.1 0",
            ),
            Mood::Pleased => {
                let eye = "m-1.2.6q1.2-2 2.4 0";
                (eye, eye, "m-2.5-.3q2.5 4.2 5 0z", "M23.5 0v4M21.5 2h4M0 2v2.4M-1.2 3.2h2.4")
            }
            Mood::Dismayed => {
                ("m-1-1 2 1-2 1", "m1-1-2 1 2 1", "m-2.2 1.3q2.2-2.2 4.4 0", "M23 2c-3.5 5.5 3.5 5.5 0 0z")
            }
        };
        let head = &self.face.0[..head_length];
        Expression {
            outline: head.split_inclusive('z').next().unwrap_or(head),
            head,
            eyes: format!("M{left_at}{left}M{right_at}{right}"),
            signs: if mouth_at.is_empty() { signs.into() } else { format!("M{mouth_at}{mouth}{signs}") },
        }
    }
}
