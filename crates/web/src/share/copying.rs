//! Text that can be copied or sent to another app, or else selected by hand.

use super::game::Painted;
use crate::{
    browser::{self, find},
    widgets::Button,
    words::{message, t},
};
use dotbox_app::{icon, key, text::Key};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlTextAreaElement, ShareData};

pub const LINK_FIELD: &str = "share-link";
pub const TEXT_FIELD: &str = "share-text";

/// A read-only field.
#[component]
pub fn Copyable(id: &'static str, label: Key, text: String) -> impl IntoView {
    view! {
        <label class="record">
            <span class="small" {..message(label)} />
            <textarea id=id rows="2" readonly translate="no">{text}</textarea>
        </label>
    }
}

#[component]
pub fn CopyButton(field_id: &'static str, label: Key) -> impl IntoView {
    let copy = move || {
        let navigator = window().navigator();
        let field = field(field_id).filter(|_| browser::supports(&navigator, "clipboard"));
        let writing = field.map(|field| navigator.clipboard().write_text(&field.value()));
        browser::spawn(async move {
            match writing {
                Some(writing) if JsFuture::from(writing.clone()).await.is_ok() => report(key::SHARE_COPIED),
                _ => fall_back(field_id, key::SHARE_COPY_BY_HAND),
            }
        });
    };
    view! { <Button class="button" label=t(label) on_press=copy /> }
}

/// Opens the device's share sheet, if it has one. A game's picture goes along where the device takes files.
#[component]
pub fn ShareButton(link: String, text: Option<String>, painted: Painted) -> impl IntoView {
    let share = move || {
        let data = ShareData::new();
        data.set_title(&t(key::TITLE));
        data.set_url(&link);
        if let Some(text) = &text {
            data.set_text(text);
        }
        let navigator = window().navigator();
        if let Some(picture) = painted.get_untracked().filter(|_| browser::supports(&navigator, "canShare")) {
            data.set_files(&js_sys::Array::of1(&picture));
            if !navigator.can_share_with_data(&data) {
                data.set_files(&wasm_bindgen::JsValue::UNDEFINED);
            }
        }
        let sharing = JsFuture::from(navigator.share_with_data(&data));
        browser::spawn(async move {
            // Closing the sheet without choosing is no fault.
            if sharing.await.is_err_and(|error| error.unchecked_into::<js_sys::Error>().name() != "AbortError") {
                fall_back(LINK_FIELD, key::SHARE_REFUSED);
            }
        });
    };
    browser::supports(&window().navigator(), "share").then(|| {
        view! { <Button class="button primary" label=t(key::SHARE_SHEET) icon=Some(icon::SHARE) on_press=share /> }
    })
}

pub fn report(key: Key) {
    if let Some(status) = find("#share-status") {
        status.set_text_content(Some(&t(key)));
    }
}

fn field(id: &str) -> Option<HtmlTextAreaElement> {
    find(&format!("#{id}")).map(JsCast::unchecked_into)
}

/// The browser would not do it, so the text is made ready to be copied by hand.
fn fall_back(field_id: &str, message: Key) {
    if let Some(field) = field(field_id) {
        _ = field.focus();
        field.select();
    }
    report(message);
}
