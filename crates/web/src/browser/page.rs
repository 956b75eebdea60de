//! The document as a whole: its language and theme, focus, page-wide keys, and the screen reader's log.

use super::{after, find, on_window};
use crate::runtime::{peek, send};
use dotbox_app::{App, Event, Route};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

const LOG_LENGTH: u32 = 8;
/// What Safari reports for the key that ends a composition, when `isComposing` is already false.
const COMPOSITION_KEY_CODE: u32 = 229;

pub fn languages() -> Vec<String> {
    let navigator = window().navigator();
    navigator.languages().iter().filter_map(|tag| tag.as_string()).chain(navigator.language()).collect()
}

pub fn listen() {
    on_window("keydown", |event| on_key(event.unchecked_ref()));
    on_window("pointerdown", |_| set_root_attribute("data-input", "pointer"));
    super::listen(&document(), "visibilitychange", |_| send(Event::Hidden(document().hidden())));
    send(Event::Hidden(document().hidden()));
}

fn on_key(event: &KeyboardEvent) {
    set_root_attribute("data-input", "keys");
    let Some(key) = game_key(event) else { return };
    let means_menu = |app: &App| {
        *app.route() != Route::Menu && (key == "Escape" || key.eq_ignore_ascii_case("m") && app.settings().letter_keys)
    };
    if peek(means_menu) {
        send(Event::Go(Route::Menu));
    }
}

pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == COMPOSITION_KEY_CODE
}

/// The key, unless it belongs to a field, an input method, a dialog or the browser.
pub fn game_key(event: &KeyboardEvent) -> Option<String> {
    const FIELDS: &str = "textarea, select, input:not([type=radio], [type=checkbox], [type=file])";
    // Autofill sends key events that have no key.
    let is_plain = super::supports(event, "key") && !(event.ctrl_key() || event.meta_key() || event.alt_key());
    let is_taken = || is_composing(event) || event.default_prevented() || targets(event, FIELDS);
    (is_plain && !is_taken() && find("dialog[open]").is_none()).then(|| event.key())
}

/// Whether the event happened in an element that matches `selector`.
pub fn targets(event: &web_sys::Event, selector: &str) -> bool {
    target_within(event, selector).is_some()
}

pub fn target_within(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn set_root_attribute(name: &str, value: &str) {
    if let Some(html) = document().document_element().filter(|html| html.get_attribute(name).as_deref() != Some(value))
    {
        _ = html.set_attribute(name, value);
    }
}

pub fn follow_settings(app: &App) {
    set_root_attribute("lang", app.texts.language().tag());
    set_root_attribute("data-theme", app.settings().theme.name());
}

pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// Once a new screen is drawn, names the tab after it and moves focus in: to the control that had it if that is still
/// there, as after a change of language, or else to the game's board or the heading.
pub fn settle_into_screen() {
    let focused = document().active_element().map(|element| element.id()).unwrap_or_default();
    after(0, move || {
        let heading = find("h1").and_then(|heading| heading.text_content()).unwrap_or_default();
        let name = peek(|app| app.texts.get("title"));
        document().set_title(&if heading == name { name } else { format!("{heading} – {name}") });
        let has_moved_on = document().active_element().is_some_and(|element| element.tag_name() != "BODY");
        if !has_moved_on && (focused.is_empty() || !focus(&format!("#{focused}"))) {
            _ = focus(".table .board") || focus("h1");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
}

/// Adds a sentence to the log that screen readers speak. A new node is spoken even if it repeats the last.
pub fn announce(sentence: &str) {
    let (Some(log), Ok(entry)) = (find("#spoken"), document().create_element("p")) else { return };
    entry.set_text_content(Some(sentence));
    _ = log.append_child(&entry);
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > LOG_LENGTH) {
        oldest.remove();
    }
}
