//! What the screens share. No service knows of a screen.

mod address;
pub mod aids;
mod browser;
mod consolation;
pub(crate) mod escort;
pub(crate) mod hints;
pub mod jobs;
pub mod loader;
mod naming;
pub(crate) mod playback;
mod reporting;
mod sharing;
pub mod socket;
pub mod store;

pub use naming::colour_keys;
pub use sharing::{Shared, Sharing};

use crate::{
    Action, Effect, Event, GameId, Setting, Texts, Ticket, key,
    panel::{Control, Look},
    route::{Fault, StoredAt},
    sound::Sound,
    text::{Key, Language},
};
use dotbox_coach::Tally;
use dotbox_engine::Random;
use dotbox_record::{Envelope, Record};
use dotbox_rules::{Game, Squares};
use loader::{Loader, Need};
use store::{Settings, Store, Trouble};

/// In milliseconds. The screen is drawn first.
const PAUSE_BEFORE_TIDYING: u32 = 400;

pub struct Services {
    pub store: Store,
    pub loader: Loader,
    /// The one message that the page shows at a time.
    pub notice: Option<Notice>,
    pub sharing: Option<Sharing>,
    /// Whether chains, loops and junctions are tinted.
    pub shows_structure: bool,
    /// Whether a small screen shows the move list.
    pub shows_moves: bool,
    /// The games of the file that was last opened, so that Back returns to their list. Each has its number in the file.
    pub(crate) opened: Vec<(usize, Record)>,
    /// What the coach has counted in the person's games on this visit, for "My progress" and its drill.
    pub(crate) tallies: Vec<(Game, Vec<Tally>)>,
    /// Whether the browser has promised not to clear the storage by itself.
    pub is_persisted: bool,
    pub has_offline_copy: bool,
    /// There once the chunk of the screens is.
    pub(crate) make_aids: Option<fn() -> Box<dyn aids::Aids>>,
    pub(crate) write_out: Option<fn(&Services, &dotbox_party::Match) -> Shared>,
    /// There once the chunk of live rooms is.
    pub(crate) watch_rooms: Option<socket::StartWatch>,
    /// The lines of a link to a game that has gone into a room, until that room is entered.
    pub(crate) late_letter: Option<Envelope>,
    pub(crate) escort: Option<Box<dyn escort::Escort>>,
    pub(crate) browser: browser::Browser,
    pub(crate) address: address::AddressBar,
    pub(crate) jobs: jobs::Jobs,
    port: socket::Port,
    /// The timer after which the store tidies its next shelf.
    tidying: Option<Ticket>,
    pub(crate) random: Random,
}

/// What the services tell the screen.
pub enum News {
    TimeUp(Ticket),
    Answer(jobs::Answer),
    /// Another tab changed the stored data, or more of it has been read.
    StoreChanged,
    /// Something that was asked of the loader has arrived, or else has failed.
    Loaded(bool),
    Socket(socket::SocketNews),
    /// The page has come into view.
    Shown,
}

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    /// A way out that goes with it.
    pub offer: Option<Control>,
}

impl From<String> for Notice {
    fn from(text: String) -> Notice {
        Notice { text, offer: None }
    }
}

impl Services {
    pub(crate) fn new(
        store: Store,
        loader: Loader,
        seed: u64,
        utc_offset_minutes: i32,
        device: jobs::Device,
    ) -> Services {
        Services {
            store,
            loader,
            notice: None,
            sharing: None,
            shows_structure: false,
            shows_moves: false,
            opened: Vec::new(),
            tallies: Vec::new(),
            is_persisted: false,
            has_offline_copy: false,
            make_aids: None,
            write_out: None,
            watch_rooms: None,
            escort: None,
            late_letter: None,
            browser: browser::Browser::new(utc_offset_minutes),
            address: address::AddressBar::default(),
            jobs: jobs::Jobs::new(device),
            port: socket::Port::default(),
            tidying: None,
            random: Random::new(seed),
        }
    }

