//! The finished games.

use crate::{
    runtime::act,
    state::select_screen,
    widgets::{Page, Select, SomeCards},
};
use dotbox_app::{
    key,
    panel::Choices,
    screens::history::{History, Message},
};
use leptos::prelude::*;

#[component]
pub fn HistoryScreen() -> impl IntoView {
    let filters = select_screen(History::filters);
    let filter = |Choices { label, options, chosen }: Choices<Message>| {
        let (names, messages): (Vec<String>, Vec<Message>) = options.into_iter().unzip();
        let on_choose = Box::new(move |index: usize| {
            if let Some(message) = messages.get(index) {
                act(message.clone());
            }
        });
        view! { <Select label options=names.into_iter().enumerate().collect() chosen on_choose /> }
    };
    let cards = select_screen(|history: &History, services| Some(history.cards(services)));
    let has_no_games = Memo::new(move |_| filters.read().is_empty());
    let list = move || {
        let none = if has_no_games.get() { key::HISTORY_NONE } else { key::FILTER_NONE };
        view! { <SomeCards cards none list=|pages| Message::List(pages).into() export=Message::Export.into() /> }
    };
    view! {
        <Page class="shelves">
            <div class="size-picker">{move || filters.get().into_iter().map(filter).collect_view()}</div>
            {list}
        </Page>
    }
}
