//! Files in and out: the site's own, those a player picks, and downloads.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Response, TextDecoder, Url};

pub enum PickError {
    TooLarge,
    Unreadable,
}

pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(&super::asset(path))).await.ok()?.unchecked_into();
    JsFuture::from(response.ok().then(|| response.text().ok())??).await.ok()?.as_string()
}

/// The text of the file just picked in `input`, if one was, in UTF-8, UTF-16 or Shift_JIS.
pub async fn read_picked(input: HtmlInputElement, most_bytes: usize) -> Option<Result<String, PickError>> {
    let file = input.files()?.get(0)?;
    // Otherwise picking the same file again would not be a change.
    input.set_value("");
    if file.size() > most_bytes as f64 {
        return Some(Err(PickError::TooLarge));
    }
    let bytes = JsFuture::from(file.array_buffer()).await.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec());
    Some(bytes.ok().and_then(decode).ok_or(PickError::Unreadable))
}

fn decode(bytes: Vec<u8>) -> Option<String> {
    let shift_jis = || TextDecoder::new_with_label("shift_jis").ok()?.decode_with_u8_array(&bytes).ok();
    // The record decoder has a size limit of its own, which exported data may pass.
    dotbox_record::decode(&bytes).ok().or_else(|| str::from_utf8(&bytes).ok().map(str::to_owned)).or_else(shift_jis)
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
