//! The dialog that hands out a link, as text, a QR code or through the share sheet, and a game's text and picture.

use crate::{
    board::drawing::path,
    browser::{self, address, files, find, picture},
    doodles::Icon,
    runtime::{keyed, peek, send, t},
    widgets::*,
};
use dotbox_app::{Event, Sharing, board::BoardView};
use dotbox_rules::Game;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDialogElement, HtmlTextAreaElement, ShareData};

pub fn dialog() -> AnyView {
    keyed(
        |app| app.sharing().map(|sharing| sharing.fragment().to_owned()).unwrap_or_default(),
        || peek(|app| app.sharing().cloned()).map_or_else(nothing, open_dialog),
    )
}

fn dialog_element() -> Option<HtmlDialogElement> {
    find("dialog").map(JsCast::unchecked_into)
}

fn open_dialog(sharing: Sharing) -> AnyView {
    browser::after(0, || _ = dialog_element().map(|dialog| dialog.show_modal()));
    let link = address::link(sharing.fragment());
    let (title, note) = match sharing {
        Sharing::Turn { .. } => (t("send-turn"), t("share-turn-note")),
        Sharing::Game { .. } => (t("share"), t("share-game-note")),
    };
    let close = Button::new("tool bare", t("close"))
        .icon(Icon::CLOSE)
        .runs(|| _ = dialog_element().map(|dialog| dialog.close()));
    let buttons = div("actions", vec![share_button(link.clone()), copy_button("share-link", "share-copy-link")]);
    let reach = if address::is_local() { paragraph("small", t("share-local")) } else { nothing() };
    let details = vec![paragraph("", note), reach, copyable("share-link", link.clone()), buttons];
    let mut parts = vec![
        div("dialog-top", vec![element("h2", "", vec![plain(title.clone())]), close]),
        div("link-share", vec![div("", details), qr_code(&link)]),
    ];
    if let Sharing::Game { game, seats, .. } = sharing {
        parts.push(exports(&game, BoardView::new(&game, seats)));
    }
    view! {
        <dialog aria-label=title on:close=|_: web_sys::Event| send(Event::CloseSharing)>
            {parts}
            <p id="share-status" role="status"></p>
        </dialog>
    }
    .into_any()
}

fn exports(game: &Game, view: BoardView) -> AnyView {
    let (name, text) = (format!("dotbox-{}.txt", game.size()), game.to_string());
    let field = copyable("share-text", text.clone());
    let save_picture = move || report(if picture::download(&view).is_ok() { "share-saved" } else { "share-not-saved" });
    let buttons = vec![
        copy_button("share-text", "share-copy-text"),
        Button::new("button", t("share-save-text")).runs(move || files::download_text(&name, &format!("{text}\n"))),
        Button::new("button", t("share-save-picture")).runs(save_picture),
    ];
    div("exports", vec![field, div("actions", buttons)])
}

fn report(key: &str) {
    find("#share-status").inspect(|status| status.set_text_content(Some(&t(key))));
}

/// A read-only field. Its id is also the key of its label.
fn copyable(id: &'static str, text: String) -> AnyView {
    let field = view! { <textarea id=id rows="2" readonly=true>{text}</textarea> };
    element("label", "record", vec![span("small", t(id)), field.into_any()])
}

fn copy_button(field_id: &'static str, label: &str) -> AnyView {
    Button::new("button", t(label)).runs(move || {
        let Some(field) = find(&format!("#{field_id}")).map(JsCast::unchecked_into::<HtmlTextAreaElement>) else {
            return;
        };
        let navigator = window().navigator();
        let writing =
            browser::supports(&navigator, "clipboard").then(|| navigator.clipboard().write_text(&field.value()));
        browser::spawn(async move {
            match writing {
                Some(writing) if JsFuture::from(writing.clone()).await.is_ok() => report("share-copied"),
                _ => {
                    _ = field.focus();
                    field.select();
                    report("share-copy-by-hand");
                }
            }
        });
    })
}

fn share_button(link: String) -> AnyView {
    if !browser::supports(&window().navigator(), "share") {
        return nothing();
    }
    Button::new("button primary", t("share-sheet")).icon(Icon::SHARE).runs(move || {
        let data = ShareData::new();
        data.set_title(&t("title"));
        data.set_url(&link);
        let sharing = JsFuture::from(window().navigator().share_with_data(&data));
        // Closing the sheet without choosing rejects the promise, and is no fault.
        browser::spawn(async move { _ = sharing.await });
    })
}

fn qr_code(link: &str) -> AnyView {
    const QUIET_ZONE: i32 = 4;
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return nothing() };
    let cells = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = cells.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    view! { <svg class="qr" role="img" aria-label=t("share-qr") viewBox=view_box>{path("", dark)}</svg> }.into_any()
}
