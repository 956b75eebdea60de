//! `localStorage`, which throws when it is blocked or full.

use crate::runtime::send;
use dotbox_app::{
    Event,
    stored::{Storage, StorageError},
};
use leptos::prelude::window;

pub struct LocalStorage;

fn storage() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError)
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        storage()?.get_item(key).map_err(|_| StorageError)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage()?.set_item(key, text).map_err(|_| StorageError)
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        storage()?.remove_item(key).map_err(|_| StorageError)
    }
}

pub fn listen() {
    super::on_window("storage", |_| send(Event::StorageChanged));
    // A page that comes back from the browser's cache has missed those events.
    super::on_window("pageshow", |_| send(Event::StorageChanged));
}
