//! Bringing the data from Safari to the game on an iPhone's home screen, by the clipboard.

use crate::{
    browser::{self, storage::is_on_home_screen},
    runtime::act,
    state::peek,
    widgets::Button,
    words::t,
};
use dotbox_app::{
    key,
    screens::settings::{Message, Settings},
};
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Clipboard;

#[component]
pub fn HomeScreenButton() -> impl IntoView {
    is_on_home_screen().map(|is_there| {
        let (label, on_press) =
            if is_there { (key::DATA_PASTE, paste as fn()) } else { (key::DATA_COPY, copy as fn()) };
        view! { <Button class="button" label=t(label) on_press=move || on_press() /> }
    })
}

fn clipboard() -> Option<Clipboard> {
    let navigator = window().navigator();
    browser::supports(&navigator, "clipboard").then(|| navigator.clipboard())
}

/// Safari lets a page use the clipboard only while a tap is being handled.
fn copy() {
    act(Message::CopyData);
    let text = peek(|app| app.screen_as::<Settings>()?.to_copy.clone());
    let writing = text.and_then(|text| Some(clipboard()?.write_text(&text)));
    browser::spawn(async move {
        let is_copied = match writing {
            Some(writing) => JsFuture::from(writing).await.is_ok(),
            None => false,
        };
        act(Message::Copied(is_copied));
    });
}

fn paste() {
    let reading = clipboard().map(|clipboard| clipboard.read_text());
    browser::spawn(async move {
        let text = match reading {
            Some(reading) => JsFuture::from(reading).await.ok().and_then(|text| text.as_string()),
            None => None,
        };
        act(Message::PasteData(text));
    });
}
