//! The address bar.

use crate::runtime::send;
use dotbox_app::Event;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Reports the address now, and whenever the player changes it.
pub fn listen() {
    super::on_window("hashchange", |_| report());
    report();
}

fn report() {
    super::scroll::recall();
    send(Event::Address(current()));
}

pub fn show(fragment: &str, replace: bool) {
    let Ok(history) = window().history() else { return };
    if !replace {
        super::scroll::remember();
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
    } else if current() != fragment {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(fragment));
    }
}

/// Whether links to this site can only be opened on this computer.
pub fn is_local() -> bool {
    matches!(window().location().hostname().as_deref(), Ok("localhost" | "127.0.0.1" | "[::1]"))
}

/// A link to this site, wherever it is hosted.
pub fn link(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().to_owned() + fragment
}

/// The address of something in the site's own folder.
pub fn beside(name: &str) -> String {
    link("").trim_end_matches(|c| c != '/').to_owned() + name
}
