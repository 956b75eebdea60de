//! `localStorage`, which throws when it is blocked or full.

use super::{on_window, spawn, supports};
use crate::runtime::send;
use dotbox_app::{
    Event,
    services::store::{Storage, StorageError},
};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{PageTransitionEvent, StorageEvent, StorageManager};

pub struct LocalStorage;

fn storage() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError)
}

impl Storage for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(js_sys::Object::keys(storage()?.as_ref()).iter().filter_map(|key| key.as_string()).collect())
    }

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
    on_window("storage", |event| send(Event::StorageChanged(event.unchecked_ref::<StorageEvent>().key())));
    on_window("pageshow", |event| {
        // A page that comes back from the browser's cache has missed those events.
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            send(Event::StorageChanged(None));
        }
    });
    report_promise(StorageManager::persisted);
    if is_on_home_screen() == Some(true) {
        // After the first address, which would clear what is said of it.
        spawn(async { send(Event::OnHomeScreen) });
    }
}

/// `None` but in Safari, which alone has this property, and alone keeps an installed page's data apart.
pub fn is_on_home_screen() -> Option<bool> {
    js_sys::Reflect::get(&window().navigator(), &"standalone".into()).ok()?.as_bool()
}

pub fn ask_to_persist() {
    report_promise(StorageManager::persist);
}

fn report_promise(ask: fn(&StorageManager) -> Result<js_sys::Promise, JsValue>) {
    let navigator = window().navigator();
    if let Some(Ok(answer)) = supports(&navigator, "storage").then(|| ask(&navigator.storage())) {
        spawn(async move { send(Event::Persisted(JsFuture::from(answer).await.is_ok_and(|it| it.is_truthy()))) });
    }
}
