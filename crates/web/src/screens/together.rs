//! A live room, and the choices that the menu leaves out.

use super::{of, stage};
use crate::leptos::*;
use crate::{
    browser::{find, keys, page},
    model::{Model, follow, follow_screen},
    runtime::{act, counted, peek, t},
    tag::{Property, tag},
    widgets::*,
};
use dotbox_app::{
    Action, key,
    route::Plan,
    screens::{Live, Planner, planner::Choice},
};
use dotbox_party::{Colour, live::IDLE_DAYS};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, KeyboardEvent};

pub fn screen() -> Option<AnyView> {
    of::<Live>(room).or_else(|| of::<Planner>(planner))
}

fn room() -> AnyView {
    Model::of_app(|app| app.screen_as::<Live>().map(Live::has_board)).build(|&has_board| {
        page::settle_into_screen(false);
        match has_board {
            Some(true) => stage::stage("game live", |board| stage::scores_with(board, aside)),
            Some(false) => doorstep(),
            None => nothing(),
        }
    })
}

fn doorstep() -> AnyView {
    let notes = follow(
        |app| app.screen().notes(app.services()),
        |notes| {
            let status = paragraph("", notes.status.clone().unwrap_or_default());
            element("section", "", vec![status, div("actions", notes.actions.iter().map(control).collect())])
        },
    );
    page("prose", vec![notes])
}

fn aside(colour: Colour) -> AnyView {
    follow_screen(
        move |live: &Live, services| live.aside(colour, services).unwrap_or_default(),
        |(words, is_said)| span(if *is_said { "aside said" } else { "aside" }, words.clone()),
    )
}

fn planner() -> AnyView {
    let choices = follow_screen(Planner::choices, |choices| div("new-game", choices.iter().map(choice).collect()));
    let start = |label| button("button primary start", t(label), None, || act(Action::Start));
    if !peek(|app| app.screen_as().is_some_and(|planner: &Planner| planner.is_online)) {
        return page("prose planner", vec![choices, start(key::START)]);
    }
    let parts = vec![
        section("", t(key::PLAN_FRIENDS_ROOM), vec![code_field()]),
        section("", t(key::PLAN_NEW_ROOM), vec![choices]),
        start(key::PLAN_OPEN_ROOM),
        paragraph("small", counted(key::DATA_ROOMS, IDLE_DAYS as usize)),
    ];
    page("prose planner", parts)
}

fn choice(choice: &Choice) -> AnyView {
    let option = |(label, is_chosen, plan): &(String, bool, Option<Plan>)| {
        let plan = *plan;
        let input = tag("input", "")
            .set("type", "radio")
            .set("name", choice.name)
            .maybe("disabled", plan.is_none().then_some(""));
        let input = input.property("checked", Property::Flag(*is_chosen));
        let input = input.on("change", move |_| plan.into_iter().for_each(|plan| act(Action::Plan(plan))));
        element("label", "choice radio", vec![input.empty(), span("face", label.clone())])
    };
    let ink = Colour::named(choice.name).map_or("", Colour::name);
    let parts = vec![
        text("legend", ink, choice.legend.clone()),
        div("options", choice.options.iter().map(option).collect()),
        choice.about.clone().map_or_else(nothing, |about| div("about", vec![paragraph("small", about)])),
    ];
    element("fieldset", "", parts)
}

fn code_field() -> AnyView {
    let join = || {
        let field = find("#room-code").map(JsCast::unchecked_into::<HtmlInputElement>);
        act(Action::Join(field.map(|field| field.value()).unwrap_or_default()));
    };
    let settings = [
        ("id", "room-code"),
        ("type", "text"),
        ("autocomplete", "off"),
        ("autocapitalize", "characters"),
        ("spellcheck", "false"),
        ("enterkeyhint", "go"),
    ];
    let field = settings.into_iter().fold(tag("input", ""), |field, (name, value)| field.set(name, value));
    let field = field.on("input", |_| act(Action::DismissNotice)).on("keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if event.key() == "Enter" && !keys::is_composing(event) {
            join();
        }
    });
    let label = element("label", "", vec![span("small", t(key::PLAN_CODE)), field.empty()]);
    div("name-field", vec![label, button("button", t(key::PLAN_JOIN), None, join)])
}
