//! The page. It draws the state of `dotbox-app`, sends it events, and carries out its effects in the browser.
//!
//! Built natively, it draws the same views as HTML: see `native`.
#![recursion_limit = "256"]

mod board;
mod browser;
mod chunks;
mod doodles;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod runtime;
mod screens;
mod share;
mod state;
mod widgets;
mod words;

use dotbox_app::Event;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Opens the stored data and the texts. `early_texts` is the file at `early_path`, which the page fetched on a guess.
#[wasm_bindgen]
pub async fn prepare(early_path: String, early_texts: String) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    runtime::prepare(&early_path, early_texts).await.ok_or_else(|| JsError::new("the texts or the menu did not arrive"))
}

/// Draws the screen of the page's address.
#[wasm_bindgen]
pub fn start() {
    runtime::listen();
    leptos::mount::mount_to_body(screens::Notebook);
}

#[wasm_bindgen]
pub fn offline_copy_checked(is_whole: bool) {
    runtime::send(Event::OfflineCopy(is_whole));
}
