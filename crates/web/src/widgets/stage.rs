//! A screen that fits the window: a top bar, a strip for the score, a board, notes, and a row of tools.

use super::{ControlButton, Notice, TopBar, notes::ScreenNotes};
use crate::{
    board::{Board, BoardArea, MoveAnswer, MoveField},
    state::select,
};
use leptos::prelude::*;

/// Its children fill the strip, and have the [`Board`] as context.
#[component]
pub fn Stage(
    class: &'static str,
    #[prop(optional)] above_notes: Option<AnyView>,
    #[prop(optional)] below_notes: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let board = Board::of_screen();
    provide_context(board);
    view! {
        <div class=class>
            <div class="stage">
                <TopBar />
                <div class="strip">{children()}</div>
                <BoardArea board />
                <MoveField board />
                <div class="notes">
                    <div>
                        <Notice />
                        <MoveAnswer board />
                        {above_notes}
                        <ScreenNotes />
                    </div>
                </div>
                {below_notes}
                <Tools />
            </div>
        </div>
    }
}

/// Each place has a memo, so that a tool which changes leaves the others alone.
#[component]
fn Tools() -> impl IntoView {
    let tools = select(|app| app.screen().tools(app.services()));
    let count = Memo::new(move |_| tools.read().len());
    let tool = move |place: usize| {
        let tool = Memo::new(move |_| tools.read().get(place).cloned());
        move || tool.get().map(|control| view! { <ControlButton control /> })
    };
    view! {
        <div class="tools">
            <For each=move || 0..count.get() key=|place| *place children=tool />
        </div>
    }
}
