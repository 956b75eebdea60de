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

fn typed() -> String {
    field().map(|field| field.value()).unwrap_or_default()
}

/// A file's text goes into the field, where a fault in it can be put right.
fn open_file(text: String) {
    field().inspect(|field| field.set_value(&text));
    send(Event::OpenRecord { text, size: None });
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
        let size = move || needs_size.then(|| size.get_untracked());
        let open = move || send(Event::OpenRecord { text: typed(), size: size() });
        let review = move || send(Event::ReviewRecord { text: typed(), size: size() });
        vec![Button::new("button primary", label).runs(open), Button::new("button", t("open-review")).runs(review)]
            .into_any()
    });
    let parts = vec![
        element("label", "record", vec![span("", t("open-label")), text.into_any()]),
        size_question,
        div("actions", vec![submit, file_button(t("open-file"), MOST_RECORD_BYTES, "record-too-large", open_file)]),
        paragraph("small", t("open-note")),
    ];
    page("prose", t("open"), parts)
}
