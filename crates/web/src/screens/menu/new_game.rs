//! The choices for a new game, and the button that starts it.

use crate::{
    doodles::Portrait,
    runtime::act,
    state::{peek, select, select_setting},
    widgets::{Button, ChoiceRow, Keyed, Radio, SizeChoice},
    words::{changing_words, message, t, words},
};
use dotbox_app::{Opponent, Setting, key, screens::menu::Message};
use dotbox_party::{Mover, Ordinal, Seats};
use dotbox_rules::Player;
use leptos::prelude::*;

#[component]
pub fn NewGame() -> impl IntoView {
    // The levels have one row, and an animal shares another with the ways to play a person.
    let rival = select_setting(|settings| settings.rival);
    let second_row = |rival| {
        let opponents = [Opponent(Mover::Computer(rival))].into_iter().chain(Opponent::PEOPLE).collect();
        view! { <OpponentRow opponents has_faces=true /> }
    };
    view! {
        <div class="new-game">
            <fieldset class="opponents">
                <legend {..message(key::MENU_OPPONENT)} />
                <OpponentRow opponents=Opponent::levels().collect() has_faces=false />
                <Keyed by=rival children=second_row />
            </fieldset>
            <SizeChoice />
            <ChoiceRow class="starters" legend=key::MENU_FIRST>
                <Starter player=Ordinal::First />
                <Starter player=Ordinal::Second />
            </ChoiceRow>
            <Button class="button primary start" label=t(key::START) on_press=|| act(Message::Start) />
        </div>
    }
}

/// It has room under it for the line about whichever of them is chosen.
#[component]
fn OpponentRow(opponents: Vec<Opponent>, has_faces: bool) -> impl IntoView {
    let option = |opponent: Opponent| {
        let is_chosen = select_setting(move |settings| settings.opponent == opponent);
        let radio = view! {
            <Radio name="opponent" is_chosen on_choose=move || act(Setting::Opponent(opponent))>
                <span class="face">
                    {opponent.face().filter(|_| has_faces).map(|face| view! { <Portrait face /> })}
                    <span {..words(peek(|app| opponent.label(app.texts())))} />
                </span>
            </Radio>
        };
        let about = view! {
            <p
                class=move || if is_chosen.get() { "small" } else { "small spare" }
                {..words(peek(|app| opponent.about(app.texts())))}
            />
        };
        (radio, about)
    };
    let (radios, about): (Vec<_>, Vec<_>) = opponents.into_iter().map(option).unzip();
    view! {
        <div class="opponent-row">
            <div class="options">{radios}</div>
            <div class="about">{about}</div>
        </div>
    }
}

#[component]
fn Starter(player: Ordinal) -> impl IntoView {
    let is_blue = player == Ordinal::First;
    let name = select(move |app| {
        let seats = Seats::against(app.services().settings().opponent.0, Player::First);
        app.services().nameplates(&seats)[player].name.clone()
    });
    let is_chosen = select_setting(move |settings| settings.blue_starts == is_blue);
    view! {
        <Radio name="first" is_chosen on_choose=move || act(Setting::BlueStarts(is_blue))>
            <span class="face" {..changing_words(name)} />
        </Radio>
    }
}
