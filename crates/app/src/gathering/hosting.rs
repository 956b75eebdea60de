//! A host's stay with a tournament. It lasts through the review of a game, so that Back finds everything as it was.

use super::{
    link::{Heard, Link},
    orders::{Metronome, Orders},
    words,
};
use crate::{
    Effect, Event, Route, key,
    route::{Lectern, Printout},
    services::{
        Services,
        escort::{Escort, Lead},
        store::Place,
    },
};
use dotbox_party::{
    live::Secret,
    tournament::{Board, Command, HostView, MemberId, PROTOCOL, Phase, Pin, Refusal, ToPage, ToServer, export},
};
use std::any::Any;
use std::collections::BTreeMap;

/// What stands in front of the host's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    Invitation,
    Rules,
    Member(MemberId),
    Board(u32),
    Task,
    Games,
    More,
    /// The link for a second device, which is shown only after a warning.
    Key {
        is_shown: bool,
    },
    End,
    Delete,
}

pub(crate) struct Hosting {
    pub lectern: Lectern,
    pub link: Link,
    pub view: Option<HostView>,
    pub boards: Vec<Board>,
    /// The finished games that have been fetched, by their tables.
    pub games: BTreeMap<u32, Board>,
    /// The last that was seen of the board in the window.
    pub enlarged: Option<Board>,
    pub window: Option<Window>,
    pub secret: Option<Secret>,
    /// While all finished games are being fetched, the table that was last asked from.
    pub fetching: Option<u32>,
    wants_pgn: bool,
    orders: Orders,
    metronome: Metronome,
}

impl Hosting {
    /// Makes one the escort, unless it is already.
    pub fn ensure(lectern: &Lectern, services: &mut Services) {
        if services.escort::<Hosting>().is_none_or(|it| it.lectern != *lectern || it.link.has_given_up()) {
            services.escort = Some(Box::new(Hosting::start(lectern.clone(), services)));
        }
    }

    fn start(lectern: Lectern, services: &mut Services) -> Hosting {
        let (lectern, secret) = match lectern {
            Lectern::New(_) => (lectern, None),
            Lectern::Key(pin, key) => (Lectern::Pin(pin), Some(key)),
            Lectern::Pin(pin) => (lectern, services.store.place_secret(Place::Host(pin))),
        };
        let link = match (&lectern, &secret) {
            (Lectern::Pin(_), None) => Link::refused(Refusal::NotHost, services),
            _ => Link::start("tournament", services),
        };
        let (view, boards, games, enlarged, window, fetching, orders, metronome) = Default::default();
        Hosting {
            lectern,
            link,
            view,
            boards,
            games,
            enlarged,
            window,
            secret,
            fetching,
            wants_pgn: false,
            orders,
            metronome,
        }
    }

    pub fn pin(&self) -> Option<Pin> {
        if let Lectern::Pin(pin) = self.lectern { Some(pin) } else { None }
    }

    pub fn give(&mut self, command: Command, services: &mut Services) {
        self.orders.give(command, &self.link, services);
    }

    pub fn show(&mut self, window: Option<Window>, services: &mut Services) {
        self.window = window;
        self.enlarged = None;
        self.link.send(&ToServer::Enlarge(self.enlarged_table()), services);
        self.follow_enlarged();
        if window == Some(Window::Games) {
            self.fetch_from(Some(0), services);
        }
    }

    pub fn download_pgn(&mut self, services: &mut Services) {
        self.wants_pgn = true;
        self.fetch_from(Some(0), services);
    }

    fn enlarged_table(&self) -> Option<u32> {
        if let Some(Window::Board(table)) = self.window { Some(table) } else { None }
    }

    /// Returns false if the enlarged game has ended, and its end has yet to be fetched.
    fn follow_enlarged(&mut self) -> bool {
        let Some(table) = self.enlarged_table() else { return true };
        let latest = self.games.get(&table).or(self.boards.iter().find(|board| board.table == table));
        self.enlarged = latest.cloned().or(self.enlarged.take());
        latest.is_some() || self.enlarged.as_ref().is_some_and(|board| board.played.is_over())
    }

