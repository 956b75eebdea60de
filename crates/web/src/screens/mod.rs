//! The views of the screens, and the choice between them.

mod help;
mod library;
mod menu;
mod moves;
pub mod open;
mod rivals;
mod settings;
pub mod share;
mod stage;
mod study;
pub mod together;

use crate::leptos::*;
use crate::{
    board::drawing,
    browser::page,
    later,
    model::{Model, effect},
    runtime::{peek, t},
    tag::tag,
    widgets::{self, control, element, nothing, paragraph},
};
use dotbox_app::{
    Action, App, key,
    panel::{Control, Look},
    screens::{self, Screen, Waiting},
    services::loader::{Need, Part},
};

pub fn root() -> AnyView {
    let looks = Model::of_app(|app| (app.texts().language(), app.services().settings().theme));
    effect(move || _ = looks.with(|&looks| Some(looks)).map(|(language, paper)| page::show_looks(language, paper)));

    let has_failed = |app: &App| app.screen_as::<Waiting>().map(|waiting| waiting.has_failed(app.services()));
    let writing = |app: &App| (app.texts().language(), app.services().readings().is_some());
    let screen = Model::of_app(move |app| (app.visit(), writing(app), has_failed(app))).build(|&(_, _, has_failed)| {
        page::settle_into_screen(has_failed.is_some());
        has_failed.map(waiting).or_else(current_screen).unwrap_or_else(nothing)
    });
    let has_dialog = |app: &App| app.services().loader.has(Need::Code(Part::Screens));
    let dialog =
        Model::of_app(move |app| app.services().sharing.clone().filter(|_| has_dialog(app))).build(|sharing| {
            let draw = later::loaded().find_map(|code| code.dialog);
            draw.zip(sharing.as_ref()).map_or_else(nothing, |(draw, sharing)| draw(sharing))
        });
    let log = tag("div", "unseen").set("id", "spoken").set("role", "log").set("aria-live", "polite").empty();
    element("main", "sheet", vec![drawing::patterns(), screen, dialog, log])
}

/// The view, if the current screen is of this kind.
fn of<S: Screen>(view: fn() -> AnyView) -> Option<AnyView> {
    peek(|app| app.screen_as::<S>().is_some()).then(view)
}

fn current_screen() -> Option<AnyView> {
    of::<screens::Menu>(menu::screen)
        .or_else(|| of::<screens::Play>(|| stage::stage("game", stage::scores)))
        .or_else(|| later::loaded().find_map(|code| (code.screen)()))
}

pub fn later_screen() -> Option<AnyView> {
    of::<screens::Help>(help::screen)
        .or_else(|| of::<screens::Settings>(settings::screen))
        .or_else(|| of::<screens::Reviewer>(study::review))
        .or_else(|| of::<screens::Analysis>(study::analysis))
        .or_else(|| of::<screens::Exercise>(study::exercise))
        .or_else(|| of::<screens::Rivals>(rivals::screen))
        .or_else(|| of::<screens::library::Studies>(library::studies))
        .or_else(|| of::<screens::library::History>(library::history))
        .or_else(|| of::<screens::library::Lessons>(library::lessons))
        .or_else(|| of::<screens::library::Puzzles>(library::puzzles))
}

fn waiting(has_failed: bool) -> AnyView {
    let retry =
        || vec![paragraph("", t(key::LOAD_FAILED)), control(&Control::new(Look::Plain, t(key::RETRY), Action::Reload))];
    widgets::page("prose", if has_failed { retry() } else { Vec::new() })
}
