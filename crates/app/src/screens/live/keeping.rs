//! A room's game as this browser sees it and stores it, for the menu and the history.

use crate::{InRoom, Session, route::StoredAt, services::Services};
use dotbox_party::{
    Colour, Mover, Seat, Seats,
    live::{Code, Room},
};

/// How one browser sees a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Viewpoint {
    /// `None` for a watcher.
    pub own: Option<usize>,
    /// Whether two players have each other's colours. In a game by link, each is blue on their own screen.
    is_swapped: bool,
    /// The seats whose names and reactions are not shown.
    pub hidden: [bool; 4],
}

impl Viewpoint {
    /// With the colours and the hidden names of the stored game, or else of the room's last.
    pub fn recalled(code: Code, room: &Room, own: Option<usize>, services: &mut Services) -> Viewpoint {
        let mut viewpoint = Viewpoint { own, ..Viewpoint::default() };
        services.store.refresh_game(room.id);
        let same = services.store.copies_of(room.id).map(|stored| stored.session).next();
        let Some((earlier, own)) = same.or_else(|| services.store.last_game_in(code)).zip(own) else {
            return viewpoint;
        };
        let was_own = |seat: &Seat| seat.mover == Mover::Here && seat.colour as usize == own;
        viewpoint.is_swapped = room.played().is_duel() && earlier.seats().position(was_own).is_none();
        for (_, seat) in earlier.seats().iter() {
            viewpoint.hidden[viewpoint.seat(seat.colour)] = seat.mover == Mover::Live && seat.name.is_none();
        }
        viewpoint
    }

    pub fn seat(&self, colour: Colour) -> usize {
        colour as usize ^ usize::from(self.is_swapped)
    }

    /// A watcher has everyone at their screen, so that they are called by name or by colour.
    pub fn seats(&self, room: &Room, services: &Services) -> Seats {
        room.played().seats().map(|Seat { colour, mover, name }| {
            let seat = *colour as usize;
            let (mover, name) = match self.own {
                _ if mover.rung().is_some() => (*mover, None),
                // Someone who has not chosen a name stays "you" to themselves.
                Some(own) if own == seat => {
                    let is_named = room.paired().is_some() || !services.settings().name(Colour::Blue).is_empty();
                    (Mover::Here, name.clone().filter(|_| is_named))
                }
                Some(_) => (Mover::Live, name.clone().filter(|_| !self.hidden[seat])),
                None => (Mover::Here, if self.hidden[seat] { Some(String::new()) } else { name.clone() }),
            };
            Seat { colour: Colour::ALL[self.seat(*colour)], mover, name }
        })
    }
}

/// Stores a room's game. An event that another tab has gone past is stored only if it `is_latest`, as the server has
/// just said: its store may have gone back.
pub(super) fn keep(code: Code, room: &Room, viewpoint: &Viewpoint, is_latest: bool, services: &mut Services) {
    let Some(own) = viewpoint.own else { return unlist(code, services) };
    services.store.refresh_game(room.id);
    let earlier = services.store.copies_of(room.id).map(|stored| stored.session).next();
    if !is_latest && earlier.and_then(|it| it.live).is_some_and(|live| live.code == code && live.event >= room.number) {
        return;
    }
    let mut session = if room.has_gone_back_to_links() {
        let by_link = |seat: &Seat| Seat {
            mover: if seat.mover == Mover::Live { Mover::Link } else { seat.mover },
            ..seat.clone()
        };
        let seats = viewpoint.seats(room, services).map(by_link);
        Session::new(room.id, room.played().after(usize::MAX).with_seats(seats))
    } else {
        let mut session = Session::new(room.id, room.played().with_seats(viewpoint.seats(room, services)));
        let asked_rematch = session.is_over() && room.has_agreed(own);
        session.live = Some(InRoom { event: room.number, code, asked_rematch });
        session
    };
    session.reseat(services.kept_seats(session.played()));
    match earlier.filter(|earlier| earlier.game().size() == room.game().size()) {
        // It may have gone on by link since.
        Some(earlier) if session.live.is_none() && earlier.live.is_none() => return,
        Some(earlier) if (earlier.played(), earlier.live) == (session.played(), session.live) => return,
        Some(earlier) => session = session.continuing(earlier.journal().clone()),
        None => unlist(code, services),
    }
    services.store.keep(&session, services.browser.now);
    if session.live.is_none() {
        services.store.leave_room(session.id);
    }
}

/// Takes the room's unfinished games off the menu: it has gone, or gone on to another, or the seat has.
pub(super) fn unlist(code: Code, services: &mut Services) {
    let listed = services.store.in_progress().into_iter().filter(|it| it.session.open_room() == Some(code));
    for at in Vec::<StoredAt>::from_iter(listed.map(|stored| stored.at)) {
        services.store.remove(at);
    }
}

/// The server has no such room. One that was started on the wrong store may yet come back with it, so the seat in an
/// unfinished game is kept.
pub(super) fn lose(code: Code, services: &mut Services) {
    unlist(code, services);
    if services.store.last_game_in(code).is_none_or(Session::is_over) {
        services.store.forget_secret(code);
    }
}
