//! Going from screen to screen.

use crate::{App, Effect, Opening, Opponent, Route, Session, study};
use dotbox_rules::{Game, Player};

impl App {
    /// Goes to a route, as a new entry in the browser's history.
    pub(crate) fn navigate(&mut self, route: Route) {
        let replace = route == self.route;
        self.notice = None;
        self.enter(route);
        self.show_address(replace);
    }

    /// Changes the address of the current screen without entering it again.
    pub(crate) fn replace_route(&mut self, route: Route) {
        self.route = route;
        self.show_address(true);
    }

    pub(crate) fn follow_address(&mut self, fragment: &str) {
        // The very first address must not wipe what loading the stored data had to say.
        if self.has_address {
            self.notice = None;
        }
        self.has_address = true;
        match Route::parse(fragment, &self.texts) {
            Ok(route) => self.enter(route),
            Err(cause) => self.notice = Some(cause.into()),
        }
        if !(fragment.is_empty() && self.route == Route::Menu) {
            self.show_address(true);
        }
    }

    fn show_address(&mut self, replace: bool) {
        self.effects.push(Effect::Address { fragment: self.route.to_string(), replace });
    }

    pub(crate) fn enter(&mut self, route: Route) {
        self.follow_storage();
        self.sharing = None;
        self.opening = Opening::default();
        if matches!(self.route, Route::Study(_)) && !matches!(route, Route::Study(_)) {
            study::leave(self);
        }
        self.set_table(None);
        self.route = route.clone();
        match route {
            Route::Menu | Route::Settings | Route::Open => {}
            Route::Help => self.need_texts("help"),
            Route::Play(id) => match self.saved.game(id).cloned() {
                Some(session) => self.set_table(Some(session)),
                None => self.fall_back_to_menu("route-no-game"),
            },
            Route::Game(game) => {
                let session = Session::new(self.fresh_id(), game, Opponent::Two, Player::First);
                self.set_table(Some(session));
            }
            Route::New { size, opponent, blue_starts } => {
                let settings = self.edit_settings();
                settings.size = size.unwrap_or(settings.size);
                settings.opponent = opponent.unwrap_or(settings.opponent);
                let (game, opponent) = (Game::new(settings.size), settings.opponent);
                let blue = if blue_starts { Player::First } else { Player::Second };
                let session = Session::new(self.fresh_id(), game, opponent, blue);
                self.sit_down(session);
            }
            Route::Friend(letter) => self.receive(letter),
            Route::Study(route) => study::enter(self, route),
        }
    }

    pub(crate) fn fall_back_to_menu(&mut self, notice_key: &str) {
        self.set_table(None);
        self.route = Route::Menu;
        self.notify(notice_key);
    }
}
