//! The review's graph: who wins under perfect play, line by line. A slider lies over it.

use crate::{
    board::drawing::path,
    runtime::{send, t, t_with},
    widgets::{Button, div, nothing, span},
};
use dotbox_app::{
    App,
    study::{Event, Screen},
};
use leptos::prelude::*;

pub fn strip(app: &App) -> AnyView {
    let Screen::Review(replay) = &app.study.screen else { return nothing() };
    let (all, unjudged) = (replay.review.game().moves().len(), replay.review.unjudged());
    let layers = replay.graph().into_iter().map(|(class, data)| path(class, data));
    let place = replay.place(&app.texts);
    let sides = Vec::from(replay.names(app).map(|name| span("", name)));
    let picture = view! {
        <div class="graph">
            <svg viewBox=dotbox_app::study::GRAPH_FRAME preserveAspectRatio="none" aria-hidden="true">
                {layers.collect::<Vec<_>>()}
            </svg>
            <div class="sides" aria-hidden="true">{sides}</div>
            <input
                type="range"
                max=all.to_string()
                prop:value=replay.shown.to_string()
                aria-label=t("review-graph")
                aria-valuetext=place.clone()
                on:input=|event| send(Event::Seek(event_target_value(&event).parse().unwrap_or(0)).into())
            />
        </div>
    };
    let mut caption = vec![span("place", place)];
    if unjudged > 0 {
        let progress = t_with("review-progress", &[("count", (all - unjudged).into()), ("all", all.into())]);
        let toggle = Button::new("quiet", t(if replay.is_thinking { "stop" } else { "think-on" }));
        caption.push(span(if replay.is_thinking { "checked busy" } else { "checked" }, progress));
        caption.push(toggle.sends(Event::ToggleThinking.into()));
    }
    vec![picture.into_any(), div("graph-caption", caption)].into_any()
}
