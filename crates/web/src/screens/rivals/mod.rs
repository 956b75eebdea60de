//! The ladder, as a staircase and as a list.

use crate::{
    board::Badge,
    doodles::Portrait,
    state::select_screen,
    widgets::{Checkbox, Link, Page, SizeChoice},
    words::{message, t, t_with, words},
};
use dotbox_app::{
    Route, Setting,
    board::size_label,
    icon, key,
    rival::Rival,
    screens::rivals::{Rivals, Standing},
};
use leptos::prelude::*;

#[component]
pub fn RivalsScreen() -> impl IntoView {
    let standings = select_screen(Rivals::standings);
    view! {
        <Page class="shelves rivals">
            {move || view! { <Staircase standings=standings.get() /> }}
            <SizeChoice />
            <Checkbox id="warning" label=key::WARNING is_on=|settings| settings.warning set=Setting::Warning />
            <ol class="cards">
                {move || standings.get().into_iter().map(|standing| view! { <RivalCard standing /> }).collect_view()}
            </ol>
        </Page>
    }
}

/// A step is coloured in once its rival is beaten, and only shaded if that took help.
#[component]
fn Staircase(standings: Vec<Standing>) -> impl IntoView {
    const TREAD: i32 = 20;
    const RISE: i32 = 6;
    let (width, height) = (standings.len() as i32 * TREAD, (standings.len() as i32 + 1) * RISE);
    let step = |(standing, index): (&Standing, i32)| {
        let (left, top) = (index * TREAD, height - (index + 2) * RISE);
        let class = match standing.beaten_on.iter().map(|&(_, helped)| helped).min() {
            Some(false) => "step won",
            Some(true) => "step helped",
            None => "step",
        };
        let lifted = |lift: i32| format!("translate({} {})scale(.78)", left + 1, top - lift);
        view! {
            <g class=class>
                <path class="riser" d=format!("M{left} {top}h{TREAD}V{height}H{left}z") />
                <path class="head" d=Rival::on(standing.rung).face.0 transform=lifted(19) />
                {standing.is_next.then(|| view! { <path class="flag" d=icon::FLAG.0 transform=lifted(37) /> })}
            </g>
        }
    };
    let beaten = standings.iter().filter(|standing| !standing.beaten_on.is_empty()).count();
    let caption = t_with(key::RIVALS_BEATEN, &[("count", beaten.into()), ("all", standings.len().into())]);
    view! {
        <figure>
            <svg class="stairs" viewBox=format!("-2 -44 {} {}", width + 4, height + 46) aria-hidden="true">
                {standings.iter().zip(0..).map(step).collect_view()}
            </svg>
            <figcaption {..words(caption)} />
        </figure>
    }
}

#[component]
fn RivalCard(standing: Standing) -> impl IntoView {
    let Standing { rung, nameplate, beaten_on, is_next } = standing;
    let rival = Rival::on(rung);
    let win = |(size, helped): (Option<_>, bool)| {
        let (class, key) = if helped { ("won helped", key::RIVALS_WON_HELPED) } else { ("won", key::RIVALS_WON) };
        let text = t_with(key, &[("size", size.map_or(String::new(), size_label).into())]);
        view! { <span {..words(text)} class=class /> }
    };
    view! {
        <li>
            <Link class=if is_next { "card next" } else { "card" } to=Route::against(rung, None)>
                <Portrait face=rival.face />
                <span class="words">
                    <span class="label" {..words(format!("{rung}. {}", t(rival.name)))} />
                    <span class="small" {..message(rival.about)} />
                    <span class="record-of-wins">{beaten_on.into_iter().map(win).collect_view()}</span>
                    {is_next.then(|| view! { <span class="unseen" {..message(key::RIVALS_NEXT)} /> })}
                </span>
                <div class="red"><Badge seat=nameplate /></div>
            </Link>
        </li>
    }
}
