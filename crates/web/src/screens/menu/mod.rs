//! The menu: games to resume, a new game, wins so far, and the way to everything else.

mod games;
mod new_game;
mod wins;

use crate::{
    board::Diagram,
    doodles::{Doodle, Logo},
    runtime::act,
    state::{peek, select},
    widgets::{ControlButton, Link, Notice},
    words::{message, words},
};
use dotbox_app::{
    Route, Setting,
    controls::sound_switch,
    diagrams,
    icon::{self, Icon},
    key,
    route::Plan,
    screens::menu::FIRST_LESSON,
    text::{Key, Language},
};
use dotbox_party::{Mover, Seats};
use dotbox_rules::Player;
use games::{RemovedGames, ResumableGames};
use leptos::prelude::*;
use new_game::NewGame;
use wins::WinsSoFar;

#[component]
pub fn MenuScreen() -> impl IntoView {
    let sound = select(|app| Some(sound_switch(app.services())));
    let is_new = select(|app| app.store().is_first_visit() && !app.store().progress().has_done_any_lesson());
    let planner = |is_online| Route::Planner { is_online, plan: Plan::USUAL };
    view! {
        <div class="menu">
            <div class="corner">
                <LanguageSwitch />
                {move || sound.get().map(|control| view! { <ControlButton control /> })}
            </div>
            <Cover />
            <div class="play">
                <Notice />
                <ResumableGames />
                <Show when=move || is_new.get()>
                    <Way class="offer" to=Route::lesson(FIRST_LESSON) icon=icon::LESSON label=key::FIRST_LESSON />
                </Show>
                <NewGame />
                <div class="other-ways">
                    <Way class="button" to=planner(true) icon=icon::ONLINE label=key::PLAY_ONLINE />
                    <Way class="button" to=planner(false) icon=icon::PEOPLE label=key::MORE_WAYS />
                </div>
            </div>
            <OtherScreens />
            <WinsSoFar />
            <RemovedGames />
        </div>
    }
}

#[component]
fn Cover() -> impl IntoView {
    let seats = Seats::against(Mover::Here, Player::First);
    let picture = |game| view! { <Diagram view=peek(|app| app.services().view(&game, &seats)) /> };
    view! {
        <div class="cover">
            <h1 tabindex="-1">
                <Logo language=peek(|app| app.texts().language()) />
                <span class="unseen" {..message(key::TITLE)} />
            </h1>
            <p class="tagline" {..message(key::TAGLINE)} />
            <div class="cover-board">{picture(diagrams::cover())}</div>
            <div class="cover-strip">{picture(diagrams::cover_strip())}</div>
        </div>
    }
}

#[component]
fn LanguageSwitch() -> impl IntoView {
    let current = peek(|app| app.texts().language());
    let other = Language::ALL.into_iter().find(|&language| language != current).unwrap_or(current);
    // With an id it keeps the focus when the screen is drawn anew.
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
fn Way(
    class: &'static str,
    to: Route,
    icon: Icon,
    label: Key,
    #[prop(optional)] label_class: &'static str,
) -> impl IntoView {
    view! {
        <Link class to>
            <Doodle icon />
            <span {..message(label)} class=label_class />
        </Link>
    }
}

#[component]
fn OtherScreens() -> impl IntoView {
    let screens = [
        (Route::Help, icon::HELP, key::HELP),
        (Route::Rivals, icon::STAIRS, key::RIVALS),
        (Route::Lessons, icon::LESSON, key::LESSONS),
        (Route::PUZZLES, icon::PUZZLE, key::PUZZLES),
        (Route::HISTORY, icon::GRAPH, key::HISTORY),
        (Route::ANALYSIS, icon::LENS, key::ANALYSIS),
        (Route::STUDIES, icon::BOOK, key::STUDIES),
        (Route::Open, icon::OPEN, key::OPEN),
        (Route::Settings, icon::SETTINGS, key::SETTINGS),
    ];
    let link = |(to, icon, label)| view! { <Way class="menu-link" to icon label label_class="label" /> };
    view! { <nav class="links">{screens.into_iter().map(link).collect_view()}</nav> }
}
