//! A member's screen between games, and the field for a tournament's digits.

use crate::{
    state::select_screen,
    widgets::{EntryField, Footnote, OwnName, Page, Situation},
    words::{changing_words, counted, words},
};
use dotbox_app::{
    key,
    screens::join::{Card, Join, Message},
};
use leptos::prelude::*;

#[component]
pub fn JoinScreen() -> impl IntoView {
    let (asks_for_digits, may_rename) = (select_screen(Join::asks_for_digits), select_screen(Join::may_rename));
    let progress = select_screen(|join: &Join, services| join.progress(services).unwrap_or_default());
    let card = select_screen(Join::card);
    view! {
        <Page class="gathering">
            <p {..changing_words(progress)} />
            {move || card.get().map(|card| view! { <OwnName seat=card.nameplate /> })}
            <Show when=move || asks_for_digits.get()>
                <EntryField label=key::JOIN_DIGITS button=key::JOIN_ENTER is_numeric=true action=|it| Message::Enter(it).into() />
            </Show>
            <Show when=move || may_rename.get()>
                <EntryField label=key::CLASS_NAME_FIELD button=key::CLASS_RENAME action=|it| Message::Rename(it).into() />
            </Show>
            <Situation />
            {move || card.get().map(|card| view! { <OwnResults card /> })}
            <Footnote />
        </Page>
    }
}

#[component]
fn OwnResults(card: Card) -> impl IntoView {
    let leader = |(place, name, points): (usize, String, u32)| {
        view! {
            <li>
                <span class="place" {..words(place.to_string())} />
                <bdi class="who" translate="no">{name}</bdi>
                <span {..words(counted(key::CLASS_POINTS, points as usize))} />
            </li>
        }
    };
    view! {
        {card.award.map(|award| view! { <p class="award" {..words(award)} /> })}
        {card.standing.map(|standing| view! { <p class="own-standing" {..words(standing)} /> })}
        <ol class="leaders">{card.leaders.into_iter().map(leader).collect_view()}</ol>
    }
}
