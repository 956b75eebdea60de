//! Typed moves and questions.

use super::Board;
use crate::{
    state::select_setting,
    words::{message, words},
};
use dotbox_app::key;
use leptos::prelude::*;

/// It is out of sight unless it has the focus or was asked for.
#[component]
pub fn MoveField(board: Board) -> impl IntoView {
    let is_shown = select_setting(|settings| settings.typed_moves);
    view! {
        <label class=move || if is_shown.get() { "move-field" } else { "move-field tucked" }>
            <span {..message(key::TYPED_LABEL)} />
            <input
                id="move"
                type="text"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                enterkeyhint="go"
                maxlength="24"
                placeholder="b1"
                on:keydown=move |event| board.on_field_key(&event)
                on:input=move |_| _ = board.change(|input| input.answer.clear())
            />
        </label>
    }
}

/// The reply to what was last typed.
#[component]
pub fn MoveAnswer(board: Board) -> impl IntoView {
    let answer = move || {
        let answer = &board.input.try_read()?.answer;
        (!answer.is_empty()).then(|| view! { <p {..words(answer)} /> })
    };
    view! { <div id="move-answer">{answer}</div> }
}
