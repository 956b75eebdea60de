//! The current screen and the services, and the handing of events to them.

use crate::{
    Action, Effect, Event, Route, Setting, Texts,
    board::BoardView,
    key,
    route::furigana_in,
    screens::{self, AnyScreen, Detour, Leave, Opened, Opener, Screen, play::Play, waiting::Waiting},
    services::{
        News, Services,
        jobs::Device,
        loader::{Chunk, Loader, Need},
        socket::RoomWatch,
        store::{Storage, Store},
    },
    text::Language,
};
use std::any::Any;

/// What the browser tells the app at the start.
pub struct Environment {
    pub storage: Box<dyn Storage>,
    pub languages: Vec<String>,
    pub seed: u64,
    /// How far local time is ahead of UTC.
    pub utc_offset_minutes: i32,
    pub device: Device,
}

/// The app before it has any words to say.
pub struct Boot {
    store: Store,
    browser_language: Language,
    seed: u64,
    utc_offset_minutes: i32,
    device: Device,
}

impl Boot {
    pub fn new(Environment { storage, languages, seed, utc_offset_minutes, device }: Environment) -> Boot {
        Boot {
            store: Store::open(storage),
            browser_language: Language::preferred(&languages),
            seed,
            utc_offset_minutes,
            device,
        }
    }

    fn language(&self) -> Language {
        self.store.settings().language.unwrap_or(self.browser_language)
    }

    /// The file that [`Boot::finish`] needs.
    pub fn texts_path(&self) -> String {
        Need::PAGE_TEXTS.path(self.language())
    }

    /// `None` if `texts` is not a file of texts. The first event should be the page's [`Event::Address`].
    pub fn finish(self, texts: &str) -> Option<App> {
        let loader = Loader::new(self.browser_language, Texts::read(self.language(), texts)?);
        let services = Services::new(self.store, loader, self.seed, self.utc_offset_minutes, self.device);
        let screen = Box::new(Waiting::new(Route::MENU, Vec::new()));
        Some(App { screen, visit: 0, openers: Vec::new(), watch: None, services })
    }
}

pub struct App {
    screen: Box<dyn AnyScreen>,
    visit: u32,
    /// Of the chunks that have arrived.
    openers: Vec<(Chunk, Opener)>,
    /// There while the screen is one from which the person may be called to a room.
    watch: Option<Box<dyn RoomWatch>>,
    services: Services,
}

impl App {
    /// Handles an event that happened `now` milliseconds after 1970 began.
    pub fn update(&mut self, event: Event, now: u64) -> Vec<Effect> {
        let services = &mut self.services;
        services.browser.now = now;
        if let Some(mut escort) = services.escort.take() {
            escort.overhear(&event, services);
            services.escort = Some(escort);
        }
        match event {
            Event::Act(action) => self.act(action),
            Event::Address(fragment) => self.follow_address(fragment),
            event => {
                if let Event::ChunkLoaded(chunk, Some(opener)) = event {
                    (opener.install)(services);
                    self.openers.push((chunk, opener));
                }
                if let Some(news) = services.take_in(event) {
                    self.tell(news);
                }
            }
        }
        self.follow_escort();
        let route = self.screen.route();
        self.watch_rooms(&route);
        let address = self.services.escort.as_ref().and_then(|escort| escort.address(&route));
        self.services.finish_event(address.unwrap_or(route).to_string())
    }

    fn follow_escort(&mut self) {
        let Some(mut escort) = self.services.escort.take() else { return };
        let lead = escort.lead(self.screen.route(), &*self.screen, &mut self.services);
        self.services.escort = (!lead.is_last).then_some(escort);
        if let Some(route) = lead.to {
            self.enter(route);
        }
    }

    /// Gives the reading of a clock that never jumps, in milliseconds. Call it before each event.
    pub fn set_steady_time(&mut self, millis: u64) {
        self.services.browser.steady_time = millis;
    }

    fn watch_rooms(&mut self, route: &Route) {
        let services = &mut self.services;
        let may_watch = matches!(route, Route::Menu { .. } | Route::Review { .. } | Route::History { .. });
        if may_watch && self.watch.is_none() && services.store.awaited_rooms(services.browser.now).next().is_some() {
            services.loader.request_once(Need::Chunk(Chunk::Together), &mut services.browser);
            self.watch = services.watch_rooms.map(|start| start(services));
        }
    }

