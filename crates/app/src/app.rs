//! The app's state, and the one function that changes it.

use crate::{
    Effect, Event, Notice, Opening, Route, Session, Setting, Sharing, Texts,
    board::{Ink, stamp::tidy_name},
    play::Awaiting,
    requests::Requests,
    sound::Sound,
    stored::{Saved, Settings, Storage, Store},
    study::{self, Study},
    text::{Language, Loading},
};
use dotbox_engine::Random;

/// What the browser tells the app at the start.
pub struct Environment {
    pub storage: Box<dyn Storage>,
    pub languages: Vec<String>,
    pub seed: u64,
    /// How far local time is ahead of UTC.
    pub utc_offset_minutes: i32,
}

pub struct App {
    pub texts: Texts,
    pub study: Study,
    pub(crate) saved: Saved,
    pub(crate) store: Store,
    pub(crate) route: Route,
    /// The game on the screen. It is a copy of the stored one, and `None` on other screens.
    pub(crate) table: Option<Session>,
    pub(crate) awaiting: Awaiting,
    pub(crate) requests: Requests,
    pub(crate) notice: Option<Notice>,
    pub(crate) sharing: Option<Sharing>,
    pub(crate) opening: Opening,
    pub(crate) random: Random,
    /// Milliseconds since 1970 at the current event.
    pub(crate) now: u64,
    pub(crate) hidden: bool,
    pub(crate) has_address: bool,
    pub(crate) effects: Vec<Effect>,
    browser_language: Language,
    utc_offset_minutes: i32,
}

impl App {
    /// The app at the menu, with its stored data loaded. The first event should be the page's [`Event::Address`].
    pub fn new(environment: Environment) -> App {
        let browser_language = Language::preferred(&environment.languages);
        let mut app = App {
            texts: Texts::new(browser_language),
            study: Study::default(),
            saved: Saved::default(),
            store: Store::new(environment.storage),
            route: Route::Menu,
            table: None,
            awaiting: Awaiting::Nothing,
            requests: Requests::default(),
            notice: None,
            sharing: None,
            opening: Opening::default(),
            random: Random::new(environment.seed),
            now: 0,
            hidden: false,
            has_address: false,
            effects: Vec::new(),
            browser_language,
            utc_offset_minutes: environment.utc_offset_minutes,
        };
        app.load();
        app
    }

    /// Handles an event that happened `now` milliseconds after 1970 began.
    pub fn update(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.now = now;
        match event {
            Event::Address(fragment) => self.follow_address(&fragment),
            Event::Go(route) => self.navigate(route),
            Event::Change(setting) => self.change(setting),
            Event::DismissNotice => self.notice = None,
            Event::Notify(key) => self.notify(key),
            Event::Start => self.start_from_menu(),
            Event::Draw(line) => self.draw(line),
            Event::Undo => self.undo(),
            Event::Restart => self.restart(),
            Event::Rematch => self.rematch(),
            Event::Discard(id) => self.discard(id),
            Event::BringBack(session) => self.bring_back(*session),
            Event::AcceptLetter(letter) => self.accept_after_all(*letter),
            Event::SendTurn => self.send_turn(),
            Event::ShareTable => self.share_table(),
            Event::Share(game, route) => self.share(game, &route),
            Event::CloseSharing => self.sharing = None,
            Event::OpenRecord { text, size } => self.open_record(&text, size),
            Event::ReviewRecord { text, size } => self.review_record(&text, size),
            Event::ExportData => self.export_data(),
            Event::ExportUnreadable => self.export_unreadable(),
            Event::ImportData(text) => self.import_data(&text),
            Event::EraseData => self.erase_data(),
            Event::PauseOver(ticket) => self.pause_over(ticket),
            Event::WorkerReplied(text) => self.worker_replied(&text),
            Event::WorkerFailed => self.worker_failed(),
            Event::WorkerOverdue(attempt) => self.worker_overdue(attempt),
            Event::WorkerRested => self.requests.wake(),
            Event::Hidden(hidden) => self.hidden = hidden,
            Event::StorageChanged => self.follow_storage(),
            Event::LoadTexts(file) => self.need_texts(file),
            Event::TextsArrived { file, language, source } => self.texts_arrived(file, language, source),
            Event::Study(event) => study::update(self, event),
        }
        self.prompt_computer();
        self.post_next_request();
        std::mem::take(&mut self.effects)
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn table(&self) -> Option<&Session> {
        self.table.as_ref()
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn settings(&self) -> &Settings {
        &self.saved.settings
    }

    /// The local date, in days since 1970 began.
    pub fn today(&self) -> u32 {
        ((self.now / 60_000).saturating_add_signed(self.utc_offset_minutes.into()) / (24 * 60)) as u32
    }

    pub(crate) fn announce(&mut self, sentence: String) {
        self.effects.push(Effect::Announce(sentence));
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.settings().sound {
            self.effects.push(Effect::Sound(sound));
        }
    }

    pub(crate) fn after(&mut self, millis: u32, event: Event) {
        self.effects.push(Effect::After { millis, event });
    }

    pub(crate) fn fetch(&mut self, path: String, then: impl FnOnce(Option<String>) -> Event + 'static) {
        self.effects.push(Effect::Fetch { path, then: Box::new(then) });
    }

    /// Fetches `locales/<language>/<file>.ftl` unless it is here or on its way, and again when the language changes.
    pub(crate) fn need_texts(&mut self, file: &'static str) {
        if matches!(self.texts.loading(file), None | Some(Loading::Failed)) {
            self.texts.set_loading(file, Loading::Waiting);
            let language = self.texts.language();
            let path = format!("locales/{}/{file}.ftl", language.tag());
            self.fetch(path, move |source| Event::TextsArrived { file, language, source });
        }
    }

    fn texts_arrived(&mut self, file: &'static str, language: Language, source: Option<String>) {
        if language == self.texts.language() {
            let added = source.is_some_and(|source| self.texts.add(source));
            self.texts.set_loading(file, if added { Loading::Ready } else { Loading::Failed });
        }
    }

    /// Brings the texts into the language of the settings.
    pub(crate) fn follow_language(&mut self) {
        let language = self.settings().language.unwrap_or(self.browser_language);
        if language != self.texts.language() {
            let files = std::mem::replace(&mut self.texts, Texts::new(language)).files();
            files.into_iter().for_each(|file| self.need_texts(file));
            self.notice = None;
        }
    }

    /// The settings as last stored by any tab, to be changed and saved.
    pub(crate) fn edit_settings(&mut self) -> &mut Settings {
        self.follow_storage();
        let settings = &mut self.saved.settings;
        settings.changed = self.now.max(settings.changed.saturating_add(1));
        settings
    }

    fn change(&mut self, setting: Setting) {
        let settings = self.edit_settings();
        match &setting {
            Setting::Opponent(opponent) => settings.opponent = *opponent,
            Setting::Size(size) => settings.size = *size,
            Setting::BlueStarts(blue_starts) => settings.blue_starts = *blue_starts,
            Setting::Sound(on) => settings.sound = *on,
            Setting::Language(language) => settings.language = Some(*language),
            Setting::Theme(theme) => settings.theme = *theme,
            Setting::Name(Ink::Blue, name) => settings.blue_name = tidy_name(name),
            Setting::Name(Ink::Red, name) => settings.red_name = tidy_name(name),
            Setting::TypedMoves(on) => settings.typed_moves = *on,
            Setting::LetterKeys(on) => settings.letter_keys = *on,
        }
        if matches!(setting, Setting::Sound(true)) {
            self.sound(Sound::Stamp);
        }
        self.follow_language();
        self.save();
    }
}
