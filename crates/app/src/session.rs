//! One game as it is played: its journal, its seats, and what may be taken back.

use crate::{Opponent, Texts, board::size_label};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Journal, Mover, Seats};
use dotbox_rules::{Game, Player};

/// Tells games apart across tabs, devices and links.
pub type GameId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: GameId,
    pub journal: Journal,
    pub seats: Seats,
    /// Whether an undo, a hint or the warning came into it.
    pub helped: bool,
    /// How many lines can no longer be undone: they were given, received or sent.
    pub fixed: usize,
    /// Whether it began from a review. Such a game is never counted.
    pub is_practice: bool,
}

impl Session {
    pub fn new(id: GameId, game: Game, seats: Seats) -> Session {
        Session { id, journal: game.into(), seats, helped: false, fixed: 0, is_practice: false }
    }

    pub fn game(&self) -> &Game {
        self.journal.game()
    }

    pub fn is_over(&self) -> bool {
        self.game().position().is_over()
    }

    pub fn is_by_link(&self) -> bool {
        self.seats.opponent() == Mover::Link
    }

    /// The opponent and the size.
    pub fn caption(&self, texts: &Texts) -> String {
        format!("{} {}", Opponent(self.seats.opponent()).label(texts), size_label(self.game().size()))
    }

    fn mover(&self) -> Option<Mover> {
        (!self.is_over()).then(|| self.seats[self.game().position().turn()].mover)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.mover() == Some(Mover::Here)
    }

    /// The rung that has to move now, if any.
    pub(crate) fn computer_to_move(&self) -> Option<Rung> {
        self.mover()?.rung()
    }

    /// Whether the friend has yet to answer, or to see, the person's last turn.
    pub fn has_turn_to_send(&self) -> bool {
        let drew_last = self.game().moves().last().is_none_or(|played| self.seats.is_here(played.player));
        self.is_by_link() && drew_last && !self.is_persons_turn()
    }

    /// Whether anything would be lost with it.
    pub fn has_begun(&self) -> bool {
        self.is_by_link() || self.undo_point().is_some()
    }

    /// Whether there is something to come back to.
    pub fn is_in_progress(&self) -> bool {
        // The last turn of a game gets no answer, so nothing shows that its link arrived.
        self.has_turn_to_send() || self.has_begun() && !self.is_over()
    }

    /// How many lines are left after an undo: all before the person's last.
    pub fn undo_point(&self) -> Option<usize> {
        self.game().moves().iter().rposition(|played| self.seats.is_here(played.player)).filter(|&at| at >= self.fixed)
    }

    pub fn winner(&self) -> Option<Player> {
        self.game().position().outcome()?.winner()
    }
}
