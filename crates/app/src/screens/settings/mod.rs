//! Names, looks, keys, and the stored data.

use super::{Leave, Screen};
use crate::{
    Effect, Route, ScreenMessage, key,
    services::{
        News, Services,
        store::{MOST_IMPORT_BYTES, Unreadable},
    },
};

pub struct Settings {
    /// Whether data that could not be read is being kept.
    pub has_unreadable_data: bool,
    /// The export that is on its way to the clipboard.
    pub to_copy: Option<String>,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    ExportData,
    ExportAside,
    ImportData(String),
    /// Exports by the clipboard, which Safari shares with a game on the home screen.
    CopyData,
    /// Whether the clipboard took it.
    Copied(bool),
    /// `None` if the clipboard could not be read.
    PasteData(Option<String>),
    EraseData,
    /// A file that was picked is over the limit, or could not be read.
    FileRefused {
        is_too_large: bool,
    },
}

impl ScreenMessage for Message {}

impl Settings {
    pub(super) fn new(services: &Services) -> Settings {
        Settings { has_unreadable_data: !services.store.unreadable().is_empty(), to_copy: None }
    }
}

impl Screen for Settings {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Settings
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        let Services { store, browser, .. } = services;
        let outcome = match message {
            Message::ExportData => {
                browser.ask(Effect::Download { name: "dotbox-data.json", text: store.export() });
                return None;
            }
            Message::ExportAside => {
                browser.ask(Effect::Download { name: "dotbox-kept-aside.txt", text: store.unreadable().join("\n") });
                return None;
            }
            Message::CopyData => {
                self.to_copy = Some(store.export());
                return None;
            }
            Message::Copied(true) => key::DATA_COPIED,
            Message::Copied(false) => key::DATA_NOT_COPIED,
            Message::PasteData(text) => {
                match store.import(&text.filter(|it| it.len() <= MOST_IMPORT_BYTES).unwrap_or_default()) {
                    Ok(()) if store.is_saving() => key::DATA_PASTED,
                    Ok(()) => key::STORAGE_FAILING,
                    Err(Unreadable::Damaged) => key::DATA_NOT_PASTED,
                    Err(Unreadable::Newer) => key::IMPORT_NEWER,
                }
            }
            Message::ImportData(text) if text.len() <= MOST_IMPORT_BYTES => match store.import(&text) {
                Ok(()) if store.is_saving() => key::IMPORT_DONE,
                Ok(()) => key::IMPORT_NOT_SAVED,
                Err(Unreadable::Damaged) => key::IMPORT_DAMAGED,
                Err(Unreadable::Newer) => key::IMPORT_NEWER,
            },
            Message::ImportData(_) | Message::FileRefused { is_too_large: true } => key::IMPORT_TOO_LARGE,
            Message::FileRefused { .. } => key::FILE_UNREADABLE,
            Message::EraseData => store.erase().map_or(key::STORAGE_FAILING, |()| key::DATA_ERASED),
        };
        services.notify(outcome);
        *self = Settings::new(services);
        None
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if matches!(news, News::StoreChanged) && self.has_unreadable_data {
            *self = Settings::new(services);
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::SETTINGS)
    }
}
