//! Everyone's names, and at the end the first three.

use crate::{
    board::Badge,
    runtime::act,
    state::select_screen,
    words::{counted, words},
};
use dotbox_app::{
    key,
    screens::host::{Host, Line, Message, Window},
};
use leptos::prelude::*;

#[component]
pub fn Standings() -> impl IntoView {
    let lines = select_screen(Host::lines);
    let members = move || lines.try_read().map_or(Vec::new(), |lines| lines.iter().map(|line| line.member).collect());
    // A row lasts as long as its member, so that it keeps the focus when the standings move.
    let row = move |member: usize| {
        let line = Memo::new(move |_| lines.try_read()?.iter().find(|line| line.member == member).cloned());
        let line = move || line.try_get().flatten();
        view! {
            <li data-standing="" data-points=move || line().map(|line| line.points.to_string())>
                <button
                    type="button"
                    class=move || line().is_some_and(|line| line.is_away).then_some("away")
                    on:click=move |_| act(Message::Show(Some(Window::Member(member))))
                >
                    {move || line().map(|line| view! { <Standing line /> })}
                </button>
            </li>
        }
    };
    view! { <ol class="standings"><For each=members key=|member| *member children=row /></ol> }
}

#[component]
fn Standing(line: Line) -> impl IntoView {
    let Line { nameplate, place, points, mark, .. } = line;
    let (name, colour) = (words(&nameplate.name), nameplate.colour.name());
    view! {
        <span class="place" {..words(place.map(|place| place.to_string()).unwrap_or_default())} />
        <span class=colour><Badge seat=nameplate /></span>
        <span class="who" translate="no" {..name} />
        <span class="mark" {..words(mark.unwrap_or_default())} />
        <strong {..words(place.map(|_| points.to_string()).unwrap_or_default())} />
    }
}

#[component]
pub fn Podium() -> impl IntoView {
    let podium = select_screen(Host::podium);
    let step = |Line { nameplate, place, points, .. }: Line| {
        let (name, colour, place) = (words(&nameplate.name), nameplate.colour.name(), place.unwrap_or(1).to_string());
        let figure = words(&place);
        view! {
            <li data-place=place>
                <span class=colour><Badge seat=nameplate /></span>
                <strong translate="no" {..name} />
                <span {..words(counted(key::CLASS_POINTS, points as usize))} />
                <span class="plinth" {..figure} />
            </li>
        }
    };
    view! { <ol class="podium">{move || podium.try_get().unwrap_or_default().into_iter().map(step).collect_view()}</ol> }
}
