//! The dialog that hands out a link, as text, a QR code or through the share sheet, and a game's text and picture.

use crate::leptos::*;
use crate::{
    board::drawing::path,
    browser::{self, address, double_tap, files, find, keys, picture, server},
    model::Model,
    runtime::{act, counted, peek, t},
    tag::tag,
    widgets::*,
};
use dotbox_app::{
    Action,
    board::BoardView,
    icon, key,
    screens::live::Step,
    services::{Shared, Sharing},
    text::Key,
};
use dotbox_party::{Colour, live::IDLE_DAYS};
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDialogElement, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent, ShareData};

const LINK_FIELD: &str = "share-link";
const TEXT_FIELD: &str = "share-text";

fn dialog_element() -> Option<HtmlDialogElement> {
    find("dialog").map(JsCast::unchecked_into)
}

fn close() {
    dialog_element().inspect(|dialog| dialog.close());
}

pub fn dialog(sharing: &Sharing) -> AnyView {
    if sharing.what == Shared::Nickname {
        return nickname();
    }
    if !address::is_local() {
        return offer(sharing, Some(address::link("")));
    }
    // A link to loopback would open on no other device, but the server may have an address that does.
    let (site, sharing) = (RwSignal::new(None), sharing.clone());
    browser::spawn(async move { _ = site.try_set(Some(server::describe().await.and_then(|it| it.site))) });
    Model::new(move || site.try_get().flatten()).draw_some(move |site| offer(&sharing, site.clone()))
}

fn frame(title: String, mut parts: Vec<AnyView>) -> AnyView {
    browser::after(0, || {
        _ = dialog_element().filter(|it| it.show_modal().is_ok()).inspect(|it| double_tap::shield_dialog(it))
    });
    let close = button("tool bare", t(key::CLOSE), Some(icon::CLOSE), close);
    parts.insert(0, div("dialog-top", vec![text("h2", "", title.clone()), close]));
    tag("dialog", "").set("aria-label", &title).on("close", |_| act(Action::CloseSharing)).with(parts)
}

fn privacy_note() -> AnyView {
    paragraph("small", counted(key::DATA_ROOMS, IDLE_DAYS as usize))
}

fn nickname() -> AnyView {
    let done = || {
        let field = find("#nickname").map(JsCast::unchecked_into::<HtmlInputElement>);
        field.inspect(|field| act(Action::Live(Step::Rename(field.value()))));
        close();
    };
    let name = peek(|app| app.services().settings().name(Colour::Blue).to_owned());
    let settings = [
        ("id", "nickname"),
        ("type", "text"),
        ("autocomplete", "off"),
        ("autofocus", ""),
        ("maxlength", "24"),
        ("value", &name),
    ];
    let field = settings.into_iter().fold(tag("input", ""), |field, (name, value)| field.set(name, value));
    let field = field.on("keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if event.key() == "Enter" && !keys::is_composing(event) {
            // Or the key would go on to press the button that opened the dialog.
            event.prevent_default();
            done();
        }
    });
    let label = element("label", "", vec![span("small", t(key::LIVE_NICKNAME)), field.empty()]);
    let row = div("name-field", vec![label, button("button primary", t(key::LIVE_NICKNAME_DONE), None, done)]);
    frame(
        t(key::LIVE_NAME),
        vec![div("nickname", vec![row, paragraph("", t(key::LIVE_NICKNAME_NOTE)), privacy_note()])],
    )
}

/// `site` is `None` if no other device can reach it.
fn offer(sharing: &Sharing, site: Option<String>) -> AnyView {
    let room = if let Shared::Room(code) = sharing.what { Some(code) } else { None };
    let local = if room.is_some() { key::LIVE_INVITE_LOCAL } else { key::SHARE_LOCAL };
    let reach = if site.is_none() { paragraph("small", t(local)) } else { nothing() };
    let link = site.unwrap_or_else(|| address::link("")) + &sharing.route.to_string();
    let (title, note) = match sharing.what {
        Shared::Turn => (t(key::SEND_TURN), t(key::SHARE_TURN_NOTE)),
        Shared::Game { .. } => (t(key::SHARE), t(key::SHARE_GAME_NOTE)),
        Shared::Result(_) => (t(key::SHARE), t(key::SHARE_RESULT_NOTE)),
        Shared::Room(_) | Shared::Nickname => (t(key::LIVE_INVITE_FRIEND), t(key::LIVE_INVITE_NOTE)),
    };
    let words = if let Shared::Result(words) = &sharing.what { Some(words.clone()) } else { None };
    let (label, copy, message) = match &words {
        Some(words) => (key::SHARE_RESULT, key::SHARE_COPY_RESULT, format!("{words}\n{link}")),
        None => (key::SHARE_LINK, key::SHARE_COPY_LINK, link.clone()),
    };
    let buttons = div("actions", vec![share_button(link.clone(), words), copy_button(LINK_FIELD, copy)]);
    let details = vec![paragraph("", note), reach, copyable(LINK_FIELD, label, message), buttons];
    let mut parts = vec![div("link-share", vec![div("", details), qr_code(&link)])];
    if let Some(code) = room {
        let code = tag("strong", "").set("translate", "no").text(code.spaced());
        parts.insert(0, element("p", "room-code", vec![span("small", t(key::PLAN_CODE)), code]));
        parts.push(privacy_note());
    }
    if let Shared::Game { text, view, pgn } = sharing.what.clone() {
        parts.push(exports(text, *view, pgn));
    }
    parts.push(tag("p", "").set("id", "share-status").set("role", "status").empty());
    frame(title, parts)
}

