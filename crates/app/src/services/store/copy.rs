//! One line of a game's history. A game has several where tabs or devices have gone on differently.

use super::json::{Extra, as_text, is_default, merge_extra};
use dotbox_party::Journal;
use dotbox_rules::Lines;
use serde::{Deserialize, Serialize};

/// The largest whole number that JSON keeps exact everywhere.
pub(super) const LAST_ORDER: u64 = 1 << 53;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameCopy {
    #[serde(with = "as_text")]
    pub journal: Journal,
    /// Lists are in this order. A change gets a higher number than any that its browser has seen.
    #[serde(default)]
    pub order: u64,
    /// Milliseconds since 1970. Clocks can be wrong, so only an import goes by it.
    #[serde(default)]
    pub time: u64,
    /// How many times it was removed or brought back, so it is removed while this is odd.
    #[serde(default, skip_serializing_if = "is_default")]
    pub removals: u32,
    /// Whether a lost game has been searched for a missed win.
    #[serde(default, skip_serializing_if = "is_default")]
    pub searched: bool,
    /// How many lines were drawn when the loser last had a win.
    #[serde(skip_serializing_if = "is_default")]
    pub missed_win: Option<usize>,
    /// The lines that were proven to win there. The first release stored none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub winning_lines: Lines,
    #[serde(flatten)]
    pub extra: Extra,
}

impl GameCopy {
    pub fn new(journal: Journal, order: u64, time: u64) -> GameCopy {
        GameCopy {
            journal,
            order: order.min(LAST_ORDER),
            time,
            removals: 0,
            searched: false,
            missed_win: None,
            winning_lines: Lines::EMPTY,
            extra: Extra::new(),
        }
    }

    pub fn is_removed(&self) -> bool {
        self.removals % 2 == 1
    }

    pub fn set_removed(&mut self, removed: bool) {
        self.removals = self.removals.wrapping_add((removed != self.is_removed()).into());
    }

    /// Takes in a copy that has the same journal.
    pub(super) fn merge(&mut self, other: GameCopy) {
        self.order = self.order.max(other.order);
        self.time = self.time.max(other.time);
        self.removals = self.removals.max(other.removals);
        self.searched |= other.searched;
        if (other.missed_win, other.winning_lines) > (self.missed_win, self.winning_lines) {
            (self.missed_win, self.winning_lines) = (other.missed_win, other.winning_lines);
        }
        merge_extra(&mut self.extra, other.extra);
    }
}
