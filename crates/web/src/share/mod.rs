//! The dialog that hands out a link, as text, a QR code or through the share sheet, and a game's picture and text.

mod copying;
mod game;
mod nickname;
mod qr_code;
mod site;

use crate::{
    runtime::act,
    widgets::{ControlButton, Dialog},
    words::{counted, message, t, words},
};
use copying::{CopyButton, ShareButton};
pub use copying::{Copyable, LINK_FIELD};
use dotbox_app::{
    Action, Route, icon, key,
    panel::{Control, Look},
    route::Printout,
    services::{Shared, Sharing},
};
use dotbox_party::live::IDLE_DAYS;
use game::{GamePicture, Notation, Painted, SavePicture};
use leptos::prelude::*;
use nickname::NicknameDialog;
pub use qr_code::QrCode;
pub use site::SiteAddress;

#[component]
pub fn ShareDialog(sharing: Sharing) -> impl IntoView {
    if sharing.what == Shared::Nickname {
        return NicknameDialog().into_any();
    }
    let site = SiteAddress::find();
    (move || site.get().map(|site| view! { <Offer sharing=sharing.clone() site /> })).into_any()
}

#[component]
fn Offer(sharing: Sharing, site: SiteAddress) -> impl IntoView {
    let Sharing { route, what } = sharing;
    let room = if let Shared::Room(code) = what { Some(code) } else { None };
    let needs_server = matches!(what, Shared::Room(_) | Shared::Seat | Shared::Tournament);
    let only_here = site.is_only_here.then_some(if needs_server { key::LIVE_INVITE_LOCAL } else { key::SHARE_LOCAL });
    let link = match what.invitation() {
        Some(invitation) => site.invitation(invitation, &route),
        None if what == Shared::Seat => site.private_link(&route),
        None => site.link(&route),
    };
    let (title, note) = match what {
        Shared::Turn => (key::SEND_TURN, key::SHARE_TURN_NOTE),
        Shared::Game { .. } | Shared::Match(_) => (key::SHARE, key::SHARE_GAME_NOTE),
        Shared::Result(_) => (key::SHARE, key::SHARE_RESULT_NOTE),
        Shared::Seat => (key::LIVE_MOVE_SEAT, key::LIVE_MOVE_SEAT_NOTE),
        Shared::Tournament => (key::HOST_INVITE, key::HOST_INVITE_NOTE),
        Shared::Room(_) | Shared::Nickname => (key::LIVE_INVITE_FRIEND, key::LIVE_INVITE_NOTE),
    };
    let result = if let Shared::Result(result) = &what { Some(result.clone()) } else { None };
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
    let painted = Painted::new_local(None);
    let (picture, save_picture, notation) = match what {
        Shared::Game { text, view, pgn } => {
            let notation = view! { <Notation size=view.position.size() text pgn /> };
            (
                Some(view! { <GamePicture view=*view painted /> }),
                Some(view! { <SavePicture painted /> }),
                Some(notation),
            )
        }
        _ => (None, None, None),
    };
    let print =
        Printout::of(&route).map(|it| Control::new(Look::Plain, t(key::PRINT), Route::Print(it)).icon(icon::PRINTER));
    view! {
        <Dialog title=t(title) on_close=|| act(Action::CloseSharing)>
            {code}
            {picture}
            <div class="link-share">
                <div>
                    <div class="actions">
                        <ShareButton link=link.clone() text=result painted />
                        <CopyButton field_id=LINK_FIELD label=copy />
                        {save_picture}
                        {print.map(|control| view! { <ControlButton control /> })}
                    </div>
                    <p {..message(note)} />
                    {only_here.map(|key| view! { <p class="small" {..message(key)} /> })}
                    <Copyable id=LINK_FIELD label text />
                </div>
                <QrCode link />
            </div>
            {room.is_some().then(PrivacyNote)}
            {notation}
            <p id="share-status" role="status" />
        </Dialog>
    }
}

#[component]
fn PrivacyNote() -> impl IntoView {
    view! { <p class="small" {..words(counted(key::DATA_ROOMS, IDLE_DAYS as usize))} /> }
}
