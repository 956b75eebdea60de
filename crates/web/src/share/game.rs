//! What is offered of a game beside its link: its picture, and folded away, its notation.

use super::copying::{CopyButton, Copyable, TEXT_FIELD, report};
use crate::{
    browser::{files, picture},
    state::peek,
    widgets::Button,
    words::{message, t},
};
use dotbox_app::{
    board::{BoardView, speech},
    key,
};
use dotbox_rules::Size;
use leptos::prelude::*;
use web_sys::{File, Url};

/// A PNG, once the browser has made it.
pub type Painted = RwSignal<Option<File>, LocalStorage>;

/// An image and not a drawing, so that a long press can save it where the page cannot.
#[component]
pub fn GamePicture(view: BoardView, painted: Painted) -> impl IntoView {
    let (width, height) = picture::measure(view.position.size());
    let described =
        peek(|app| app.texts().sentences(&[speech::standing(&view, app.texts()), speech::score(&view, app.texts())]));
    _ = picture::paint(&view, move |file| _ = painted.try_set(Some(file)));
    let source = Memo::new(move |_| Url::create_object_url_with_blob(painted.read().as_ref()?).ok());
    Effect::new(move || {
        let url = source.get();
        on_cleanup(move || _ = url.map(|url| Url::revoke_object_url(&url)));
    });
    view! { <img class="game-picture" alt=described width=width.to_string() height=height.to_string() src=move || source.get() /> }
}

#[component]
pub fn SavePicture(painted: Painted) -> impl IntoView {
    let save = move || {
        let is_saved = painted.get_untracked().is_some_and(|file| files::download(&file.name(), &file).is_ok());
        report(if is_saved { key::SHARE_SAVED } else { key::SHARE_NOT_SAVED });
    };
    files::can_download().then(|| view! { <Button class="button" label=t(key::SHARE_SAVE_PICTURE) on_press=save /> })
}

#[component]
pub fn Notation(size: Size, text: String, pgn: String) -> impl IntoView {
    let save =
        |ending: &'static str, text: String| move || files::download_text(&format!("dotbox-{size}.{ending}"), &text);
    let (save_text, save_pgn) = (save("txt", format!("{text}\n")), save("pgn", pgn));
    let saving = files::can_download().then(|| {
        view! {
            <Button class="button" label=t(key::SHARE_SAVE_TEXT) on_press=save_text />
            <Button class="button" label=t(key::SHARE_SAVE_PGN) on_press=save_pgn />
        }
    });
    let why_not = saving.is_none().then(|| view! { <p class="small" {..message(key::NO_DOWNLOADS)} /> });
    view! {
        <details class="notation">
            <summary {..message(key::SHARE_NOTATION)} />
            <div class="exports">
                <Copyable id=TEXT_FIELD label=key::SHARE_TEXT text />
                <div class="actions">
                    <CopyButton field_id=TEXT_FIELD label=key::SHARE_COPY_TEXT />
                    {saving}
                </div>
                {why_not}
            </div>
        </details>
    }
}
