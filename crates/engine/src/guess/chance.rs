//! How likely each result is.

use std::cmp::Ordering;

/// One player's chances under perfect play. It is a guess, however near to certain, and must be shown as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chance {
    /// In thousandths.
    win: u16,
    draw: u16,
}

const WHOLE: u16 = 1000;

impl Chance {
    /// From the probabilities of a win, and of at least a draw.
    pub(super) fn new(probabilities: [f32; 2]) -> Chance {
        let [win, hold] = probabilities.map(|it| ((it * f32::from(WHOLE) + 0.5) as u16).min(WHOLE));
        // The two were searched apart, and can contradict each other.
        if win <= hold { Chance { win, draw: hold - win } } else { Chance { win: win.midpoint(hold), draw: 0 } }
    }

    pub(super) fn certain(result: Ordering) -> Chance {
        Chance { win: 0, draw: 0 }.given_at_least(result)
    }

    /// The probability of winning, from 0 to 1.
    pub fn win(self) -> f64 {
        share(self.win)
    }

    pub fn draw(self) -> f64 {
        share(self.draw)
    }

    pub fn loss(self) -> f64 {
        self.of_opponent().win()
    }

    /// The expected result, where a win is 1 and a draw is a half.
    pub fn expected(self) -> f64 {
        self.win() + self.draw() / 2.0
    }

    #[must_use]
    pub fn of_opponent(self) -> Chance {
        Chance { win: WHOLE.saturating_sub(self.win.saturating_add(self.draw)), draw: self.draw }
    }

    /// These chances once it is proven that the sign of this player's margin is at least `result`.
    #[must_use]
    pub fn given_at_least(self, result: Ordering) -> Chance {
        match result {
            Ordering::Greater => Chance { win: WHOLE, draw: 0 },
            Ordering::Equal => Chance { win: self.win, draw: WHOLE.saturating_sub(self.win) },
            Ordering::Less => self,
        }
    }

    /// The likeliest result, as the sign of this player's margin, and its probability.
    pub fn likeliest(self) -> (Ordering, f64) {
        let results =
            [(Ordering::Equal, self.draw), (Ordering::Less, self.of_opponent().win), (Ordering::Greater, self.win)];
        let (result, thousandths) =
            results.into_iter().fold(results[0], |best, it| if it.1 >= best.1 { it } else { best });
        (result, share(thousandths))
    }
}

fn share(thousandths: u16) -> f64 {
    f64::from(thousandths) / f64::from(WHOLE)
}
