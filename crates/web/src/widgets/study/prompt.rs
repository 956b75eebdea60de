//! The dialog for a note, a name or a position.

use super::Tell;
use crate::{
    browser::{keys::is_composing, page},
    widgets::{Button, Dialog},
    words::{t, words},
};
use dotbox_app::{
    key,
    study::{Edit, Prompt, Question},
};
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

#[component]
pub fn PromptDialog(tell: Tell, question: Question, prompt: Memo<Option<Prompt>>) -> impl IntoView {
    let (is_note, title) = (question == Question::Note, t(question.label()));
    // Only once, so that typing is not disturbed.
    let first_text = prompt.get_untracked().map(|prompt| prompt.text).unwrap_or_default();
    let fault = Memo::new(move |_| prompt.get()?.fault);
    let field = NodeRef::<html::Textarea>::new();
    let typed = move || field.get_untracked().map(|field| field.value());
    let answer = move |text: Option<String>| {
        tell(Edit::Answer(text).into());
        page::keep_focus();
    };
    // Closing a note keeps what was typed.
    let on_cancel = Callback::new(move |()| answer(typed().filter(|_| is_note)));
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !is_note && !is_composing(&event) {
            event.prevent_default();
            answer(typed());
        }
    };
    view! {
        <Dialog class="prompt" title=title.clone() on_cancel on_close=move || answer(None)>
            <textarea
                node_ref=field
                id="answer"
                rows=if is_note { "4" } else { "2" }
                dir="auto"
                autofocus
                aria-label=title
                on:keydown=on_key
                on:input=move |event| tell(Edit::Type(event_target_value(&event)).into())
            >
                {first_text}
            </textarea>
            <div role="alert">{move || fault.get().map(|fault| view! { <p class="notice" {..words(fault)} /> })}</div>
            <div class="actions">
                <Button class="button primary" label=t(key::PROMPT_OK) on_press=move || answer(typed()) />
            </div>
        </Dialog>
    }
}
