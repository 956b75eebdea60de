//! The games that can be resumed, and those that were removed.

use crate::{
    board::Diagram,
    runtime::act,
    state::{select, select_screen},
    widgets::{Button, ControlButton, Link, Removed, Scored},
    words::{changing_words, counted, message, t, t_with},
};
use dotbox_app::{
    Action, Route, icon, key,
    panel::{Control, Look},
    screens::menu::{self, Menu, Message, Resumable, Row},
    services::store::MOST_REMOVED,
};
use leptos::prelude::*;

#[component]
pub fn ResumableGames() -> impl IntoView {
    let games = select_screen(|menu: &Menu, services| Some(menu.resumable(services)));
    let figure =
        move |read: fn(&Resumable) -> usize| games.try_read().and_then(|it| it.as_ref().map(read)).unwrap_or(0);
    let (count, pages) = (move || figure(|games| games.count), move || figure(|games| games.pages));
    let rows = move |places: std::ops::Range<usize>| {
        let games = games.try_read()?;
        let rows = games.as_ref()?.rows.iter().take(places.end).skip(places.start);
        Some(rows.map(|row| view! { <ResumeRow row=row.clone() /> }).collect_view())
    };
    let summary = Memo::new(move |_| counted(key::RESUME_OLDER, count().saturating_sub(1)));
    let has_more = move || pages() > 0 && figure(|games| games.rows.len()) < count();
    let on_toggle = move |event: web_sys::Event| {
        let is_open = event_target::<web_sys::Element>(&event).has_attribute("open");
        act(Message::List(if is_open { pages().max(1) } else { 0 }));
    };
    view! {
        <Show when=move || { count() > 0 }>
            <div class="resumable">
                {move || rows(0..1)}
                <Show when=move || { count() > 1 }>
                    <details open=move || { pages() > 0 } on:toggle=on_toggle>
                        <summary {..changing_words(summary)} />
                        {move || rows(1..usize::MAX)}
                        <Show when=has_more>
                            <Button
                                class="button"
                                label=t(key::SHOW_MORE)
                                on_press=move || act(Message::List(pages() + 1))
                            />
                        </Show>
                    </details>
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn ResumeRow(row: Row) -> impl IntoView {
    let Row { at, view, detail } = row;
    let label = t_with(key::DISCARD, &[("game", detail.as_str().into())]);
    view! {
        <div class="resume">
            <Link to=Route::Play(at)>
                <Diagram view />
                <span class="words">
                    <span class="label" {..message(key::RESUME)} />
                    <Scored class="small" text=detail />
                </span>
            </Link>
            <ControlButton control=Control::new(Look::Bare, label, Action::Remove(at)).icon(icon::CLOSE) />
        </div>
    }
}

#[component]
pub fn RemovedGames() -> impl IntoView {
    let item = |row: Row| (row.detail, Action::BringBack(row.at));
    let items = select(move |app| Vec::from_iter(menu::removed(app.services()).into_iter().map(item)));
    move || {
        let summary = counted(key::REMOVED_GAMES, items.read().len());
        view! { <Removed summary items=items.get() most_kept=MOST_REMOVED /> }
    }
}
