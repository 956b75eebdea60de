//! The home: the next rival, what is waiting for the person, and the way to everything else.

mod games;
mod next_game;

use crate::{
    board::Diagram,
    doodles::{Doodle, Logo},
    runtime::act,
    state::{peek, select, select_setting},
    widgets::{ControlButton, Link, Notice},
    words::{message, words},
};
use dotbox_app::{
    Setting,
    controls::sound_switch,
    diagrams, key,
    screens::menu::{self, Way},
    services::Services,
    text::Language,
};
use dotbox_party::{Mover, Seats};
use dotbox_rules::Player;
use games::{RemovedGames, ResumableGames};
use leptos::prelude::*;
use next_game::{NextRival, OtherGames};

#[component]
pub fn MenuScreen() -> impl IntoView {
    let sound = select(|app| Some(sound_switch(app.services())));
    let language = peek(|app| app.texts().language());
    view! {
        <div class="menu">
            <div class="corner">
                {(language == Language::Japanese).then(FuriganaSwitch)}
                <LanguageSwitch current=language />
                {move || sound.get().map(|control| view! { <ControlButton control /> })}
            </div>
            <Cover language />
            <div class="play">
                <Notice />
                <NextRival />
                <ResumableGames />
                <div class="waiting"><Ways class="offer" ways=menu::waiting /></div>
            </div>
            <OtherGames />
            <nav class="links"><Ways class="menu-link" ways=menu::links /></nav>
            <RemovedGames />
        </div>
    }
}

#[component]
fn Cover(language: Language) -> impl IntoView {
    let seats = Seats::against(Mover::Here, Player::First);
    view! {
        <div class="cover">
            <h1 tabindex="-1">
                <Logo language />
                <span class="unseen" {..message(key::TITLE)} />
            </h1>
            <p class="tagline" {..message(key::TAGLINE)} />
            <div class="cover-strip">
                <Diagram view=peek(|app| app.services().view(&diagrams::cover_strip(), &seats)) />
            </div>
        </div>
    }
}

/// With an id it keeps the focus when the screen is drawn anew.
#[component]
fn LanguageSwitch(current: Language) -> impl IntoView {
    let other = current.other();
    view! {
        <button
            class="quiet"
            type="button"
            id="language"
            lang=other.tag()
            translate="no"
            on:click=move |_| act(Setting::Language(other))
            {..words(other.name())}
        />
    }
}

#[component]
fn FuriganaSwitch() -> impl IntoView {
    let is_on = select_setting(|settings| settings.furigana);
    view! {
        <button
            class="quiet furigana"
            type="button"
            id="furigana"
            aria-pressed=move || is_on.get().to_string()
            on:click=move |_| act(Setting::Furigana(!is_on.get_untracked()))
            {..message(key::FURIGANA_SWITCH)}
        />
    }
}

#[component]
fn Ways(class: &'static str, ways: fn(&Services) -> Vec<Way>) -> impl IntoView {
    let ways = select(move |app| ways(app.services()));
    let link = move |Way { route, icon, label, detail }: Way| {
        view! {
            <Link class to=route>
                <Doodle icon />
                <span class="words">
                    <span class="label" {..words(label)} />
                    {detail.map(|detail| view! { <span class="small" {..words(detail)} /> })}
                </span>
            </Link>
        }
    };
    move || ways.get().into_iter().map(link).collect_view()
}
