//! A game by link that has come to a room: the seat that is kept for its other player, and turns that were on their way.

use super::Live;
use crate::{Session, services::Services};
use dotbox_party::live::{Command, Room};
use dotbox_rules::Game;

fn agree(one: &Game, other: &Game) -> bool {
    one.size() == other.size() && one.lines().zip(other.lines()).all(|(one, other)| one == other)
}

/// This browser's copy of the room's game, while that is still a game by link here.
pub(super) fn stored_copy<'a>(room: &Room, services: &'a Services) -> Option<&'a Session> {
    let mut copies = services.store.copies_of(room.id).map(|stored| stored.session);
    copies.find(|copy| copy.is_by_link() && copy.live.is_none() && agree(copy.game(), room.game()))
}

impl Live {
    /// Takes the seat that is kept for this browser, and draws what it has beyond the room. Returns whether it has a
    /// copy that is ahead of the room, which must not be cut back to it meanwhile.
    pub(super) fn bring_game_by_link(&mut self, room: &Room, services: &mut Services) -> bool {
        let copy = stored_copy(room, services).cloned();
        if self.own_seat().is_none() {
            let is_ours = |&seat: &usize| copy.as_ref().is_some_and(|it| it.seats().is_here(room.ordinal(seat)));
            if let Some(seat) = room.kept_seat().filter(is_ours) {
                self.sit(seat, services);
            }
            return false;
        }
        let letter = services.late_letter.take().filter(|it| it.id == room.id && agree(&it.game, room.game()));
        for game in copy.iter().map(Session::game).chain(letter.iter().map(|letter| &letter.game)) {
            let known = self.client().and_then(|client| client.foreseen()).map_or(0, |it| it.game().moves().len());
            for line in game.lines().skip(known) {
                let commands = [Command::Draw(line), Command::Relay(line)];
                let Some(command) = commands.into_iter().find(|command| self.connection.can(command)) else { break };
                self.connection.give(command, services);
            }
        }
        let is_ahead = copy.is_some_and(|copy| copy.game().moves().len() > room.game().moves().len());
        is_ahead && self.client().is_some_and(|client| client.is_awaiting_answer())
    }
}
