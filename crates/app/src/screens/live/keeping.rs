//! A room's game as this browser stores it, for the menu and the history.

use crate::{InRoom, Session, route::StoredAt, services::Services};
use dotbox_party::{
    Colour, Match, Mover, Seat, Seats,
    live::{Code, Room, Sitter},
    name,
};
use dotbox_rules::Game;

/// The room's game, as the player in seat `own` sees it. A watcher sees everyone by name or by colour.
pub(super) fn session(code: Code, room: &Room, own: Option<usize>) -> Session {
    let sheet = room.sheet();
    let seat = |seat: usize| {
        let elsewhere = if own.is_some() { Mover::Live } else { Mover::Here };
        let (mover, name) = match &room.chairs[seat].sitter {
            _ if own == Some(seat) => (Mover::Here, None),
            Sitter::Computer(strength) => (strength.mover(), None),
            Sitter::Person(name) => (elsewhere, Some(name::tidy(name))),
            Sitter::Nobody => (elsewhere, Some(String::new())),
        };
        Seat { colour: Colour::ALL[seat], mover, name }
    };
    let seats = Seats::of(sheet.players().map(|it| seat(room.seat(it))).collect()).unwrap_or_else(Seats::nameless);
    let asked_rematch = sheet.is_over() && own.is_some_and(|own| room.chairs[own].agrees);
    let live = Some(InRoom { event: room.number, code, asked_rematch });
    let mut session = Session::new(room.id, Match::new(room.game.clone(), room.given, seats).with_exits(sheet.exits()));
    session.live = live;
    session
}

/// How many lines two games begin with alike.
pub(super) fn shared_lines(one: &Game, other: &Game) -> usize {
    one.lines().zip(other.lines()).take_while(|(one, other)| one == other).count()
}

/// Stores an event, unless another tab has stored it or a later one.
pub(super) fn keep(code: Code, room: &Room, own: usize, services: &mut Services) {
    let mut session = session(code, room, Some(own));
    services.store.refresh_game(room.id);
    let earlier = services.store.copies_of(room.id).map(|stored| stored.session).next();
    if earlier.and_then(|it| it.live).is_some_and(|live| live.code == code && live.event >= room.number) {
        return;
    }
    match earlier.filter(|earlier| earlier.game().size() == room.game.size()) {
        Some(earlier) => session = session.continuing(earlier.journal().clone()),
        None => unlist(code, services),
    }
    session.reseat(services.kept_seats(session.played()));
    services.store.keep(&session, services.browser.now);
}

/// Takes the room's unfinished games off the menu: it has gone, or gone on to another.
pub(super) fn unlist(code: Code, services: &mut Services) {
    let listed =
        services.store.in_progress().into_iter().filter(|it| it.session.live.is_some_and(|live| live.code == code));
    let listed: Vec<StoredAt> = listed.map(|stored| stored.at).collect();
    listed.into_iter().for_each(|at| services.store.remove(at));
}

/// The server has no such room. One that was started on the wrong store may yet come back with it, so the seat in an
/// unfinished game is kept.
pub(super) fn lose(code: Code, services: &mut Services) {
    unlist(code, services);
    if services.store.last_game_in(code).is_none_or(Session::is_over) {
        services.store.forget_secret(code);
    }
}
