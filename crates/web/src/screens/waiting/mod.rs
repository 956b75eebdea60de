//! Stands in for a screen whose code or files have not arrived.

use crate::{
    browser::page,
    runtime::act,
    state::select_screen,
    widgets::{Button, Page},
    words::{message, t},
};
use dotbox_app::{
    key,
    screens::waiting::{Message, Waiting},
};
use leptos::prelude::*;

#[component]
pub fn WaitingScreen() -> impl IntoView {
    let has_failed = select_screen(Waiting::has_failed);
    Effect::new(move || {
        if has_failed.get() {
            page::settle_into_screen(true);
        }
    });
    view! {
        <Page class="prose">
            <Show when=move || has_failed.get()>
                <p {..message(key::LOAD_FAILED)} />
                <Button class="button" label=t(key::RETRY) on_press=|| act(Message::Retry) />
            </Show>
        </Page>
    }
}
