//! The browser's services. Each may be missing or may throw, and the game goes on without it.

pub mod address;
pub mod audio;
pub mod files;
pub mod page;
pub mod picture;
pub mod storage;
pub mod worker;

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};

pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    fn schedule(millis: u32, action: Box<dyn FnOnce()>) {
        let callback = Closure::once_into_js(action);
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), millis as i32);
    }
    schedule(millis, Box::new(action));
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// Listens on the window for as long as the page lives.
fn on_window(name: &str, handler: fn(web_sys::Event)) {
    listen(&window(), name, handler);
}

fn listen(target: &web_sys::EventTarget, name: &str, handler: fn(web_sys::Event)) {
    let callback = Closure::<dyn Fn(web_sys::Event)>::new(handler).into_js_value();
    _ = target.add_event_listener_with_callback(name, callback.unchecked_ref());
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
    let folder = document().document_element().and_then(|html| html.get_attribute("data-assets"));
    folder.unwrap_or_default() + path
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u64::from_le_bytes(bytes),
        Err(_) => js_sys::Math::random().to_bits(),
    }
}

/// Runs `action` once the next frame has been painted.
pub fn after_paint(action: fn()) {
    leptos::prelude::request_animation_frame(move || after(0, action));
}