fn exports(text: String, view: BoardView, pgn: Option<String>) -> AnyView {
    let size = view.position.size();
    let saver = |label, ending, text: String| {
        button("button", t(label), None, move || files::download_text(&format!("dotbox-{size}.{ending}"), &text))
    };
    let field = copyable(TEXT_FIELD, key::SHARE_TEXT, text.clone());
    let save_picture =
        move || report(if picture::download(&view).is_ok() { key::SHARE_SAVED } else { key::SHARE_NOT_SAVED });
    let buttons = vec![
        copy_button(TEXT_FIELD, key::SHARE_COPY_TEXT),
        saver(key::SHARE_SAVE_TEXT, "txt", text + "\n"),
        pgn.map_or_else(nothing, |pgn| saver(key::SHARE_SAVE_PGN, "pgn", pgn)),
        button("button", t(key::SHARE_SAVE_PICTURE), None, save_picture),
    ];
    div("exports", vec![field, div("actions", buttons)])
}

fn report(key: Key) {
    find("#share-status").inspect(|status| status.set_text_content(Some(&t(key))));
}

/// A read-only field.
fn copyable(id: &'static str, label: Key, text: String) -> AnyView {
    let field =
        tag("textarea", "").set("id", id).set("rows", "2").set("readonly", "").set("translate", "no").text(text);
    element("label", "record", vec![span("small", t(label)), field])
}

fn field(id: &str) -> Option<HtmlTextAreaElement> {
    find(&format!("#{id}")).map(JsCast::unchecked_into)
}

/// The browser would not do it, so the text is made ready to be copied by hand.
fn fall_back(field_id: &str, message: Key) {
    if let Some(field) = field(field_id) {
        _ = field.focus();
        field.select();
    }
    report(message);
}

fn copy_button(field_id: &'static str, label: Key) -> AnyView {
    button("button", t(label), None, move || {
        let navigator = window().navigator();
        let field = field(field_id).filter(|_| browser::supports(&navigator, "clipboard"));
        let writing = field.map(|field| navigator.clipboard().write_text(&field.value()));
        browser::spawn(async move {
            match writing {
                Some(writing) if JsFuture::from(writing.clone()).await.is_ok() => report(key::SHARE_COPIED),
                _ => fall_back(field_id, key::SHARE_COPY_BY_HAND),
            }
        });
    })
}

fn share_button(link: String, words: Option<String>) -> AnyView {
    if !browser::supports(&window().navigator(), "share") {
        return nothing();
    }
    button("button primary", t(key::SHARE_SHEET), Some(icon::SHARE), move || {
        let data = ShareData::new();
        data.set_title(&t(key::TITLE));
        data.set_url(&link);
        words.iter().for_each(|words| data.set_text(words));
        let sharing = JsFuture::from(window().navigator().share_with_data(&data));
        browser::spawn(async move {
            // Closing the sheet without choosing is no fault.
            if sharing.await.is_err_and(|error| error.unchecked_into::<js_sys::Error>().name() != "AbortError") {
                fall_back(LINK_FIELD, key::SHARE_REFUSED);
            }
        });
    })
}

fn qr_code(link: &str) -> AnyView {
    const QUIET_ZONE: i32 = 4;
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return nothing() };
    let cells = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = cells.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}");
    tag("svg", "qr")
        .set("role", "img")
        .set("aria-label", &t(key::SHARE_QR))
        .set("viewBox", &view_box)
        .with(vec![path("light", format!("M-{QUIET_ZONE} -{QUIET_ZONE}h{side}v{side}h-{side}z")), path("", dark)])
}
