//! Playing on from a position that has been studied.

use crate::Session;
use dotbox_engine::ladder::Rung;
use dotbox_party::{Match, Mover, Seat};
use dotbox_rules::Player;

/// A game from the end of `played`, of `person` against a rival. It has no id yet, and is never counted.
pub(crate) fn practice(played: &Match, person: Player, rival: Rung) -> Option<Session> {
    let mut seats = played.seats().map(|seat| Seat { colour: seat.colour, mover: Mover::Here, name: None });
    seats[person.other()].mover = Mover::Computer(rival);
    let mut session = Session::new(0, played.with_seats(seats));
    (session.fixed, session.is_practice) = (session.game().moves().len(), true);
    Some(session).filter(|session| !session.is_over())
}
