//! The frame of a screen, and the parts of a page of text.

use super::ControlButton;
use crate::{
    state::select,
    words::{changing_words, counted, t, words},
};
use dotbox_app::{
    Action, Route, icon, key,
    panel::{Control, Look},
    text::around_scores,
};
use leptos::prelude::*;

/// The app's message, on a sticky note.
#[component]
pub fn Notice() -> impl IntoView {
    let notice = select(|app| app.services().notice.clone());
    let note = move || {
        let notice = notice.get()?;
        let close = Control::new(Look::Bare, t(key::DISMISS), Action::DismissNotice).icon(icon::CLOSE);
        Some(view! {
            <div class="notice">
                <p {..words(notice.text)} />
                {notice.offer.map(|control| view! { <ControlButton control /> })}
                <ControlButton control=close />
            </div>
        })
    };
    let lasting = select(|app| app.services().lasting_notice());
    let lasting = move || lasting.get().map(|text| view! { <div class="notice"><p {..words(text)} /></div> });
    view! { <div class="notices" role="alert">{lasting} {note}</div> }
}

/// The top of every screen but the menu: the way back, the heading, and room for one more control.
#[component]
pub fn TopBar() -> impl IntoView {
    let title = select(|app| app.screen().title(app.services()));
    let corner = select(|app| app.screen().corner(app.services()));
    view! {
        <div class="top-bar">
            <ControlButton control=Control::tool(t(key::MENU), icon::MENU, Route::MENU) />
            <h1 tabindex="-1">
                <span {..changing_words(title)} />
            </h1>
            {move || corner.get().map(|control| view! { <ControlButton control /> })}
        </div>
    }
}

/// A screen that scrolls.
#[component]
pub fn Page(class: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="page">
            <TopBar />
            <div class=class>
                <Notice />
                {children()}
            </div>
        </div>
    }
}

/// A titled part of a page.
#[component]
pub fn Section(#[prop(optional)] class: &'static str, heading: String, children: Children) -> impl IntoView {
    view! {
        <section class=class>
            <h2 {..words(heading)} />
            {children()}
        </section>
    }
}

/// Words in which no score, such as `7–2` or `7対2`, breaks across lines.
#[component]
pub fn Scored(#[prop(optional)] class: &'static str, text: String) -> impl IntoView {
    let part =
        |(part, is_score): (&str, bool)| view! { <span class=if is_score { "whole" } else { "" } {..words(part)} /> };
    let parts = around_scores(&text).into_iter().map(part).collect_view();
    view! { <span class=class>{parts}</span> }
}

/// A folded list of what can be brought back: the words for each, and the action that does it.
#[component]
pub fn Removed(summary: String, items: Vec<(String, Action)>, most_kept: usize) -> impl IntoView {
    let item = |(text, action): (String, Action)| {
        view! {
            <li>
                <Scored text />
                <ControlButton control=Control::new(Look::Quiet, t(key::REMOVED_RESTORE), action) />
            </li>
        }
    };
    (!items.is_empty()).then(|| {
        view! {
            <details class="removed">
                <summary {..words(summary)} />
                <ul>{items.into_iter().map(item).collect_view()}</ul>
                <p class="small" {..words(counted(key::REMOVED_LIMIT, most_kept))} />
            </details>
        }
    })
}
