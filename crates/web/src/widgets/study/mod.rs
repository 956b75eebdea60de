//! What the review and the analysis board share: the move list with its buttons and keys, and the dialog for a note, a
//! name or a position.

mod moves;
mod prompt;

use super::{Controls, Keyed};
use crate::{
    browser::{keys, page},
    runtime::act,
    state::{select, select_screen},
};
use dotbox_app::{
    panel::Control,
    screens::Studying,
    study::{Edit, Listing, Message, Prompt},
};
use dotbox_rules::Line;
use leptos::prelude::*;
use moves::MoveList;
use prompt::PromptDialog;
use std::marker::PhantomData;

/// Hands a message to the screen that has the study.
type Tell = fn(Message);

#[component]
pub fn MovePane<S: Studying>(#[prop(optional)] _screen: PhantomData<S>) -> impl IntoView {
    let tools = |screen: &S, services: &_| screen.list_tools(services).into_iter().map(Control::erased).collect();
    view! {
        <Pane
            tell=|message| act(S::Message::from(message))
            listing=select_screen(|screen: &S, services| Some(screen.listing(services)))
            path=select_screen(|screen: &S, _| screen.desk().study.path.clone())
            tools=select_screen(tools)
            prompt=select_screen(|screen: &S, _| screen.desk().prompt.clone())
        />
    }
}

#[component]
fn Pane(
    tell: Tell,
    listing: Memo<Option<Listing>>,
    path: Memo<Vec<Line>>,
    tools: Memo<Vec<Control>>,
    prompt: Memo<Option<Prompt>>,
) -> impl IntoView {
    listen_for_keys(tell);
    let is_open = select(|app| app.services().shows_moves);
    let question = Memo::new(move |_| prompt.read().as_ref().map(|prompt| prompt.question));
    let dialog = move |question: Option<_>| question.map(|question| view! { <PromptDialog tell question prompt /> });
    view! {
        <div class="pane" data-open=move || is_open.get()>
            <div class="list-tools">{move || view! { <Controls controls=tools.get() /> }}</div>
            <MoveList tell listing path is_open />
        </div>
        <Keyed by=question children=dialog />
    }
}

/// Page Up and Page Down walk the lines from anywhere, and the arrows do wherever they have no other use.
fn listen_for_keys(tell: Tell) {
    keys::on_screen(move |press, event| {
        let (has_arrows, is_in_list) = (!page::targets(event, ".board, input"), page::targets(event, "#moves"));
        tell(match press.name.as_str() {
            "PageUp" => Message::Walk(-1),
            "PageDown" => Message::Walk(1),
            "ArrowLeft" if has_arrows => Message::Walk(-1),
            "ArrowRight" if has_arrows => Message::Walk(1),
            "ArrowUp" if is_in_list => Edit::Switch(-1).into(),
            "ArrowDown" if is_in_list => Edit::Switch(1).into(),
            "Home" if is_in_list => Message::Walk(isize::MIN),
            "End" if is_in_list => Message::Walk(isize::MAX),
            // The board would take them for its own.
            "Enter" | " " if is_in_list => return true,
            _ => return false,
        });
        true
    });
}