    fn fetch_from(&mut self, table: Option<u32>, services: &mut Services) {
        self.fetching = table;
        if let Some(table) = table {
            if self.link.is_inside {
                self.link.send(&ToServer::Games(table), services);
            }
        } else if std::mem::take(&mut self.wants_pgn) {
            let event = words::tournament_name(self.pin(), services.texts());
            let text = export::pgn(&event, &Vec::from_iter(self.games.values().cloned()));
            if text.is_empty() {
                services.notify(key::HOST_NO_GAMES);
            } else {
                services.browser.ask(Effect::Download { name: "dotbox-tournament.pgn", text });
            }
        }
    }

    fn take_in(&mut self, message: ToPage, services: &mut Services) {
        match message {
            ToPage::Host { pin, view, now } => {
                (self.lectern, self.view) = (Lectern::Pin(pin), Some(*view));
                if let (true, Some(secret)) = (self.link.enter(now, services), &self.secret) {
                    services.store.keep_place(Place::Host(pin), secret, services.today());
                    self.orders.repeat(&self.link, services);
                    self.link.send(&ToServer::Enlarge(self.enlarged_table()), services);
                    self.fetch_from(self.fetching, services);
                }
            }
            ToPage::Boards(boards) => {
                self.boards = boards;
                if let (false, Some(table)) = (self.follow_enlarged(), self.enlarged_table()) {
                    self.link.send(&ToServer::Games(table), services);
                }
            }
            ToPage::Games { from, games, next } => {
                self.games.extend(games.into_iter().map(|board| (board.table, board)));
                self.follow_enlarged();
                if self.fetching == Some(from) {
                    self.fetch_from(next, services);
                }
            }
            ToPage::Done(id) => self.orders.settle(id),
            ToPage::Refused { why, answers } => {
                self.orders.refuse(why, answers, &mut self.link, services);
                if self.link.has_given_up() {
                    // A server that was started on the wrong store may yet come back with it.
                    let was_deleted =
                        why == Refusal::Unknown && self.view.is_some() && self.window == Some(Window::Delete);
                    if let Some(pin) = self.pin().filter(|_| was_deleted) {
                        services.store.forget_place(Place::Host(pin));
                    }
                    (self.view, self.window) = (None, None);
                }
            }
            ToPage::Member { .. } | ToPage::Pong => {}
        }
    }
}

impl Escort for Hosting {
    fn overhear(&mut self, event: &Event, services: &mut Services) {
        self.metronome.overhear(event);
        match self.link.hear(event, services) {
            Some(Heard::Opened(bits)) => {
                let (protocol, secret) = (PROTOCOL, self.secret.get_or_insert(Secret::new(bits)).clone());
                let greeting = match self.lectern {
                    Lectern::New(rules) => ToServer::Open { protocol, secret, rules },
                    Lectern::Key(pin, _) | Lectern::Pin(pin) => ToServer::Host { protocol, secret, pin },
                };
                self.link.send(&greeting, services);
            }
            Some(Heard::Message(message)) => self.take_in(message, services),
            None => {}
        }
    }

    fn lead(&mut self, here: Route, _: &dyn Any, services: &mut Services) -> Lead {
        match here {
            Route::Host(_) if self.view.as_ref().is_some_and(|view| view.overview.timer.is_running()) => {
                self.metronome.wind(services);
            }
            Route::Host(_) | Route::Review { .. } | Route::Analysis { .. } | Route::Print(Printout::Results { .. }) => {
            }
            _ => {
                self.link.close(services);
                let goes_on = self.view.as_ref().is_some_and(|view| view.overview.phase != Phase::Over);
                if let Some(pin) = self.pin().filter(|_| goes_on && services.notice.is_none()) {
                    services.offer(
                        services.texts().get(key::HOST_LEFT),
                        key::JOIN_GO_BACK,
                        Route::Host(Lectern::Pin(pin)),
                    );
                }
                return Lead { to: None, is_last: true };
            }
        }
        Lead::default()
    }

    fn address(&self, route: &Route) -> Option<Route> {
        matches!(route, Route::Host(_)).then(|| Route::Host(self.lectern.clone()))
    }
}
