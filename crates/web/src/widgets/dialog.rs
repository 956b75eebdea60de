//! A modal dialog.

use super::Button;
use crate::{
    browser::double_tap,
    words::{t, words},
};
use dotbox_app::{icon, key};
use leptos::{html, prelude::*};

/// It opens when it is drawn.
#[component]
pub fn Dialog(
    #[prop(optional)] class: &'static str,
    title: String,
    /// What its cross and Escape do in place of closing it.
    #[prop(optional)]
    on_cancel: Option<Callback<()>>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = dialog.get().filter(|dialog| dialog.show_modal().is_ok()) {
            double_tap::shield_dialog(&dialog);
        }
    });
    let cancel = move || match (on_cancel, dialog.get_untracked()) {
        (Some(on_cancel), _) => on_cancel.run(()),
        (None, Some(dialog)) => dialog.close(),
        (None, None) => {}
    };
    view! {
        <dialog
            node_ref=dialog
            class=class
            aria-label=title.clone()
            on:cancel=move |event: web_sys::Event| {
                event.prevent_default();
                cancel();
            }
            on:close=move |_: web_sys::Event| _ = on_close.try_run(())
        >
            <div class="dialog-top">
                <h2 {..words(&title)} />
                <Button class="tool bare" label=t(key::CLOSE) icon=Some(icon::CLOSE) on_press=cancel />
            </div>
            {children()}
        </dialog>
    }
}
