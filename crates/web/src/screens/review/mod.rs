//! The review of a game.

use crate::{
    runtime::act,
    state::select_screen,
    widgets::{Button, Keyed, MovePane, Scores, Stage},
    words::{changing_words, t, words},
};
use dotbox_app::{
    key,
    screens::review::{GRAPH_FRAME, Message, Reviewer},
};
use leptos::prelude::*;

#[component]
pub fn ReviewScreen() -> impl IntoView {
    let is_whole = select_screen(|reviewer: &Reviewer, _| reviewer.is_whole());
    let face = |is_whole: bool| if is_whole { WholeGame().into_any() } else { Tip().into_any() };
    view! { <Keyed by=is_whole children=face /> }
}

#[component]
fn Tip() -> impl IntoView {
    view! {
        <Stage class="tip">
            <Scores />
        </Stage>
    }
}

#[component]
fn WholeGame() -> impl IntoView {
    let place = select_screen(|reviewer: &Reviewer, services| reviewer.place(services.texts()));
    view! {
        <Stage class="study review" below_notes=view! { <MovePane<Reviewer> /> }.into_any()>
            <Graph place />
            <GraphCaption place />
        </Stage>
    }
}

/// Who wins under perfect play, line by line. A slider lies over it.
#[component]
fn Graph(place: Memo<String>) -> impl IntoView {
    let layers = select_screen(|reviewer: &Reviewer, _| reviewer.graph());
    let layer = |(class, data): (&'static str, String)| view! { <path class=class d=data /> };
    let names = select_screen(Reviewer::names);
    let slider = select_screen(|reviewer: &Reviewer, _| (reviewer.played(), reviewer.shown()));
    view! {
        <div class="graph">
            <svg viewBox=GRAPH_FRAME preserveAspectRatio="none" aria-hidden="true">
                {move || layers.get().into_iter().map(layer).collect_view()}
            </svg>
            <div class="sides" aria-hidden="true">
                {move || names.get().into_iter().map(|name| view! { <span {..words(name)} /> }).collect_view()}
            </div>
            <input
                type="range"
                min=move || slider.get().0.start.to_string()
                max=move || slider.get().0.end.to_string()
                prop:value=move || slider.get().1.to_string()
                aria-label=t(key::REVIEW_GRAPH)
                aria-valuetext=move || place.get()
                on:input=|event| act(Message::Seek(event_target_value(&event).parse().unwrap_or(0)))
            />
        </div>
    }
}

#[component]
fn GraphCaption(place: Memo<String>) -> impl IntoView {
    let progress = select_screen(|reviewer: &Reviewer, services| reviewer.progress(services.texts()));
    let is_thinking = select_screen(|reviewer: &Reviewer, _| reviewer.is_thinking());
    let checked = move || {
        let class = if is_thinking.get() { "checked busy" } else { "checked" };
        progress.get().map(|progress| view! { <span {..words(progress)} class=class /> })
    };
    let switch = move || {
        let label = t(if is_thinking.get() { key::STOP } else { key::THINK_ON });
        view! { <Button class="quiet" label on_press=|| act(Message::ToggleThinking) /> }
    };
    view! {
        <div class="graph-caption">
            <span class="place" {..changing_words(place)} />
            {checked}
            <Show when=move || progress.read().is_some()>{switch}</Show>
        </div>
    }
}
