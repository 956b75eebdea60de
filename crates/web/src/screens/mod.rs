//! A folder for each screen, the list that joins each to its state, and the notebook that they are drawn in.

mod analysis;
mod exercise;
pub mod help;
mod history;
mod host;
mod join;
mod lessons;
mod live;
mod meet;
mod menu;
mod open;
mod planner;
mod play;
mod print;
mod progress;
mod puzzles;
mod review;
mod rivals;
mod settings;
mod studies;
mod waiting;

use crate::{
    board::Patterns,
    browser::page,
    chunks,
    state::{peek, select},
    widgets::Keyed,
};
use dotbox_app::{
    screens::{self as app, Screen},
    services::loader::{Chunk, Need},
};
use leptos::prelude::*;

/// `view`, if the current screen is an `S`.
fn show<S: Screen, V: IntoView + 'static>(view: impl Fn() -> V) -> Option<AnyView> {
    peek(|app| app.screen_as::<S>().is_some()).then(|| view().into_any())
}

fn of_first_download() -> Option<AnyView> {
    show::<app::play::Play, _>(play::PlayScreen).or_else(|| show::<app::waiting::Waiting, _>(waiting::WaitingScreen))
}

pub fn of_menu() -> Option<AnyView> {
    show::<app::menu::Menu, _>(menu::MenuScreen)
}

pub fn of_screens() -> Option<AnyView> {
    show::<app::analysis::Analysis, _>(analysis::AnalysisScreen)
        .or_else(|| show::<app::exercise::Exercise, _>(exercise::ExerciseScreen))
        .or_else(|| show::<app::help::Help, _>(help::HelpScreen))
        .or_else(|| show::<app::history::History, _>(history::HistoryScreen))
        .or_else(|| show::<app::lessons::Lessons, _>(lessons::LessonsScreen))
        .or_else(|| show::<app::progress::Progress, _>(progress::ProgressScreen))
        .or_else(|| show::<app::puzzles::Puzzles, _>(puzzles::PuzzlesScreen))
        .or_else(|| show::<app::review::Reviewer, _>(review::ReviewScreen))
        .or_else(|| show::<app::rivals::Rivals, _>(rivals::RivalsScreen))
        .or_else(|| show::<app::settings::Settings, _>(settings::SettingsScreen))
        .or_else(|| show::<app::studies::Studies, _>(studies::StudiesScreen))
}

pub fn of_reader() -> Option<AnyView> {
    show::<app::open::Open, _>(open::OpenScreen)
}

pub fn of_together() -> Option<AnyView> {
    show::<app::live::Live, _>(live::LiveScreen).or_else(|| show::<app::planner::Planner, _>(planner::PlannerScreen))
}

pub fn of_class() -> Option<AnyView> {
    show::<app::host::Host, _>(host::HostScreen)
        .or_else(|| show::<app::join::Join, _>(join::JoinScreen))
        .or_else(|| show::<app::meet::Meet, _>(meet::MeetScreen))
}

pub fn of_print() -> Option<AnyView> {
    show::<app::print::Print, _>(print::PrintScreen)
}

/// The whole page.
#[component]
pub fn Notebook() -> impl IntoView {
    let looks = select(|app| (app.texts().language(), app.services().settings().theme));
    Effect::new(move || {
        let (language, paper) = looks.get();
        page::show_looks(language, paper);
    });

    let visit = select(|app| (app.visit(), app.texts().language(), app.services().readings().is_some()));
    let screen = |_| {
        page::settle_into_screen(peek(|app| app.screen_as::<app::waiting::Waiting>().is_some()));
        of_first_download().or_else(|| chunks::loaded().find_map(|code| (code.screen)()))
    };
    let sharing = select(|app| {
        let services = app.services();
        services.sharing.clone().filter(|_| services.loader.has(Need::Chunk(Chunk::Screens)))
    });
    let dialog = |sharing: Option<_>| Some(chunks::loaded().find_map(|code| code.share_dialog)?(sharing?));
    view! {
        <main class="notebook">
            <Patterns />
            <Keyed by=visit children=screen />
            <Keyed by=sharing children=dialog />
            <div class="unseen" id="spoken" role="log" aria-live="polite" />
        </main>
    }
}
