//! The window in front of the host's screen.

use super::{
    NamedBoard,
    invitation::{Invitation, PrivateLink},
};
use crate::{
    runtime::act,
    state::select_screen,
    widgets::{Controls, Dialog, EntryField, Keyed, Lists},
    words::words,
};
use dotbox_app::{
    key,
    screens::host::{Content, Host, Message, Pane, Window},
};
use dotbox_party::tournament::Pin;
use leptos::prelude::*;

#[component]
pub fn OpenWindow(pin: Pin) -> impl IntoView {
    let dialog = move |window: Option<(Window, String, Content)>| {
        let (window, title, content) = window?;
        let class =
            if matches!(window, Window::Board(_) | Window::Invitation) { "host-window large" } else { "host-window" };
        let content = match content {
            Content::Plain => ().into_any(),
            Content::Invitation => view! { <Invitation pin /> }.into_any(),
            Content::Link(route) => view! { <PrivateLink route=*route /> }.into_any(),
            Content::Name(member) => {
                let action = move |name| Message::Rename(member, name).into();
                view! { <EntryField label=key::CLASS_NAME_FIELD button=key::CLASS_RENAME action /> }.into_any()
            }
            Content::PuzzleNumber => {
                let action = |number| Message::AssignPuzzle(number).into();
                view! { <EntryField label=key::HOST_PUZZLE_NUMBER button=key::HOST_SEND is_numeric=true action /> }
                    .into_any()
            }
        };
        Some(view! { <Dialog class title on_close=|| act(Message::Show(None))><Contents content /></Dialog> })
    };
    view! { <Keyed by=select_screen(Host::window) children=dialog /> }
}

#[component]
fn Contents(content: AnyView) -> impl IntoView {
    let pane = select_screen(|host: &Host, services| host.pane(services).unwrap_or_default());
    let pane = move || pane.try_get().unwrap_or_else(Pane::default);
    view! {
        {move || pane().tile.map(|tile| view! { <div class="tile"><NamedBoard tile /></div> })}
        {move || pane().text.map(|text| view! { <p {..words(text)} /> })}
        <div class="lists">{move || view! { <Lists choices=pane().choices /> }}</div>
        {content}
        <div class="actions">{move || view! { <Controls controls=pane().actions /> }}</div>
    }
}
