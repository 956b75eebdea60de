//! The card of the next rival, and the other games that are a tap away.

use crate::{
    doodles::Doodle,
    runtime::act,
    state::{peek, select, select_setting},
    widgets::{ControlButton, Link, RivalFace, SizeChoice, Stairs, Stars},
    words::{counted, message, t, words},
};
use dotbox_app::{
    Opponent, Route, Setting,
    board::size_label,
    icon, key,
    ladder::Staircase,
    rival::Rival,
    route::Plan,
    screens::menu::{self, NextCard},
    services::store::Wins,
};
use dotbox_engine::ladder::Rung;
use dotbox_party::Mover;
use leptos::prelude::*;

#[component]
pub fn NextRival() -> impl IntoView {
    let card = select(|app| menu::next_card(app.services()));
    move || {
        let NextCard { game, stars, reason, placement } = card.get();
        let rival = Rival::on(game.rung);
        view! {
            <a class="next-card" data-next="" href=game.route().to_string()>
                <RivalFace rung=game.rung />
                <span class="who">
                    <strong {..message(rival.name)} />
                    {(stars > 0).then(|| view! { <Stars count=stars /> })}
                </span>
                <span class="speech" {..words(peek(|app| rival.greeting(app.texts())))} />
                <span class="button primary start">
                    <Doodle icon=icon::PLAY />
                    <span {..words(format!("{} {}", t(key::PLAY), size_label(game.size)))} />
                </span>
            </a>
            {reason.map(|reason| view! { <p class="small reason" {..words(reason)} /> })}
            {placement.map(|control| view! { <ControlButton control /> })}
        }
    }
}

#[component]
pub fn OtherGames() -> impl IntoView {
    let size = select_setting(|settings| settings.size);
    let staircase = select(|app| Staircase::of(app.store(), app.services().settings().size));
    let ladder = move || {
        let staircase = staircase.get();
        let signposts = staircase.steps().filter(|(rung, _)| rung.level().is_some());
        let signposts = signposts.map(|(rung, wins)| view! { <Signpost rung wins /> }).collect_view();
        let wins: usize = staircase.wins.iter().map(|wins| wins.total()).sum();
        let tally = format!("{} · {}", counted(key::WINS_ALONE, wins), counted(key::ALL_STARS, staircase.stars()));
        view! {
            <Link class="to-rivals" to=Route::Rivals>
                <span class="words">
                    <span class="label" {..message(key::RIVALS)} />
                    {(wins > 0).then(|| view! { <span class="small" {..words(tally)} /> })}
                </span>
                <Stairs staircase />
            </Link>
            <div class="signposts">{signposts}</div>
        }
    };
    let two_players = Route::New(Plan { opponent: Some(Opponent(Mover::Here)), ..Plan::USUAL });
    view! {
        <div class="other-games">
            <div>{ladder}</div>
            <SizeChoice size on_choose=|size| act(Setting::Size(size)) />
            <div class="other-ways">
                <Link class="button" to=two_players>
                    <Doodle icon=icon::PEOPLE />
                    <span {..message(key::OPPONENT_TWO)} />
                </Link>
                <Link class="button" to=Route::Planner { is_online: false, plan: Plan::USUAL }>
                    <Doodle icon=icon::ONLINE />
                    <span {..message(key::PLAY_TOGETHER)} />
                </Link>
            </div>
        </div>
    }
}

/// A level, by its name, under its step.
#[component]
fn Signpost(rung: Rung, wins: Wins) -> impl IntoView {
    let name = peek(|app| Opponent(Mover::Computer(rung)).label(app.texts()));
    let count = |class: &'static str, key, count: usize| {
        (count > 0).then(|| view! { <span {..words(counted(key, count))} class=class /> })
    };
    view! {
        <Link class="signpost" to=Route::against(rung, None)>
            <span class="label" {..words(name)} />
            {count("alone", key::WINS_ALONE, wins.alone)}
            {count("helped", key::WINS_HELPED, wins.helped)}
        </Link>
    }
}
