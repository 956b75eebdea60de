//! Pasting or opening a game record.

use crate::{
    browser::find,
    runtime::{live, reactive, send, t, watch},
    widgets::*,
};
use dotbox_app::{Event, MOST_RECORD_BYTES};
use dotbox_rules::Size;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

fn field() -> Option<HtmlTextAreaElement> {
    find("#record").map(JsCast::unchecked_into)
}

fn open(size: Option<Size>) {
    send(Event::OpenRecord { text: field().map(|field| field.value()).unwrap_or_default(), size });
}

/// A file's text goes into the field, where a fault in it can be put right.
fn open_file(text: String) {
    field().inspect(|field| field.set_value(&text));
    open(None);
}

pub fn screen() -> AnyView {
    let text = view! {
        <textarea id="record" rows="6" spellcheck="false" autocapitalize="none" placeholder="3x3 b1 a2 c2 b3"></textarea>
    };
    let size = RwSignal::new(Size::MEDIUM);
    let asks_size = || watch(|app| app.opening().needs_size);
    let size_question =
        reactive(Box::new(
            move || if asks_size() { size_picker(size.get(), move |new| size.set(new)) } else { nothing() },
        ));
    let submit = live(move |app| {
        let needs_size = app.opening().needs_size;
        let label = t(if needs_size { "open-with-size" } else { "open-text" });
        Button::new("button primary", label).runs(move || open(needs_size.then(|| size.get_untracked())))
    });
    let parts = vec![
        element("label", "record", vec![span("", t("open-label")), text.into_any()]),
        size_question,
        div("actions", vec![submit, file_button(t("open-file"), MOST_RECORD_BYTES, "record-too-large", open_file)]),
        paragraph("small", t("open-note")),
    ];
    page("prose", t("open"), parts)
}
