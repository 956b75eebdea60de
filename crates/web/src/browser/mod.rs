//! The browser's services. Each may be missing or may throw, and the game goes on without it.

pub mod address;
pub mod audio;
pub mod double_tap;
pub mod files;
pub mod keys;
pub mod overflow;
pub mod page;
pub mod picture;
pub mod scroll;
pub mod server;
pub mod socket;
pub mod storage;
pub mod worker;

use leptos::prelude::{document, set_timeout, window, window_event_listener_untyped};
use std::{pin::Pin, time::Duration};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

/// Whether there is a browser. There is none where the views are drawn natively.
pub const IS_PRESENT: bool = cfg!(target_arch = "wasm32");

/// Boxed, like the task below, so that the wasm has one copy of the helper.
pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    set_timeout(Box::new(action) as Box<dyn FnOnce()>, Duration::from_millis(millis.into()));
}

/// Lets the browser see to taps and frames.
pub async fn next_task() {
    let waited = js_sys::Promise::new(&mut |resolve, _| _ = window().set_timeout_with_callback(&resolve));
    _ = wasm_bindgen_futures::JsFuture::from(waited).await;
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page opened, which no change to the device's date moves.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn steady_time() -> f64;
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Listens on the window for as long as the page lives.
fn on_window(name: &str, handler: fn(web_sys::Event)) {
    window_event_listener_untyped(name, handler);
}

pub fn find(selector: &str) -> Option<web_sys::HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Whether an object has an API that some browsers, or pages without HTTPS, lack.
pub fn supports(object: &JsValue, name: &str) -> bool {
    js_sys::Reflect::get(object, &name.into()).is_ok_and(|member| !member.is_undefined())
}

/// The address of one of this release's files.
fn asset(path: &str) -> String {
    address::top() + &page::root_attribute("data-assets").unwrap_or_default() + path
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u64::from_le_bytes(bytes),
        Err(_) => js_sys::Math::random().to_bits(),
    }
}
