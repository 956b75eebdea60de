//! The page. It draws the state of `dotbox-app`, sends it events, and carries out its effects in the browser.
#![cfg(target_arch = "wasm32")]

mod board;
mod browser;
mod doodles;
mod furigana;
mod later;
mod leptos;
mod model;
mod runtime;
mod screens;
mod tag;
mod widgets;

use dotbox_app::Event;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Draws the first screen.
#[wasm_bindgen]
pub async fn start() -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    runtime::start().await.ok_or_else(|| JsError::new("the texts did not arrive"))?;
    leptos::mount_to_body(screens::root).ok_or_else(|| JsError::new("the page has no body"))?;
    browser::overflow::listen();
    Ok(())
}

#[wasm_bindgen]
pub fn offline_copy_checked(is_whole: bool) {
    runtime::send(Event::OfflineCopy(is_whole));
}