    pub fn screen(&self) -> &dyn AnyScreen {
        &*self.screen
    }

    /// The screen, if it is of this kind.
    pub fn screen_as<T: Screen>(&self) -> Option<&T> {
        (self.screen() as &dyn Any).downcast_ref()
    }

    /// Counts the screens that have been opened.
    pub fn visit(&self) -> u32 {
        self.visit
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    pub fn texts(&self) -> &Texts {
        self.services.texts()
    }

    pub fn store(&self) -> &Store {
        &self.services.store
    }

    pub fn board(&self) -> Option<BoardView> {
        self.screen.board(&self.services)
    }

    fn act(&mut self, action: Action) {
        let services = &mut self.services;
        let leave = match action {
            Action::Go(route) => Some(Leave::To(route)),
            Action::Change(setting) => return services.change(setting),
            Action::DismissNotice => return services.notice = None,
            Action::CloseSharing => return services.sharing = None,
            Action::Remove(at) => return services.remove_game(at, key::GAME_REMOVED),
            Action::BringBack(at) => {
                services.store.bring_back(at);
                services.notice = None;
                // After a restart it takes the place of the game that took its place.
                Some(if self.board().is_some() { Leave::Instead(Route::Play(at)) } else { Leave::To(Route::Play(at)) })
            }
            Action::Board(input) => self.screen.take_input(input, services),
            Action::Screen(message) => self.screen.update(message, services),
        };
        if let Some(leave) = leave {
            self.leave(leave);
        }
    }

    fn tell(&mut self, news: News) {
        if let Some(watch) = &mut self.watch {
            watch.hear(&news, &mut self.services);
        }
        if let Some(leave) = self.screen.hear(news, &mut self.services) {
            self.leave(leave);
        }
    }

    fn follow_address(&mut self, fragment: String) {
        self.services.notice = None;
        match Route::parse(&fragment) {
            Ok(route) => {
                if let Some(is_on) = furigana_in(&fragment) {
                    self.services.change(Setting::Furigana(is_on));
                    if is_on {
                        self.services.change(Setting::Language(Language::Japanese));
                    }
                }
                self.enter(route);
            }
            Err(fault) => {
                self.services.refuse(&fault);
                // A page that is opened at a bad address has no screen to stay on.
                if self.visit == 0 {
                    self.enter(Route::MENU);
                }
            }
        }
        self.services.address.was_changed_to(fragment);
    }

    fn leave(&mut self, leave: Leave) {
        let from = self.screen.route();
        let is_new_entry = !matches!(leave, Leave::Instead(_));
        if is_new_entry {
            self.services.notice = None;
        }
        match leave {
            Leave::To(route) | Leave::Instead(route) => self.enter(route),
            Leave::Play(session) => {
                let play = Play::begin(*session, &mut self.services);
                self.show(Box::new(play));
            }
        }
        let to = self.screen.route();
        if is_new_entry && to != from {
            self.services.address.push(to.to_string(), &mut self.services.browser);
        }
    }

    fn enter(&mut self, route: Route) {
        self.services.sharing = None;
        let (chunk, files) = screens::needs(&route);
        let needs = Vec::from_iter(chunk.map(Need::Chunk).into_iter().chain(files.iter().copied()));
        if !self.services.loader.request(&needs, &mut self.services.browser) {
            return self.show(Box::new(Waiting::new(route, needs)));
        }
        match self.open(route.clone(), chunk) {
            Ok(screen) => self.show(screen),
            Err(Detour::To(instead)) => self.enter(*instead),
            Err(Detour::BadFile(file)) => {
                self.services.loader.reject(file);
                self.show(Box::new(Waiting::new(route, needs)));
            }
        }
    }

    fn open(&mut self, route: Route, chunk: Option<Chunk>) -> Opened {
        match self.openers.iter().find(|(arrived, _)| Some(*arrived) == chunk) {
            Some((_, opener)) => (opener.open)(route, &mut self.services),
            None => screens::open_at_once(route, &mut self.services),
        }
    }

    fn show(&mut self, screen: Box<dyn AnyScreen>) {
        (self.screen, self.visit, self.watch) = (screen, self.visit.wrapping_add(1), None);
        self.services.jobs.stop_helpers(&mut self.services.browser);
    }
}
