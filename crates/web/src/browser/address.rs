//! The address bar.

use crate::runtime::send;
use dotbox_app::Event;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Url;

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

/// The top of this site, wherever it is hosted, with its closing slash.
pub fn top() -> String {
    let way_up = super::page::root_attribute("data-top").unwrap_or_default();
    let url = Url::new_with_base(&way_up, &window().location().href().unwrap_or_default());
    url.map(|url| url.href()).unwrap_or_default()
}

/// What a link has after a page's folder. It is nothing, unless this page's own address shows that the host needs it.
pub fn file_name() -> &'static str {
    const INDEX: &str = "index.html";
    if window().location().pathname().is_ok_and(|path| path.ends_with(INDEX)) { INDEX } else { "" }
}
