//! The board's own element, with the attributes that other programs read.

use super::{Board, guides::Guides, picture::Picture, targets::Targets};
use crate::{
    widgets::{Button, Keyed},
    words::{message, t, t_with},
};
use dotbox_app::{
    board::{BoardView, size_label, zoom::is_zoomable},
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
    let frame = Memo::new(move |_| Some(board.input.try_read()?.zoom.frame(size.try_get()??).view_box()));
    let is_zoomed_in = Memo::new(move |_| board.is_zoomed_in());
    let class = move || match size.get().is_some_and(is_zoomable) {
        true if is_zoomed_in.get() => "board-area zoomable zoomed",
        true => "board-area zoomable",
        false => "board-area",
    };
    let whole_board = move || view! { <Button class="button whole-board" label=t(key::WHOLE_BOARD) on_press=move || board.zoom_out() /> };
    let name = move || size.get().map(|size| t_with(key::BOARD, &[("size", size_label(size).into())]));
    let layers = move |size: Option<Size>| size.map(|size| view! { <Picture board size /> <Targets board size /> });
    let on_pointer = move |event: PointerEvent| _ = board.on_pointer(&event);
    view! {
        <div class=class translate="no">
            <svg
                class="board"
                role="application"
                tabindex="0"
                viewBox=move || frame.get()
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
                on:wheel=move |event| _ = board.on_wheel(&event)
                on:click=move |event| board.on_click(&event)
            >
                <Keyed by=size children=layers />
            </svg>
            <svg class="guides" aria-hidden="true" viewBox=move || frame.get()>
                <Guides board />
            </svg>
            <p id="board-keys" hidden {..message(key::BOARD_KEYS)} />
        </div>
        {move || is_zoomed_in.get().then(whole_board)}
    }
}

fn result(view: &BoardView) -> Option<String> {
    view.sheet.is_over().then(|| view.sheet.winner().map_or("draw", Ordinal::name).into())
}
