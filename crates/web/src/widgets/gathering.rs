//! The pieces that the screens of tournaments and meetings share.

use super::{Button, Controls};
use crate::{
    board::Badge,
    browser::keys,
    runtime::act,
    state::select,
    words::{changing_words, message, t, words},
};
use dotbox_app::{Action, board::Nameplate, text::Key};
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

/// A field of one row, with the button that sends it.
#[component]
pub fn EntryField(
    label: Key,
    button: Key,
    #[prop(optional)] is_numeric: bool,
    action: impl Fn(String) -> Action + Copy + Send + 'static,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let send = move || act(action(field.get_untracked().map(|field| field.value()).unwrap_or_default()));
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !keys::is_composing(&event) {
            send();
        }
    };
    view! {
        <div class="name-field">
            <label>
                <span class="small" {..message(label)} />
                <input
                    node_ref=field
                    type="text"
                    inputmode=is_numeric.then_some("numeric")
                    autocomplete="off"
                    maxlength="24"
                    enterkeyhint="go"
                    on:keydown=on_key
                />
            </label>
            <Button class="button" label=t(button) on_press=send />
        </div>
    }
}

/// Who the person is to the others.
#[component]
pub fn OwnName(seat: Nameplate) -> impl IntoView {
    let name = words(&seat.name);
    view! { <p class="own-name blue"><Badge seat /><strong translate="no" {..name} /></p> }
}

/// How things stand, and what can be done.
#[component]
pub fn Situation() -> impl IntoView {
    let status = select(|app| app.screen().notes(app.services()).status.unwrap_or_default());
    let actions = select(|app| app.screen().notes(app.services()).actions);
    view! {
        <p class="situation" role="status" {..changing_words(status)} />
        <div class="actions">{move || view! { <Controls controls=actions.try_get().unwrap_or_default() /> }}</div>
    }
}

#[component]
pub fn Footnote() -> impl IntoView {
    let footnote = select(|app| app.screen().notes(app.services()).footnote.unwrap_or_default());
    view! { <p class="small" {..changing_words(footnote)} /> }
}
