//! The page. It draws the state of `dotbox-app`, sends it events, and carries out its effects in the browser.
#![cfg(target_arch = "wasm32")]

mod board;
mod browser;
mod doodles;
mod lasting;
mod rehearsal;
mod runtime;
mod screens;
mod study;
mod widgets;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    leptos::mount::mount_to_body(|| {
        runtime::start();
        screens::root()
    });
}
