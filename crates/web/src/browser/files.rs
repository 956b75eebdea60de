//! Files in and out: the site's own, and downloads.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlAnchorElement, Response, Url};

pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(&super::asset(path))).await.ok()?.unchecked_into();
    JsFuture::from(response.ok().then(|| response.text().ok())??).await.ok()?.as_string()
}

/// The browsers inside chat apps drop a download without a word, and have nothing but their names to tell them by.
pub fn can_download() -> bool {
    const INSIDE_APPS: [&str; 5] = [" Line/", "FBAN/", "FBAV/", "Instagram", "; wv)"];
    let name = window().navigator().user_agent().unwrap_or_default();
    !INSIDE_APPS.iter().any(|mark| name.contains(mark))
}

pub fn download_text(name: &str, text: &str) {
    if let Ok(blob) = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())) {
        _ = download(name, &blob);
    }
}

pub fn download(name: &str, blob: &Blob) -> Result<(), JsValue> {
    const TIME_TO_SAVE_MILLIS: u32 = 60_000;
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    super::after(TIME_TO_SAVE_MILLIS, move || _ = Url::revoke_object_url(&url));
    Ok(())
}
