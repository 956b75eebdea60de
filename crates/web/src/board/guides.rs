//! A clear sheet over the board, for what follows the hand: the preview, a chosen dot and the keyboard's cursor.
//! Changing it does not paint a hundred lines and stamps again.

use super::Board;
use dotbox_app::board::pencil;
use dotbox_party::Ordinal;
use leptos::prelude::*;

#[component]
pub fn Guides(board: Board) -> impl IntoView {
    let preview = move || {
        let line = board.input.try_read()?.recogniser.preview(board.playable())?;
        board.read(|view| Some(pencil::straight(view.position.size(), line, 14)))
    };
    let chosen_dot = move || {
        let (x, y) = board.input.try_read()?.recogniser.chosen_dot(board.playable())?;
        Some(view! { <path class="chosen-dot" d=format!("M{x} {y}h0") /> })
    };
    view! {
        <path class="preview" d=move || preview().unwrap_or_default() />
        {chosen_dot}
        <Cursor board />
    }
}

/// A ring, so that it hides no line that is drawn.
#[component]
fn Cursor(board: Board) -> impl IntoView {
    let colour = move || {
        board.read(|view| {
            let person = view.seats.position(|seat| seat.is_you).or(view.sheet.turn());
            Some(view.seats[person.unwrap_or(Ordinal::First)].colour.name())
        })
    };
    let ring = move || board.read(|view| Some(pencil::ring(view.position.size(), board.cursor()?)));
    let dots = move || {
        let line = board.cursor()?;
        board.read(|view| view.position.free().contains(line).then(|| pencil::straight(view.position.size(), line, 14)))
    };
    view! {
        <g class=move || colour().unwrap_or_default()>
            <path class="cursor cursor-rim" d=ring />
            <path class="cursor cursor-dots" d=dots />
        </g>
    }
}
