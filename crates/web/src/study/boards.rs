//! The coach's screens that have a board: the review, the analysis board, and a lesson or puzzle.

use super::{graph, icons, notes};
use crate::{
    board::board,
    browser::{self, page},
    doodles::Icon,
    runtime::{live, peek, send, t, t_with},
    screens::game::{scores, typing_switch},
    widgets::{Button, div, nothing, plain, size_picker, span, table, top_bar},
};
use dotbox_app::{
    App,
    study::{self, Event, Route, Screen},
};
use leptos::prelude::*;

fn tool(key: &str, icon: Icon) -> Button {
    Button::new("tool", t(key)).icon(icon)
}

fn screen(
    class: &'static str,
    title: AnyView,
    corner: fn(&App) -> AnyView,
    strip: AnyView,
    tools: fn(&App) -> AnyView,
) -> AnyView {
    let board = board(study::board, |line| Event::Draw(line).into());
    div(class, vec![table(top_bar(title, live(corner)), strip, board, vec![live(notes::of_screen)], live(tools))])
}

fn score_strip(app: &App) -> AnyView {
    study::board(app).map_or_else(nothing, |view| scores(&view))
}

fn share(app: &App) -> AnyView {
    let game = match &app.study.screen {
        Screen::Review(replay) => replay.review.game(),
        Screen::Analysis(analysis) => &analysis.game,
        _ => return nothing(),
    };
    tool("share", Icon::SHARE).sends(dotbox_app::Event::Share(game.clone(), app.route().clone()))
}

/// Page Up and Page Down step through the lines from anywhere, and the arrows do wherever they have no other use.
fn listen_for_steps(with_arrows: bool) {
    let keys = window_event_listener(leptos::ev::keydown, move |event| {
        let arrows = with_arrows && !page::targets(&event, ".board, input");
        let lines = match page::game_key(&event).as_deref() {
            Some("PageUp") => -1,
            Some("PageDown") => 1,
            Some("ArrowLeft") if arrows => -1,
            Some("ArrowRight") if arrows => 1,
            _ => return,
        };
        event.prevent_default();
        send(Event::Step(lines).into());
    });
    on_cleanup(move || keys.remove());
}

fn steppers(can_go_back: bool, can_go_forward: bool) -> AnyView {
    vec![
        tool("step-back", icons::BACK).sends_if(can_go_back, Event::Step(-1).into()),
        tool("step-forward", icons::FORWARD).sends_if(can_go_forward, Event::Step(1).into()),
    ]
    .into_any()
}

pub fn review() -> AnyView {
    listen_for_steps(true);
    // Nothing can be drawn here, so the keys start at the slider instead of the board.
    browser::after(0, || _ = page::focus(".graph input"));
    screen("study review", plain(t("review")), share, live(graph::strip), |app| {
        let Screen::Review(replay) = &app.study.screen else { return nothing() };
        let turning_point = replay.key_moment();
        vec![
            steppers(replay.shown > 0, replay.shown < replay.review.game().moves().len()),
            tool("review-go-to-turning-point", icons::FLAG)
                .sends_if(turning_point.is_some(), Event::Seek(turning_point.unwrap_or(0)).into()),
            notes::structure_switch(app),
            tool("review-analyse", icons::LENS).sends(Route::Analysis(Some(replay.game_to_analyse())).into()),
        ]
        .into_any()
    })
}

pub fn analysis() -> AnyView {
    listen_for_steps(false);
    let strip = live(|app| match &app.study.screen {
        Screen::Analysis(analysis) if analysis.is_setting_up => {
            let picker = size_picker(analysis.game.size(), |size| send(Event::Resize(size).into()));
            div("setting-up", vec![score_strip(app), picker])
        }
        _ => score_strip(app),
    });
    screen("study analysis", plain(t("analysis")), share, strip, |app| {
        let Screen::Analysis(analysis) = &app.study.screen else { return nothing() };
        vec![
            steppers(!analysis.game.moves().is_empty(), !analysis.ahead.is_empty()),
            tool("set-up", icons::ERASER).pressed(analysis.is_setting_up).sends(Event::ToggleSetUp.into()),
            notes::structure_switch(app),
            typing_switch(app),
        ]
        .into_any()
    })
}

pub fn exercise() -> AnyView {
    let title = live(|app| match &app.study.screen {
        Screen::Exercise(exercise) => plain(exercise.title(app)),
        _ => nothing(),
    });
    let list = |app: &App| {
        let Screen::Exercise(exercise) = &app.study.screen else { return nothing() };
        let (key, route) =
            if exercise.progress().is_some() { ("lessons", Route::Lessons) } else { ("puzzles", Route::Puzzles) };
        tool(key, icons::LIST).sends(route.into())
    };
    let is_puzzle = peek(|app| matches!(app.route(), dotbox_app::Route::Study(Route::Puzzle(_))));
    screen(
        if is_puzzle { "study exercise puzzle" } else { "study exercise" },
        title,
        list,
        vec![live(score_strip), live(progress)].into_any(),
        |app| {
            let Screen::Exercise(exercise) = &app.study.screen else { return nothing() };
            vec![
                tool("start-over", Icon::RESTART).sends(Event::StartOver.into()),
                notes::hint_button(exercise.is_playing()),
                notes::structure_switch(app),
                typing_switch(app),
            ]
            .into_any()
        },
    )
}

/// A dot for each step of a lesson.
fn progress(app: &App) -> AnyView {
    let Screen::Exercise(exercise) = &app.study.screen else { return nothing() };
    let Some((number, all)) = exercise.progress() else { return nothing() };
    let spoken = span("unseen", t_with("lesson-step", &[("number", number.into()), ("all", all.into())]));
    let pips = (1..=all).map(|step| span(if step <= number { "pip reached" } else { "pip" }, String::new()));
    div("progress", pips.chain([spoken]).collect())
}
