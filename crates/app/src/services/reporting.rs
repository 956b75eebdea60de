//! What is heard when a line appears in a game.

use super::Services;
use crate::{
    board::{BoardView, speech},
    key,
    sound::Sound,
};
use dotbox_party::Seats;

impl Services {
    /// Sums up the turn, if the last line on the board has ended it.
    pub(crate) fn report_line(&mut self, view: &BoardView, seats: &Seats) {
        let (Some(played), is_over) = (view.moves.last(), view.sheet().is_over()) else { return };
        self.sound_result(view, seats);
        if played.closed.is_empty() || is_over {
            self.announce(&[speech::turn_summary(view, self.texts())]);
        } else if seats.is_here(played.player) {
            self.announce(&[self.texts().get(key::STATUS_AGAIN)]);
        }
    }

    pub(crate) fn sound_result(&mut self, view: &BoardView, seats: &Seats) {
        let sheet = view.sheet();
        match sheet.winner() {
            _ if !sheet.is_over() => {}
            _ if !sheet.winners().any(|winner| seats.is_here(winner)) => self.sound(Sound::Loss),
            Some(_) => self.sound(Sound::Win),
            None => self.sound(Sound::Draw),
        }
    }
}