    pub fn texts(&self) -> &Texts {
        self.loader.texts()
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    fn wants_furigana(&self) -> bool {
        self.settings().furigana && self.texts().language() == Language::Japanese
    }

    /// The readings of kanji, while furigana is shown.
    pub fn readings(&self) -> Option<&str> {
        (self.wants_furigana() && self.loader.has(Need::READINGS)).then(|| self.loader.content(Need::READINGS))
    }

    /// What is said beside any other notice, and cannot be dismissed.
    pub fn lasting_notice(&self) -> Option<String> {
        self.store.is_full().then(|| self.texts().get(key::STORAGE_FULL))
    }

    /// The local date, in days since 1970 began.
    pub fn today(&self) -> u32 {
        self.browser.today()
    }

    /// Handles an event that is for a service, and returns what the screen should hear of it.
    pub(crate) fn take_in(&mut self, event: Event) -> Option<News> {
        let (browser, was_failing) = (&mut self.browser, self.jobs.is_failing());
        let mut news = None;
        match event {
            Event::Act(_) | Event::Address(_) => {}
            Event::TimeUp(ticket) if self.tidying == Some(ticket) => {
                self.store.tidy();
                self.tidying = (!self.store.is_tidy()).then(|| browser.after(0));
                news = Some(News::StoreChanged);
            }
            Event::TimeUp(ticket) => {
                self.address.time_up(ticket);
                self.jobs.time_up(ticket, browser);
                news = Some(News::TimeUp(ticket));
            }
            Event::WorkerReplied(worker, json) => news = self.jobs.receive(worker, json, browser).map(News::Answer),
            Event::WorkerFailed(worker) => self.jobs.fail(worker, browser),
            Event::Socket(ticket, heard) => news = self.port.is_current(ticket).then_some(News::Socket(heard)),
            Event::Hidden(hidden) => {
                browser.is_hidden = hidden;
                news = (!hidden).then_some(News::Shown);
            }
            Event::StorageChanged(key) => {
                self.store.refresh(key.as_deref());
                news = Some(News::StoreChanged);
            }
            Event::Persisted(granted) => self.is_persisted = granted,
            Event::OnHomeScreen => {
                if self.store.is_first_visit() && self.notice.is_none() {
                    self.offer(self.texts().get(key::DATA_APART), key::DATA_BRING, crate::Route::Settings);
                }
            }
            Event::OfflineCopy(is_whole) => self.has_offline_copy = is_whole,
            Event::Fetched { path, text } => news = Some(News::Loaded(self.loader.file_arrived(&path, text))),
            Event::ChunkLoaded(chunk, opener) => {
                self.loader.chunk_arrived(chunk, opener.is_some());
                news = Some(News::Loaded(opener.is_some()));
            }
        }
        if let Some(News::Loaded(false)) = news {
            self.sharing = None;
            self.notify(key::LOAD_FAILED);
        }
        match (was_failing, self.jobs.is_failing()) {
            (false, true) => self.notify(key::WORKER_FAILING),
            (true, false) => self.notice = None,
            _ => {}
        }
        news
    }

    /// Does what the event has made due, given the screen's address, and returns all that the browser is to do.
    pub(crate) fn finish_event(&mut self, fragment: String) -> Vec<Effect> {
        self.loader.follow_language(self.store.settings().language, &mut self.browser);
        if self.wants_furigana() {
            self.loader.request_once(Need::READINGS, &mut self.browser);
        }
        self.write_out_shared_match();
        self.address.follow(fragment, &mut self.browser);
        self.jobs.post_next(&mut self.browser);
        self.port.close_if_dropped(&mut self.browser);
        if self.store.has_something_to_lose() && !self.is_persisted {
            self.browser.ask_to_persist();
        }
        if self.tidying.is_none() && !self.store.is_tidy() {
            self.tidying = Some(self.browser.after(PAUSE_BEFORE_TIDYING));
        }
        match self.store.finish_event() {
            Some(Trouble::NotSaving) => self.notify(key::STORAGE_FAILING),
            Some(Trouble::Damaged) => self.notify(key::STORAGE_DAMAGED),
            Some(Trouble::Newer) => self.notify(key::STORAGE_NEWER),
            Some(Trouble::SetAside(count)) => {
                self.notice = Some(self.texts().counted(key::STORAGE_SET_ASIDE, count).into())
            }
            None => {}
        }
        self.browser.take_effects()
    }

    pub(crate) fn notify(&mut self, key: Key) {
        self.notice = Some(self.texts().get(key).into());
    }

    pub(crate) fn refuse(&mut self, fault: &Fault) {
        self.notice = Some(fault.explain(self.texts()).into());
    }

    pub(crate) fn offer(&mut self, text: String, label: Key, action: impl Into<Action>) {
        self.notice = Some(Notice { text, offer: Some(Control::new(Look::Quiet, self.texts().get(label), action)) });
    }

    /// Says sentences to screen readers.
    pub(crate) fn announce(&mut self, sentences: &[String]) {
        let text = self.texts().sentences(sentences);
        self.browser.ask(Effect::Announce(text));
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.settings().sound {
            self.browser.ask(Effect::Sound(sound));
        }
    }

    pub(crate) fn sound_line(&mut self, closed: Squares) {
        self.sound(Sound::Line);
        if !closed.is_empty() {
            self.sound(Sound::Stamp);
        }
    }

    pub(crate) fn change(&mut self, setting: Setting) {
        self.store.change_settings(|settings| settings.apply(&setting));
        match setting {
            Setting::Sound(true) => self.sound(Sound::Stamp),
            Setting::Furigana(true) => _ = self.loader.request(&[Need::READINGS], &mut self.browser),
            Setting::Language(_) => {
                self.notice = None;
                self.loader.forget_failed_language();
            }
            _ => {}
        }
    }

    pub(crate) fn remove_game(&mut self, at: StoredAt, message: Key) {
        self.store.remove(at);
        self.offer(self.texts().get(message), key::BRING_BACK, Action::BringBack(at));
    }

    pub(crate) fn fresh_id(&mut self) -> GameId {
        loop {
            let id = self.random.next_u64() as GameId;
            if !self.store.knows(id) {
                return id;
            }
        }
    }
}
