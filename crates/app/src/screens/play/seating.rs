//! The ways in which a game comes to be on the screen.

use super::Play;
use crate::{
    Action, Opponent, Route, Session, Setting, key,
    route::{Seated, StoredAt},
    services::{Services, store::MOST_UNFINISHED},
};
use dotbox_party::{Mover, Seat, Seats};
use dotbox_rules::{Game, Player, Size};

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

    pub(crate) fn new(
        size: Option<Size>,
        opponent: Option<Opponent>,
        blue_starts: bool,
        services: &mut Services,
    ) -> Play {
        services.store.change_settings(|settings| {
            settings.size = size.unwrap_or(settings.size);
            settings.apply(&Setting::Opponent(opponent.unwrap_or(settings.opponent)));
        });
        let (game, Opponent(opponent)) = (Game::new(services.settings().size), services.settings().opponent);
        let seats = Seats::against(opponent, if blue_starts { Player::First } else { Player::Second });
        Play::begin(Session::new(services.fresh_id(), game, seats), services)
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
            let name = if seat.mover.rung().is_some() {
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
        Play::showing(session, Route::Game(seated), services)
    }

    /// Begins the game again, in its place.
    pub(super) fn restart(&mut self, services: &mut Services) {
        let (old, mut game) = (self.session.clone(), self.session.game().clone());
        game.truncate(old.fixed);
        self.play_again(Session { journal: game.into(), helped: false, ..old.clone() }, services);
        if old.is_in_progress() {
            services.store.keep(&old, services.browser.now);
            if let Some(stored) = services.store.latest_of(&old) {
                services.remove_game(stored.at, key::GAME_RESTARTED);
            }
        }
    }

    pub(super) fn rematch(&mut self, services: &mut Services) {
        let game = Game::new(self.session.game().size());
        self.play_again(Session::new(0, game, self.session.seats.clone().rotated()), services);
    }

    fn play_again(&mut self, session: Session, services: &mut Services) {
        // A second restart has cleared nothing, and leaves the offer of the first standing.
        if self.session.has_begun() {
            services.notice = None;
        }
        *self = Play::begin(Session { id: services.fresh_id(), ..session }, services);
        self.announce_standing(services.texts().get(key::SAY_NEW_GAME), services);
    }
}
