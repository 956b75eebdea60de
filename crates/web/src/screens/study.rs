//! The coach's screens that have a board: the review, the analysis board, and a lesson or puzzle.

use super::{
    moves,
    stage::{scores, stage, stage_with},
};
use crate::leptos::*;
use crate::{
    board::drawing::path,
    browser::{keys, page},
    model::follow_screen,
    runtime::{act, peek, t},
    tag::{Property, tag},
    widgets::{control, div, nothing, size_picker, span},
};
use dotbox_app::{
    Action, key,
    panel::{Control, Look},
    screens::{Analysis, Exercise, Reviewer, review::GRAPH_FRAME},
    study::Edit,
};

/// Page Up and Page Down step through the lines from anywhere, and the arrows do wherever they have no other use.
fn listen_for_steps() {
    keys::on_screen(|press, event| {
        let (has_arrows, is_in_list) = (!page::targets(event, ".board, input"), page::targets(event, "#moves"));
        act(match press.name.as_str() {
            "PageUp" => Action::Step(-1),
            "PageDown" => Action::Step(1),
            "ArrowLeft" if has_arrows => Action::Step(-1),
            "ArrowRight" if has_arrows => Action::Step(1),
            "ArrowUp" if is_in_list => Edit::Switch(-1).into(),
            "ArrowDown" if is_in_list => Edit::Switch(1).into(),
            "Home" if is_in_list => Action::Step(isize::MIN),
            "End" if is_in_list => Action::Step(isize::MAX),
            // The board would take them for its own.
            "Enter" | " " if is_in_list => return true,
            _ => return false,
        });
        true
    });
}

pub fn review() -> AnyView {
    listen_for_steps();
    stage_with("study review", |_| vec![graph(), graph_caption()].into_any(), nothing, moves::pane::<Reviewer>)
}

/// Who wins under perfect play, line by line. A slider lies over it.
fn graph() -> AnyView {
    let layers = follow_screen(
        |reviewer: &Reviewer, _| reviewer.graph(),
        |layers| layers.iter().map(|(class, data)| path(class, data.clone())).collect::<Vec<_>>().into_any(),
    );
    let sides = follow_screen(Reviewer::names, |names| Vec::from(names.clone().map(|name| span("", name))).into_any());
    let slider = follow_screen(
        |reviewer: &Reviewer, services| (reviewer.shown(), reviewer.played(), reviewer.place(services.texts())),
        |(shown, played, place)| {
            let slider = tag("input", "")
                .set("type", "range")
                .number("min", played.start as i32)
                .number("max", played.end as i32)
                .property("value", Property::Number(*shown as u32));
            let slider = slider.set("aria-label", &t(key::REVIEW_GRAPH)).set("aria-valuetext", place);
            slider.on("input", |event| act(Action::Seek(event_target_value(event).parse().unwrap_or(0)))).empty()
        },
    );
    let picture =
        tag("svg", "").set("viewBox", GRAPH_FRAME).set("preserveAspectRatio", "none").set("aria-hidden", "true");
    div(
        "graph",
        vec![picture.with(vec![layers]), tag("div", "sides").set("aria-hidden", "true").with(vec![sides]), slider],
    )
}

fn graph_caption() -> AnyView {
    follow_screen(
        |reviewer: &Reviewer, services| {
            let progress = reviewer.progress(services.texts());
            (reviewer.place(services.texts()), progress.map(|progress| (progress, reviewer.is_thinking())))
        },
        |(place, progress)| {
            let mut caption = vec![span("place", place.clone())];
            if let Some((progress, is_thinking)) = progress.clone() {
                let label = t(if is_thinking { key::STOP } else { key::THINK_ON });
                caption.push(span(if is_thinking { "checked busy" } else { "checked" }, progress));
                caption.push(control(&Control::new(Look::Quiet, label, Action::ToggleThinking)));
            }
            div("graph-caption", caption)
        },
    )
}

pub fn analysis() -> AnyView {
    listen_for_steps();
    let picker = || {
        follow_screen(
            |analysis: &Analysis, _| analysis.size_to_set_up(),
            |size| size.map_or_else(nothing, |size| size_picker(size, |size| act(Action::Resize(size)))),
        )
    };
    stage_with("study analysis", scores, picker, moves::pane::<Analysis>)
}

pub fn exercise() -> AnyView {
    let is_lesson = peek(|app| app.screen_as().and_then(Exercise::progress).is_some());
    stage(if is_lesson { "study exercise" } else { "study exercise puzzle" }, |board| {
        vec![
            scores(board),
            follow_screen(|exercise: &Exercise, _| exercise.progress(), |it| it.map_or_else(nothing, progress)),
        ]
        .into_any()
    })
}

/// A dot for each step of a lesson.
fn progress((number, all): (usize, usize)) -> AnyView {
    let spoken = peek(|app| app.texts().with(key::LESSON_STEP, &[("number", number.into()), ("all", all.into())]));
    let pips = (1..=all).map(|step| span(if step <= number { "pip reached" } else { "pip" }, String::new()));
    div("progress", pips.chain([span("unseen", spoken)]).collect())
}
