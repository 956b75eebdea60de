//! The dialog that hands out a link, as text, a QR code or through the share sheet, and a game's text and picture.

mod copying;
mod nickname;
mod qr_code;

use crate::{
    browser::{self, address, files, picture, server},
    runtime::act,
    widgets::{Button, Dialog},
    words::{counted, message, t, words},
};
use copying::{CopyButton, ShareButton, TEXT_FIELD, report};
pub use copying::{Copyable, LINK_FIELD};
use dotbox_app::{
    Action,
    board::BoardView,
    key,
    services::{Shared, Sharing},
};
use dotbox_party::live::IDLE_DAYS;
use leptos::prelude::*;
use nickname::NicknameDialog;
pub use qr_code::QrCode;

#[component]
pub fn ShareDialog(sharing: Sharing) -> impl IntoView {
    if sharing.what == Shared::Nickname {
        return NicknameDialog().into_any();
    }
    if !address::is_local() {
        return view! { <Offer sharing site=Some(address::link("")) /> }.into_any();
    }
    // A link to loopback would open on no other device, but the server may have an address that does.
    let answer = RwSignal::new(None);
    browser::spawn(async move { _ = answer.try_set(Some(server::describe().await.and_then(|it| it.site))) });
    (move || answer.get().map(|site| view! { <Offer sharing=sharing.clone() site /> })).into_any()
}

/// `site` is `None` if no other device can reach it.
#[component]
fn Offer(sharing: Sharing, site: Option<String>) -> impl IntoView {
    let room = if let Shared::Room(code) = sharing.what { Some(code) } else { None };
    let needs_server = room.is_some() || sharing.what == Shared::Seat;
    let only_here = site.is_none().then_some(if needs_server { key::LIVE_INVITE_LOCAL } else { key::SHARE_LOCAL });
    // LINE's own browser has a store of its own, in which a seat or a game would be stranded. This makes it step aside.
    let is_invitation = matches!(sharing.what, Shared::Room(_) | Shared::Seat | Shared::Turn);
    let query = if is_invitation { "?openExternalBrowser=1" } else { "" };
    let link = format!("{}{query}{}", site.unwrap_or_else(|| address::link("")), sharing.route);
    let (title, note) = match sharing.what {
        Shared::Turn => (key::SEND_TURN, key::SHARE_TURN_NOTE),
        Shared::Game { .. } | Shared::Match(_) => (key::SHARE, key::SHARE_GAME_NOTE),
        Shared::Result(_) => (key::SHARE, key::SHARE_RESULT_NOTE),
        Shared::Seat => (key::LIVE_MOVE_SEAT, key::LIVE_MOVE_SEAT_NOTE),
        Shared::Room(_) | Shared::Nickname => (key::LIVE_INVITE_FRIEND, key::LIVE_INVITE_NOTE),
    };
    let result = if let Shared::Result(result) = &sharing.what { Some(result.clone()) } else { None };
    let (label, copy, text) = match &result {
        Some(result) => (key::SHARE_RESULT, key::SHARE_COPY_RESULT, format!("{result}\n{link}")),
        None => (key::SHARE_LINK, key::SHARE_COPY_LINK, link.clone()),
    };
    let code = room.map(|code| {
        view! {
            <p class="room-code">
                <span class="small" {..message(key::PLAN_CODE)} />
                <strong translate="no" {..words(code.spaced())} />
            </p>
        }
    });
    let exports = match sharing.what {
        Shared::Game { text, view, pgn } => Some(view! { <Exports text view=*view pgn /> }),
        _ => None,
    };
    view! {
        <Dialog title=t(title) on_close=|| act(Action::CloseSharing)>
            {code}
            <div class="link-share">
                <div>
                    <p {..message(note)} />
                    {only_here.map(|key| view! { <p class="small" {..message(key)} /> })}
                    <Copyable id=LINK_FIELD label text />
                    <div class="actions">
                        <ShareButton link=link.clone() text=result />
                        <CopyButton field_id=LINK_FIELD label=copy />
                    </div>
                </div>
                <QrCode link />
            </div>
            {room.is_some().then(PrivacyNote)}
            {exports}
            <p id="share-status" role="status" />
        </Dialog>
    }
}

#[component]
fn PrivacyNote() -> impl IntoView {
    view! { <p class="small" {..words(counted(key::DATA_ROOMS, IDLE_DAYS as usize))} /> }
}

#[component]
fn Exports(text: String, view: BoardView, pgn: String) -> impl IntoView {
    let size = view.position.size();
    let save =
        |ending: &'static str, text: String| move || files::download_text(&format!("dotbox-{size}.{ending}"), &text);
    let (save_text, save_pgn) = (save("txt", format!("{text}\n")), save("pgn", pgn));
    let save_picture = move || {
        let tell = |is_saved| report(if is_saved { key::SHARE_SAVED } else { key::SHARE_NOT_SAVED });
        picture::download(&view, tell).unwrap_or_else(|_| tell(false));
    };
    let saving = files::can_download().then(|| {
        view! {
            <Button class="button" label=t(key::SHARE_SAVE_TEXT) on_press=save_text />
            <Button class="button" label=t(key::SHARE_SAVE_PGN) on_press=save_pgn />
            <Button class="button" label=t(key::SHARE_SAVE_PICTURE) on_press=save_picture />
        }
    });
    let why_not = saving.is_none().then(|| view! { <p class="small" {..message(key::NO_DOWNLOADS)} /> });
    view! {
        <div class="exports">
            <Copyable id=TEXT_FIELD label=key::SHARE_TEXT text />
            <div class="actions">
                <CopyButton field_id=TEXT_FIELD label=key::SHARE_COPY_TEXT />
                {saving}
            </div>
            {why_not}
        </div>
    }
}
