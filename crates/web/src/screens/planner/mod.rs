//! The choices that the menu leaves out, and the way into a friend's room.

use crate::{
    browser::keys,
    runtime::act,
    state::{peek, select_screen},
    widgets::{Button, NameField, Page, Radio, Section},
    words::{changing_words, counted, message, t, words},
};
use dotbox_app::{
    Action, key,
    screens::planner::{Choice, Message, Planner},
    text::Key,
};
use dotbox_party::{Colour, live::IDLE_DAYS};
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

#[component]
pub fn PlannerScreen() -> impl IntoView {
    let start =
        |label: Key| view! { <Button class="button primary start" label=t(label) on_press=|| act(Message::Start) /> };
    if !peek(|app| app.screen_as().is_some_and(|planner: &Planner| planner.is_online)) {
        return view! { <Page class="prose planner"><Choices />{start(key::START)}</Page> }.into_any();
    }
    view! {
        <Page class="prose planner">
            <Section heading=t(key::PLAN_FRIENDS_ROOM)><CodeField /></Section>
            <Section heading=t(key::PLAN_NEW_ROOM)><Choices /></Section>
            {start(key::PLAN_OPEN_ROOM)}
            <p class="small" {..words(counted(key::DATA_ROOMS, IDLE_DAYS as usize))} />
        </Page>
    }
    .into_any()
}

#[component]
fn Choices() -> impl IntoView {
    let choices = select_screen(Planner::choices);
    let row = move |Choice { name, .. }: Choice| {
        let choice = Memo::new(move |_| choices.read().iter().find(|choice| choice.name == name).cloned());
        view! { <Row name choice /> }
    };
    let to_name = select_screen(|planner: &Planner, _| planner.seats_to_name());
    view! {
        <div class="new-game">
            <For each=move || choices.get() key=|choice| choice.name children=row />
            <div class="names">
                <For each=move || to_name.get() key=|colour| colour.name() let:colour><NameField colour /></For>
            </div>
        </div>
    }
}

#[component]
fn Row(name: &'static str, choice: Memo<Option<Choice>>) -> impl IntoView {
    let option_at = move |place: usize| choice.try_read()?.as_ref()?.options.get(place).cloned();
    let options = move || {
        let options = choice.try_get().flatten().map(|choice| choice.options).unwrap_or_default();
        options.into_iter().enumerate().map(|(place, (_, _, plan))| (place, plan.is_none()))
    };
    let radio = move |(place, is_disabled): (usize, bool)| {
        let label = Memo::new(move |_| option_at(place).map(|(label, ..)| label).unwrap_or_default());
        let is_chosen = Memo::new(move |_| option_at(place).is_some_and(|(_, is_chosen, _)| is_chosen));
        let on_choose = move || {
            if let Some((_, _, Some(plan))) = option_at(place) {
                act(Message::Choose(plan));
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
