//! The board's own element, with the attributes that other programs read.

use super::{Board, guides::Guides, picture::Picture, targets::Targets};
use crate::{
    widgets::Keyed,
    words::{message, t_with},
};
use dotbox_app::{
    board::{BoardView, geometry::Frame, size_label},
    key,
};
use dotbox_party::Ordinal;
use dotbox_rules::Size;
use leptos::prelude::*;
use web_sys::PointerEvent;

/// It fills its parent.
#[component]
pub fn BoardArea(board: Board) -> impl IntoView {
    let size = board.select(|view| Some(view.position.size()));
    let frame = move || size.get().map(|size| Frame::around(size).view_box());
    let name = move || size.get().map(|size| t_with(key::BOARD, &[("size", size_label(size).into())]));
    let layers = move |size: Option<Size>| size.map(|size| view! { <Picture board size /> <Targets board size /> });
    let on_pointer = move |event: PointerEvent| board.on_pointer(&event);
    view! {
        <div class="board-area" translate="no">
            <svg
                class="board"
                role="application"
                tabindex="0"
                viewBox=frame
                aria-label=name
                aria-describedby="board-keys"
                aria-activedescendant=move || board.cursor().map(|line| format!("line-{line}"))
                data-turn=move || board.read(|view| Some(view.sheet.turn()?.name().to_owned()))
                data-ready=move || (!board.playable().is_empty()).then(String::new)
                data-result=move || board.read(result)
                on:pointerdown=on_pointer
                on:pointermove=on_pointer
                on:pointerup=on_pointer
                on:pointercancel=on_pointer
                on:pointerleave=on_pointer
                on:click=move |event| board.on_click(&event)
            >
                <Keyed by=size children=layers />
            </svg>
            <svg class="guides" aria-hidden="true" viewBox=frame>
                <Guides board />
            </svg>
            <p id="board-keys" hidden {..message(key::BOARD_KEYS)} />
        </div>
    }
}

fn result(view: &BoardView) -> Option<String> {
    view.sheet.is_over().then(|| view.sheet.winner().map_or("draw", Ordinal::name).into())
}
