//! The ways in which a game comes to be on the screen.

use super::Play;
use crate::{
    Action, Route, Session, Setting, key,
    route::{Entrance, Plan, StoredAt},
    screens::Detour,
    services::{Services, store::MOST_UNFINISHED},
};
use dotbox_engine::Random;
use dotbox_party::{Match, Mover, Seat};
use dotbox_record::Envelope;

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

    pub(crate) fn new(plan: Plan, services: &mut Services) -> Result<Play, Detour> {
        if let Err(fault) = plan.check_on(services.settings().size) {
            services.refuse(&fault);
            return Err(Route::MENU.into());
        }
        let Plan { size, opponent, blue_starts, terms } = plan;
        services.store.change_settings(|settings| {
            settings.size = size.unwrap_or(settings.size);
            settings.apply(&Setting::Opponent(opponent.filter(|_| terms.players == 2).unwrap_or(settings.opponent)));
        });
        let (id, seats) = (services.fresh_id(), terms.seats(services.settings().opponent.0, blue_starts));
        let played = Match::begin(services.settings().size, terms.set_up(&seats), id.into(), seats);
        Ok(Play::begin(Session::new(id, played), services))
    }

    pub(crate) fn open_stored(at: StoredAt, services: &mut Services) -> Result<Play, Detour> {
        Play::resume(at, services).ok_or(Route::MENU)?.unless_in_a_room()
    }

    pub(crate) fn open_link(envelope: Envelope, services: &mut Services) -> Result<Play, Detour> {
        Play::receive(envelope, services).ok_or(Route::MENU)?.unless_in_a_room()
    }

    fn unless_in_a_room(self) -> Result<Play, Detour> {
        self.session.open_room().map_or(Ok(self), |code| Err(Route::Live(Entrance::Code(code)).into()))
    }

    pub(super) fn resume(at: StoredAt, services: &mut Services) -> Option<Play> {
        services.store.refresh_game(at.id);
        let Some(stored) = services.store.game(at) else {
            services.notify(key::ROUTE_NO_GAME);
            return None;
        };
        Some(Play::showing(stored.session.clone(), Route::Play(at), services))
    }

    /// Every person's lines are drawn at this screen. So are both sides of a duel, in which a computer keeps only its
    /// name.
    pub(crate) fn spelled_out(linked: Match, services: &mut Services) -> Play {
        let by_hand = |seat: &Seat| match seat.mover {
            Mover::Computer(_) if !linked.is_duel() => seat.clone(),
            Mover::Computer(_) => {
                Seat { mover: Mover::Here, name: Some(services.nameplate(seat, false).stamp), ..*seat }
            }
            _ => Seat { mover: Mover::Here, ..seat.clone() },
        };
        let played = linked.with_seats(linked.seats().map(by_hand));
        Play::showing(Session::new(services.fresh_id(), played), Route::Game(linked), services)
    }

    /// Begins the game again, in its place.
    pub(super) fn restart(&mut self, services: &mut Services) {
        let old = self.session.clone();
        let mut session = Session::new(services.fresh_id(), open_to_names(&old.played().after(old.fixed)));
        (session.fixed, session.is_practice) = (old.fixed, old.is_practice);
        self.play_again(session, services);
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
            if let Some(play) = Play::resume(at, services) {
                *self = play;
            }
            return;
        }
        self.play_again(Session::new(id, open_to_names(&old.played().rematch(id.into()))), services);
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

/// A seat that ended its last game with no name may get one in the next.
fn open_to_names(played: &Match) -> Match {
    played.with_seats(played.seats().map(|seat| Seat { name: seat.name.clone().filter(|it| !it.is_empty()), ..*seat }))
}
