//! The host's screen, which is made for a projector.

mod invitation;
mod standings;
mod window;

use crate::{
    board::Diagram,
    browser::page,
    runtime::act,
    state::select_screen,
    widgets::{ControlButton, Footnote, Keyed, Notice, Page, Situation, TopBar},
    words::{t, words},
};
use dotbox_app::{
    key,
    panel::{Control, Look},
    screens::host::{Host, Message, Tile, Window},
};
use dotbox_party::tournament::{Phase, Pin};
use invitation::Invitation;
use leptos::prelude::*;
use standings::{Podium, Standings};
use window::OpenWindow;

#[component]
pub fn HostScreen() -> impl IntoView {
    let inside_or_not = |stage: Option<(Pin, Phase)>| {
        page::settle_into_screen(false);
        match stage {
            Some((pin, phase)) => view! { <Hall pin phase /> }.into_any(),
            None => view! { <Page class="gathering"><Situation /></Page> }.into_any(),
        }
    };
    view! { <Keyed by=select_screen(Host::stage) children=inside_or_not /> }
}

#[component]
fn Hall(pin: Pin, phase: Phase) -> impl IntoView {
    let beside = match phase {
        Phase::Gathering => view! { <Invitation pin /> }.into_any(),
        Phase::Playing => Boards().into_any(),
        Phase::Over => view! { <Podium /><Footnote /> }.into_any(),
    };
    let digits = Control::new(Look::Quiet, pin.spaced(), Message::Show(Some(Window::Invitation)));
    let (start, is_gathering) = (select_screen(Host::start), phase == Phase::Gathering);
    let is_disabled = move || start.try_get().flatten().is_none_or(|start| start.action.is_none());
    let begin = move |_| {
        if let Some(action) = start.get_untracked().and_then(|start| start.action) {
            act(action);
        }
    };
    view! {
        <div class=if is_gathering { "hall lobby" } else { "hall" }>
            <TopBar />
            <div class="beside">{beside}</div>
            <Standings />
            <div class="lectern">
                <Notice />
                {(phase == Phase::Playing).then(|| view! { <div class="digits"><ControlButton control=digits /></div> })}
                <Situation />
                {is_gathering.then(|| view! {
                    <button
                        {..words(t(key::HOST_START))}
                        class="button primary"
                        type="button"
                        data-start=""
                        aria-disabled=move || is_disabled().then_some("true")
                        on:click=begin
                    />
                })}
            </div>
            <OpenWindow pin />
        </div>
    }
}

#[component]
fn Boards() -> impl IntoView {
    let tiles = select_screen(Host::tiles);
    let tables = move || tiles.try_read().map_or(Vec::new(), |tiles| tiles.iter().map(|tile| tile.table).collect());
    let small = move |table: u32| {
        let tile = Memo::new(move |_| tiles.try_read()?.iter().find(|tile| tile.table == table).cloned());
        view! {
            <button class="tile" type="button" on:click=move |_| act(Message::Show(Some(Window::Board(table))))>
                {move || tile.try_get().flatten().map(|tile| view! { <NamedBoard tile /> })}
            </button>
        }
    };
    view! { <div class="tiles"><For each=tables key=|table| *table children=small /></div> }
}

#[component]
fn NamedBoard(tile: Tile) -> impl IntoView {
    let [blue, red] = tile.names;
    view! {
        <span class="who blue" translate="no" {..words(blue)} />
        <Diagram view=tile.view />
        <span class="who red" translate="no" {..words(red)} />
    }
}
