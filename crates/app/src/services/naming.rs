//! What the seats of a game are called, on this screen and on other people's.

use super::Services;
use crate::{
    board::{BoardView, Nameplate},
    key,
    rival::Rival,
    route::Seated,
};
use dotbox_party::{Colour, Mover, Seat, Seats};
use dotbox_rules::Game;

impl Services {
    fn name<'a>(&'a self, seat: &'a Seat) -> &'a str {
        let own = if seat.mover == Mover::Here { self.settings().name(seat.colour) } else { "" };
        seat.name.as_deref().unwrap_or(own)
    }

    pub fn nameplates(&self, seats: &Seats) -> Seats<Nameplate> {
        let is_you = |seat: &Seat| seat.mover == Mover::Here && seat.name.is_none() && seats.lone_player().is_some();
        seats.map(|seat| self.nameplate(seat, is_you(seat)))
    }

    pub(crate) fn nameplate(&self, seat: &Seat, is_you: bool) -> Nameplate {
        let texts = self.texts();
        let (role, stamp) = match (seat.mover, seat.colour) {
            _ if is_you => (key::NAME_YOU, key::STAMP_YOU),
            (Mover::Computer(rung), _) if rung.level().is_none() => (Rival::on(rung).name, Rival::on(rung).name),
            (Mover::Computer(_), _) => (key::NAME_COMPUTER, key::STAMP_COMPUTER),
            (Mover::Link, _) => (key::NAME_FRIEND, key::STAMP_FRIEND),
            (Mover::Here, Colour::Blue) => (key::NAME_BLUE, key::STAMP_BLUE),
            (Mover::Here, Colour::Red) => (key::NAME_RED, key::STAMP_RED),
        };
        let (name, stamp) = match self.name(seat) {
            "" => (texts.get(role), texts.get(stamp)),
            name => (isolated(name), name.to_owned()),
        };
        Nameplate { colour: seat.colour, name, stamp, is_you, is_computer: seat.mover.rung().is_some() }
    }

    pub fn view(&self, game: &Game, seats: &Seats) -> BoardView {
        BoardView::new(game, self.nameplates(seats))
    }

    /// The seats with every name spelled out, as a link must have them: its reader is somebody else.
    pub fn published(&self, seats: &Seats) -> Seats {
        seats.map(|seat| Seat { name: Some(self.name(seat).to_owned()), ..*seat })
    }

    /// The seats for a game in an address. If it was played here they are its own, and otherwise never the reader's.
    pub(crate) fn seats_of(&self, Seated { game, seats }: &Seated) -> Seats {
        let sessions = self.store.games().map(|stored| stored.session).filter(|session| session.game() == game);
        let mut played_here = sessions.map(|session| &session.seats);
        let own = played_here.find(|own| seats.as_ref().is_none_or(|seats| *seats == self.published(own)));
        own.or(seats.as_ref()).cloned().unwrap_or_else(Seats::nameless)
    }
}

/// A name in a script that runs from right to left would drag the figures beside it along.
fn isolated(name: &str) -> String {
    let runs_leftwards = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if name.contains(runs_leftwards) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}
