//! The finished games.

use crate::{
    state::select_screen,
    widgets::{Lists, Page, SomeCards},
};
use dotbox_app::{
    key,
    screens::history::{History, Message},
};
use leptos::prelude::*;

#[component]
pub fn HistoryScreen() -> impl IntoView {
    let filters = select_screen(History::filters);
    let cards = select_screen(|history: &History, services| Some(history.cards(services)));
    let has_no_games = Memo::new(move |_| filters.read().is_empty());
    let list = move || {
        let none = if has_no_games.get() { key::HISTORY_NONE } else { key::FILTER_NONE };
        view! { <SomeCards cards none list=|pages| Message::List(pages).into() export=Message::Export.into() /> }
    };
    view! {
        <Page class="shelves">
            <div class="size-picker">{move || view! { <Lists choices=filters.get() /> }}</div>
            {list}
        </Page>
    }
}
