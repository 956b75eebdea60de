//! Names, looks, keys, and the stored data.

use super::{Leave, News, Screen};
use crate::{
    Action, Effect, Route, key,
    services::{
        Services,
        store::{MOST_IMPORT_BYTES, Unreadable},
    },
};

pub struct Settings {
    /// Whether data that could not be read is being kept.
    pub has_unreadable_data: bool,
}

impl Settings {
    pub(super) fn new(services: &Services) -> Settings {
        Settings { has_unreadable_data: !services.store.unreadable().is_empty() }
    }
}

impl Screen for Settings {
    fn route(&self) -> Route {
        Route::Settings
    }

    fn update(&mut self, action: Action, services: &mut Services) -> Option<Leave> {
        let Services { store, browser, .. } = services;
        let message = match action {
            Action::ExportData => {
                browser.ask(Effect::Download { name: "dotbox-data.json", text: store.export() });
                return None;
            }
            Action::ExportAside => {
                browser.ask(Effect::Download { name: "dotbox-kept-aside.txt", text: store.unreadable().join("\n") });
                return None;
            }
            Action::ImportData(text) if text.len() <= MOST_IMPORT_BYTES => match store.import(&text) {
                Ok(()) => key::IMPORT_DONE,
                Err(Unreadable::Damaged) => key::IMPORT_DAMAGED,
                Err(Unreadable::Newer) => key::IMPORT_NEWER,
            },
            Action::ImportData(_) | Action::FileRefused { is_too_large: true } => key::IMPORT_TOO_LARGE,
            Action::FileRefused { .. } => key::FILE_UNREADABLE,
            Action::EraseData => store.erase().map_or(key::STORAGE_FAILING, |()| key::DATA_ERASED),
            _ => return None,
        };
        services.notify(message);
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
