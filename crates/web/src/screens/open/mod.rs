//! Pasting or opening a game record.

use crate::{
    browser::find,
    runtime::act,
    state::select_screen,
    widgets::{Button, FileButton, Page, Section, SizePicker, SomeCards},
    words::{message, t},
};
use dotbox_app::{
    Action, key,
    screens::open::{Message, Open},
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

#[component]
pub fn OpenScreen() -> impl IntoView {
    let size = select_screen(|open: &Open, _| open.size);
    let cards = select_screen(|open: &Open, services| Some(open.cards(services)).filter(|it| !it.shown.is_empty()));
    let open_button = move || {
        let label = t(if size.read().is_some() { key::OPEN_WITH_SIZE } else { key::OPEN_TEXT });
        view! { <Button class="button primary" label on_press=|| read_text(false) /> }
    };
    view! {
        <Page class="prose">
            <label class="record">
                <span {..message(key::OPEN_LABEL)} />
                <textarea id="record" rows="6" spellcheck="false" autocapitalize="none" placeholder="3x3 b1 a2 c2 b3" />
            </label>
            <SizePicker size on_choose=|size| act(Message::Resize(size)) />
            <div class="actions">
                {open_button}
                <Button class="button" label=t(key::OPEN_REVIEW) on_press=|| read_text(true) />
                <FileButton
                    label=t(key::OPEN_FILE)
                    most_bytes=dotbox_record::MAX_FILE_BYTES
                    read=read_file
                    refusal=|is_too_large| Message::FileRefused { is_too_large }.into()
                />
            </div>
            <Show when=move || cards.read().is_some() fallback=|| view! { <p class="small" {..message(key::OPEN_NOTE)} /> }>
                <Section heading=t(key::OPEN_CHOOSE)>
                    <SomeCards cards none=key::OPEN_CHOOSE list=|pages| Message::List(pages).into() />
                </Section>
            </Show>
        </Page>
    }
}

fn field() -> Option<HtmlTextAreaElement> {
    find("#record").map(JsCast::unchecked_into)
}

fn read_text(to_review: bool) {
    act(Message::ReadText { text: field().map(|field| field.value()).unwrap_or_default(), to_review });
}

/// A short file's text goes into the field, where a fault in it can be put right.
async fn read_file(file: gloo_file::File) -> Option<Action> {
    const MOST_BYTES_SHOWN: usize = 50_000;
    let bytes = gloo_file::futures::read_as_bytes(&file).await.ok()?;
    let text = (bytes.len() <= MOST_BYTES_SHOWN).then(|| dotbox_record::decode(&bytes).ok()).flatten();
    field()?.set_value(&text.filter(|text| !text.contains('\0')).unwrap_or_default());
    Some(Message::ReadFile(bytes).into())
}
