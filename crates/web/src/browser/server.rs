//! What the site's server says of itself, in `server.json`.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

#[derive(Default)]
pub struct Description {
    /// The address of the rooms' socket, which may be relative.
    pub rooms: Option<String>,
    /// Where other devices find the site, if this page was opened on loopback.
    pub site: Option<String>,
}

/// `None` if the server cannot be reached. A host that has no such file has nothing to say.
pub async fn describe() -> Option<Description> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&(super::address::top() + "server.json"))).await.ok()?.unchecked_into();
    if response.status() >= 500 {
        return None;
    }
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    let Ok(json) = js_sys::JSON::parse(&text) else { return Some(Description::default()) };
    let field = |name: &str| js_sys::Reflect::get(&json, &name.into()).ok()?.as_string();
    Some(Description { rooms: field("rooms"), site: field("site") })
}
