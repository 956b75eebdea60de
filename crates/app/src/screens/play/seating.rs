//! The ways in which a game comes to be on the screen.

use super::Play;
use crate::{
    Action, Route, Session, Setting, key,
    route::{Plan, Seated, StoredAt},
    services::{Services, store::MOST_UNFINISHED},
};
use dotbox_engine::Random;
use dotbox_party::{Mover, Seat, Seats, SetUp};
use dotbox_rules::Player;

impl Play {
    /// Stores a game that is new here.
    pub(crate) fn begin(session: Session, services: &mut Services) -> Play {
        if let Some(oldest) = services.store.make_room() {
            let question = services.texts().counted(key::TOO_MANY_GAMES, MOST_UNFINISHED);
            services.offer(question, key::REMOVE_OLDEST, Action::Remove(oldest));
        }
        let route = Route::Play(StoredAt { id: session.id, copy: 0 });
        let mut play = Play::showing(session, route, services);
        play.keep(services);
        play
    }

    pub(crate) fn new(Plan { size, opponent, blue_starts, terms }: Plan, services: &mut Services) -> Play {
        services.store.change_settings(|settings| {
            settings.size = size.unwrap_or(settings.size);
            settings.apply(&Setting::Opponent(opponent.filter(|_| terms.players == 2).unwrap_or(settings.opponent)));
        });
        let (id, seats) = (services.fresh_id(), terms.seats(services.settings().opponent.0, blue_starts));
        let game = terms.set_up(&seats).lay_out(services.settings().size, id.into());
        Play::begin(Session::set_up(id, game, seats), services)
    }

    pub(crate) fn resume(at: StoredAt, services: &mut Services) -> Option<Play> {
        services.store.refresh_game(at.id);
        let Some(stored) = services.store.game(at) else {
            services.notify(key::ROUTE_NO_GAME);
            return None;
        };
        Some(Play::showing(stored.session.clone(), Route::Play(at), services))
    }

    /// Both sides are played at this screen. Those who play on take the seats that have no names, but a finished game
    /// is somebody else's.
    pub(crate) fn spelled_out(seated: Seated, services: &mut Services) -> Play {
        let by_hand = |seat: &Seat| {
            let name = if seat.mover.rung().is_some() && seated.seats.iter().all(|seats| seats.count() == 2) {
                Some(services.nameplate(seat, false).stamp)
            } else {
                seat.name.clone()
            };
            Seat { colour: seat.colour, mover: Mover::Here, name }
        };
        let seats = match &seated.seats {
            Some(seats) => seats.map(by_hand),
            None if seated.game.position().is_over() => Seats::nameless(),
            None => Seats::against(Mover::Here, Player::First),
        };
        let session = Session::new(services.fresh_id(), seated.game.clone(), seats);
        let session = Session { given: seated.given, fixed: seated.given, ..session };
        Play::showing(session, Route::Game(seated), services)
    }

    /// Begins the game again, in its place.
    pub(super) fn restart(&mut self, services: &mut Services) {
        let (old, mut game) = (self.session.clone(), self.session.game().clone());
        game.truncate(old.fixed);
        self.play_again(
            Session { id: services.fresh_id(), journal: game.into(), helped: false, ..old.clone() },
            services,
        );
        if old.is_in_progress() {
            services.store.keep(&old, services.browser.now);
            if let Some(stored) = services.store.latest_of(&old) {
                services.remove_game(stored.at, key::GAME_RESTARTED);
            }
        }
    }

    /// Both ends of a game by link work out the same rematch, so if both ask for it there is still only one.
    pub(super) fn rematch(&mut self, services: &mut Services) {
        let old = &self.session;
        let id = if old.is_by_link() { Random::new(old.id.into()).next_u64() as u32 } else { services.fresh_id() };
        services.store.refresh_game(id);
        let begun = services.store.copies_of(id).next().map(|stored| stored.at);
        if let Some(at) = begun {
            services.store.bring_back(at);
            Play::resume(at, services).into_iter().for_each(|play| *self = play);
            return;
        }
        let game = SetUp::of(old.game(), old.given).swapped().lay_out(old.game().size(), id.into());
        self.play_again(Session::set_up(id, game, old.seats.clone().rotated()), services);
    }

    fn play_again(&mut self, session: Session, services: &mut Services) {
        // A second restart has cleared nothing, and leaves the offer of the first standing.
        if self.session.has_begun() {
            services.notice = None;
        }
        *self = Play::begin(session, services);
        self.announce_standing(services.texts().get(key::SAY_NEW_GAME), services);
    }
}
