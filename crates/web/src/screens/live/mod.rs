//! A live room.

use crate::{
    browser::page,
    state::{select, select_screen},
    widgets::{Controls, Keyed, Page, Scores, Stage},
    words::words,
};
use dotbox_app::screens::live::Live;
use dotbox_party::Colour;
use leptos::prelude::*;

#[component]
pub fn LiveScreen() -> impl IntoView {
    let inside_or_not = |has_board: bool| {
        page::settle_into_screen(false);
        if has_board { Room().into_any() } else { Doorstep().into_any() }
    };
    view! { <Keyed by=select_screen(|live: &Live, _| live.has_board()) children=inside_or_not /> }
}

#[component]
fn Room() -> impl IntoView {
    let call = select_screen(|live: &Live, _| live.call_text().map(str::to_owned));
    Effect::new(move || page::name_tab(call.get()));
    view! { <Stage class="game live"><Scores aside=|colour| view! { <Aside colour /> }.into_any() /></Stage> }
}

/// Why the player is not in the room.
#[component]
fn Doorstep() -> impl IntoView {
    let notes = select(|app| app.screen().notes(app.services()));
    let section = move || {
        let notes = notes.try_get()?;
        Some(view! {
            <section>
                <p {..words(notes.status.unwrap_or_default())} />
                <div class="actions"><Controls controls=notes.actions /></div>
            </section>
        })
    };
    view! { <Page class="prose">{section}</Page> }
}

/// A player's clock, presence or reaction.
#[component]
fn Aside(colour: Colour) -> impl IntoView {
    let aside = select_screen(move |live: &Live, services| live.aside(colour, services).unwrap_or_default());
    move || {
        let (text, is_said) = aside.get();
        view! { <span class=if is_said { "aside said" } else { "aside" } {..words(text)} /> }
    }
}
