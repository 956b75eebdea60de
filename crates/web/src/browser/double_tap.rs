//! Keeps the second tap of a double tap off whatever the first revealed: for a moment a clear shield lies where the first
//! landed. The board has its own recogniser, since a stroke may begin where the last one ended.

use super::{after, find, on_window, page::targets};
use dotbox_app::board::gesture::DOUBLE_TAP_MILLIS;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

const CONTROLS: &str = "button, a, summary, .choice";
/// Where a second tap means something of its own.
const REPEATING: &str = ".stepper";

pub fn listen() {
    on_window("click", |event| {
        // A click with no count came from a key or a screen reader.
        let tap: &MouseEvent = event.unchecked_ref();
        if tap.detail() > 0 && !targets(&event, REPEATING) && targets(&event, CONTROLS) {
            raise_shield(tap);
        }
    });
    on_window("mousedown", |event| {
        // It would take the focus away.
        if targets(&event, ".shield") {
            event.prevent_default();
        }
    });
}

fn raise_shield(tap: &MouseEvent) -> Option<()> {
    find(".shield").inspect(|earlier| earlier.remove());
    let shield: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    shield.set_class_name("shield");
    shield.style().set_css_text(&format!("left:{}px;top:{}px", tap.client_x(), tap.client_y()));
    find("dialog[open]").or(document().body())?.append_child(&shield).ok()?;
    after(DOUBLE_TAP_MILLIS as u32, move || shield.remove());
    Some(())
}

/// A dialog lies over everything else, so the shield has to move into it.
pub fn shield_dialog(dialog: &HtmlElement) {
    find(".shield").inspect(|shield| _ = dialog.append_child(shield));
}
