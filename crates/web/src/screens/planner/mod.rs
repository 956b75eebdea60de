//! The form for playing with people, and the way into a friend's room.

use crate::{
    browser::keys,
    runtime::act,
    state::{peek, select, select_screen},
    widgets::{Button, Link, NameField, Page, Radio, Section, SizeChoice},
    words::{changing_words, counted, message, t, words},
};
use dotbox_app::{
    Action, Route, key,
    route::Seeking,
    screens::planner::{Choice, Message, Planner},
};
use dotbox_party::{Colour, live::IDLE_DAYS};
use dotbox_rules::Size;
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

#[component]
pub fn PlannerScreen() -> impl IntoView {
    let is_online = select_screen(|planner: &Planner, _| planner.is_online);
    let place = select_screen(|planner: &Planner, services| Some(planner.place(services)));
    let size = select(|app| app.screen_as().map_or(Size::SMALL, Planner::size));
    let to_name = select_screen(|planner: &Planner, _| planner.seats_to_name());
    let start = move || {
        let label = t(if is_online.get() { key::PLAN_OPEN_ROOM } else { key::PLAN_START });
        view! { <Button class="button primary start" label on_press=|| act(Message::Start) /> }
    };
    view! {
        <Page class="prose planner">
            <Row name="place" choice=place />
            <SizeChoice size on_choose=|size| act(Message::Resize(size)) />
            <RareOptions />
            <div class="names">
                <For each=move || to_name.get() key=|colour| colour.name() let:colour><NameField colour /></For>
            </div>
            {start}
            <Show when=move || is_online.get()>
                <nav class="actions">
                    <Link class="button" to=Route::Meet(Seeking::default())><span {..message(key::PLAN_MEET)} /></Link>
                    <Link class="button" to=Route::new_tournament()><span {..message(key::PLAN_HOST)} /></Link>
                    <Link class="button" to=Route::Join(None)><span {..message(key::PLAN_ENTER)} /></Link>
                </nav>
                <Section heading=t(key::PLAN_FRIENDS_ROOM)><CodeField /></Section>
                <p class="small" {..words(counted(key::DATA_ROOMS, IDLE_DAYS as usize))} />
            </Show>
        </Page>
    }
}

/// They begin folded away, unless the address has set one.
#[component]
fn RareOptions() -> impl IntoView {
    let choices = select_screen(Planner::rare_choices);
    let row = move |Choice { name, .. }: Choice| {
        let choice = Memo::new(move |_| choices.read().iter().find(|choice| choice.name == name).cloned());
        view! { <Row name choice /> }
    };
    view! {
        <details class="rare-options" open=peek(|app| app.screen_as().is_some_and(Planner::has_rare_options))>
            <summary {..message(key::PLAN_MORE)} />
            <div class="new-game"><For each=move || choices.get() key=|choice| choice.name children=row /></div>
        </details>
    }
}

#[component]
fn Row(name: &'static str, choice: Memo<Option<Choice>>) -> impl IntoView {
    let option_at = move |place: usize| choice.try_read()?.as_ref()?.options.get(place).cloned();
    let options = move || {
        let options = choice.try_get().flatten().map(|choice| choice.options).unwrap_or_default();
        options.into_iter().enumerate().map(|(place, (_, _, form))| (place, form.is_none()))
    };
    let radio = move |(place, is_disabled): (usize, bool)| {
        let label = Memo::new(move |_| option_at(place).map(|(label, ..)| label).unwrap_or_default());
        let is_chosen = Memo::new(move |_| option_at(place).is_some_and(|(_, is_chosen, _)| is_chosen));
        let on_choose = move || {
            if let Some((_, _, Some(form))) = option_at(place) {
                act(Message::Choose(form));
            }
        };
        view! { <Radio name is_chosen is_disabled on_choose><span class="face" {..changing_words(label)} /></Radio> }
    };
    let legend = Memo::new(move |_| choice.get().map(|choice| choice.legend).unwrap_or_default());
    let about = Memo::new(move |_| choice.get()?.about);
    view! {
        <fieldset>
            <legend class=Colour::named(name).map_or("", Colour::name) {..changing_words(legend)} />
            <div class="options"><For each=options key=|option| *option children=radio /></div>
            {move || about.get().map(|about| view! { <div class="about"><p class="small" {..words(about)} /></div> })}
        </fieldset>
    }
}

#[component]
fn CodeField() -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let join = move || act(Message::Join(field.get_untracked().map(|field| field.value()).unwrap_or_default()));
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !keys::is_composing(&event) {
            join();
        }
    };
    view! {
        <div class="name-field">
            <label>
                <span class="small" {..message(key::PLAN_CODE)} />
                <input
                    node_ref=field
                    id="room-code"
                    type="text"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                    on:input=|_| act(Action::DismissNotice)
                    on:keydown=on_key
                />
            </label>
            <Button class="button" label=t(key::PLAN_JOIN) on_press=join />
        </div>
    }
}
