//! Which keys belong to the game, and the one that leads to the menu.

use super::{
    find, on_window,
    page::{set_root_attribute, targets},
};
use crate::{runtime::act, state::peek};
use dotbox_app::{App, Route, board::input::letter_of};
use leptos::prelude::{on_cleanup, window_event_listener_untyped};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// What a key reports while an input method is on, and in Safari for the key that ends a composition.
const INPUT_METHOD_KEY_CODE: u32 = 229;

pub struct Press {
    /// Such as `Enter`. It is empty where an input method has the key.
    pub name: String,
    pub letter: Option<char>,
    pub is_repeat: bool,
}

pub fn listen() {
    on_window("keydown", |event| {
        set_root_attribute("data-input", "keys");
        let Some(press) = press(event.unchecked_ref()) else { return };
        let means_menu =
            |app: &App| press.name == "Escape" || press.letter == Some('m') && app.services().settings().letter_keys;
        if peek(|app| means_menu(app) && !matches!(app.screen().route(), Route::Menu { .. })) && !press.is_repeat {
            act(Route::MENU);
        }
    });
}

/// Listens for as long as the current screen is shown. `handle` says whether it used the key.
pub fn on_screen(handle: impl Fn(&Press, &web_sys::Event) -> bool + 'static) {
    if !super::IS_PRESENT {
        return;
    }
    let handler: Box<dyn Fn(web_sys::Event)> = Box::new(move |event| {
        if press(event.unchecked_ref()).is_some_and(|press| handle(&press, &event)) {
            event.prevent_default();
        }
    });
    let listener = window_event_listener_untyped("keydown", handler);
    on_cleanup(move || listener.remove());
}

pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == INPUT_METHOD_KEY_CODE
}

/// The key, unless it belongs to a field, a composition, a dialog or the browser.
fn press(event: &KeyboardEvent) -> Option<Press> {
    const FIELDS: &str = "textarea, select, input:not([type=radio], [type=checkbox], [type=file], [type=range])";
    // Autofill sends key events that have no key.
    let is_plain = super::supports(event, "key") && !(event.ctrl_key() || event.meta_key() || event.alt_key());
    let is_taken = || event.is_composing() || event.default_prevented() || targets(event, FIELDS);
    (is_plain && !is_taken() && find("dialog[open]").is_none()).then(|| Press {
        name: if is_composing(event) { String::new() } else { event.key() },
        letter: letter_of(&event.key(), &event.code()),
        is_repeat: event.repeat(),
    })
}
