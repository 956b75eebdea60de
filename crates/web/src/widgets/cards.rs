//! Lists of games, lessons and puzzles, each a link with a small board.

use super::{ControlButton, Link, Scored};
use crate::{
    board::Diagram,
    doodles::Hanamaru,
    state::peek,
    words::{message, t, words},
};
use dotbox_app::{
    Action,
    cards::{Card, Cards},
    key,
    panel::{Control, Look},
    text::Key,
};
use leptos::prelude::*;

/// Makes the button that stands beside a card.
type Beside = fn(&Card) -> Option<Control>;

#[component]
pub fn CardItem(card: Card, #[prop(optional_no_strip)] beside: Option<Control>) -> impl IntoView {
    let Card { route, view, label, detail, time, is_done } = card;
    let detail = time.map_or(detail.clone(), |time| format!("{detail} · {}", date(time)));
    view! {
        <li>
            <Link class="card" to=route>
                <Diagram view />
                <span class="words">
                    <Scored class="label" text=label />
                    <span class="small" {..words(detail)} />
                </span>
                {is_done.then(DoneMark)}
            </Link>
            {beside.map(|control| view! { <ControlButton control /> })}
        </li>
    }
}

#[component]
pub fn DoneMark() -> impl IntoView {
    view! {
        <Hanamaru />
        <span class="unseen" {..message(key::DONE)} />
    }
}

fn date(time: u64) -> String {
    let language = peek(|app| app.texts().language());
    js_sys::Date::new(&(time as f64).into())
        .to_locale_date_string(language.tag(), &wasm_bindgen::JsValue::UNDEFINED)
        .into()
}

#[component]
pub fn CardList(cards: Vec<Card>, #[prop(optional_no_strip)] beside: Option<Beside>) -> impl IntoView {
    let item = |card: Card| {
        let beside = beside.and_then(|beside| beside(&card));
        view! { <CardItem card beside /> }
    };
    view! { <ul class="cards">{cards.into_iter().map(item).collect_view()}</ul> }
}

/// The first of many cards, and a button for more.
#[component]
pub fn SomeCards(
    cards: Memo<Option<Cards>>,
    /// Said if there are none.
    #[prop(optional)]
    none: Option<Key>,
    /// The action that lists so many pages.
    list: fn(usize) -> Action,
    /// The action that saves them all as one file.
    #[prop(optional)]
    export: Option<Action>,
    #[prop(optional)] beside: Option<Beside>,
) -> impl IntoView {
    move || {
        let Cards { shown, more } = cards.get()?;
        if shown.is_empty() {
            return Some(view! { <p class="small" {..message(none?)} /> }.into_any());
        }
        let button =
            |label, action: Action| view! { <ControlButton control=Control::new(Look::Plain, t(label), action) /> };
        let cards = view! {
            <CardList cards=shown beside />
            {more.map(|pages| button(key::SHOW_MORE, list(pages)))}
            {export.clone().map(|export| button(key::EXPORT_LIST, export))}
        };
        Some(cards.into_any())
    }
}
