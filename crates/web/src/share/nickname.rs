//! The name that the others in a room see.

use super::PrivacyNote;
use crate::{
    browser::{find, keys},
    runtime::act,
    state::peek,
    widgets::{Button, Dialog},
    words::{message, t},
};
use dotbox_app::{
    Action, key,
    screens::live::{Live, Message},
};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, KeyboardEvent};

#[component]
pub fn NicknameDialog() -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let done = move || {
        if let Some((field, dialog)) = field.get_untracked().zip(find("dialog")) {
            act(Message::Rename(field.value()));
            dialog.unchecked_into::<HtmlDialogElement>().close();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !keys::is_composing(&event) {
            // Or the key would go on to press the button that opened the dialog.
            event.prevent_default();
            done();
        }
    };
    view! {
        <Dialog title=t(key::LIVE_NAME) on_close=|| act(Action::CloseSharing)>
            <div class="nickname">
                <div class="name-field">
                    <label>
                        <span class="small" {..message(key::LIVE_NICKNAME)} />
                        <input
                            node_ref=field
                            id="nickname"
                            type="text"
                            autocomplete="off"
                            autofocus
                            maxlength="24"
                            value=peek(|app| app.screen_as().and_then(Live::own_name).unwrap_or_default().to_owned())
                            on:focus=move |_| _ = field.get_untracked().map(|field| field.select())
                            on:keydown=on_key
                        />
                    </label>
                    <Button class="button primary" label=t(key::LIVE_NICKNAME_DONE) on_press=done />
                </div>
                <p {..message(key::LIVE_NICKNAME_NOTE)} />
                <PrivacyNote />
            </div>
        </Dialog>
    }
}
