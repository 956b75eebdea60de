//! Pasting or opening a game record.

use crate::leptos::*;
use crate::{
    browser::find,
    model::follow_screen,
    runtime::{act, t},
    tag::tag,
    widgets::*,
};
use dotbox_app::{Action, key, screens::Open};
use dotbox_rules::Size;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

fn field() -> Option<HtmlTextAreaElement> {
    find("#record").map(JsCast::unchecked_into)
}

/// A short file's text goes into the field, where a fault in it can be put right.
async fn read_file(file: gloo_file::File) -> Option<Action> {
    const MOST_BYTES_SHOWN: usize = 50_000;
    let bytes = gloo_file::futures::read_as_bytes(&file).await.ok()?;
    let text = (bytes.len() <= MOST_BYTES_SHOWN).then(|| dotbox_record::decode(&bytes).ok()).flatten();
    field()?.set_value(&text.filter(|text| !text.contains('\0')).unwrap_or_default());
    Some(Action::ReadFile(bytes))
}

pub fn screen() -> Option<AnyView> {
    super::of::<Open>(|| {
        let text = tag("textarea", "")
            .set("id", "record")
            .set("rows", "6")
            .set("spellcheck", "false")
            .set("autocapitalize", "none");
        let parts = vec![
            element(
                "label",
                "record",
                vec![span("", t(key::OPEN_LABEL)), text.set("placeholder", "3x3 b1 a2 c2 b3").empty()],
            ),
            follow_screen(|open: &Open, _| open.size, |&size| buttons(size)),
            follow_screen(Open::cards, |cards| {
                let list =
                    || section("", t(key::OPEN_CHOOSE), vec![super::library::some_cards(cards, key::OPEN_CHOOSE)]);
                if cards.shown.is_empty() { paragraph("small", t(key::OPEN_NOTE)) } else { list() }
            }),
        ];
        page("prose", parts)
    })
}

fn buttons(size: Option<Size>) -> AnyView {
    let read = |to_review| {
        move || act(Action::ReadRecord { text: field().map(|it| it.value()).unwrap_or_default(), to_review })
    };
    let buttons = vec![
        button(
            "button primary",
            t(if size.is_some() { key::OPEN_WITH_SIZE } else { key::OPEN_TEXT }),
            None,
            read(false),
        ),
        button("button", t(key::OPEN_REVIEW), None, read(true)),
        file_button(t(key::OPEN_FILE), dotbox_record::MAX_FILE_BYTES, read_file),
    ];
    vec![size.map_or_else(nothing, |size| size_picker(size, |size| act(Action::Resize(size)))), div("actions", buttons)]
        .into_any()
}
