//! The coach's screens, and its parts of the menu and the game.

mod boards;
mod graph;
mod icons;
mod lists;
mod notes;

use crate::{
    runtime::{peek, t},
    widgets::{Button, awaiting_texts, link, menu_link, nothing, page, paragraph, span},
};
use dotbox_app::{
    App,
    study::{self, Content, Event, Route, Screen},
    text::Loading,
};
use leptos::prelude::*;

/// While this stays the same, the screen that [`screen`] built is left in place.
pub fn screen_key(app: &App) -> String {
    let name = match app.route() {
        // The address follows the position.
        dotbox_app::Route::Study(Route::Analysis(_)) => "analysis".into(),
        route => route.to_string(),
    };
    format!("{name} {} {}", app.texts.loading(study::TEXTS).unwrap_or(Loading::Waiting) as u8, content(app) as u8)
}

/// How far the lessons or puzzles that this screen needs have come.
fn content(app: &App) -> Loading {
    fn loading<T>(content: &Content<T>) -> Loading {
        match content {
            Content::Absent | Content::Waiting => Loading::Waiting,
            Content::Ready(_) => Loading::Ready,
            Content::Failed => Loading::Failed,
        }
    }
    match app.route() {
        _ if !matches!(app.study.screen, Screen::NoBoard) => Loading::Ready,
        dotbox_app::Route::Study(Route::Lessons | Route::Lesson(_)) => loading(&app.study.library.lessons),
        dotbox_app::Route::Study(Route::Puzzles | Route::Puzzle(_)) => loading(&app.study.library.puzzles),
        _ => Loading::Ready,
    }
}

pub fn screen() -> AnyView {
    if let Some(placeholder) = awaiting_texts(study::TEXTS) {
        return placeholder;
    }
    match (peek(content), peek(|app| app.route().clone())) {
        (Loading::Ready, dotbox_app::Route::Study(route)) => match route {
            Route::Review(_) => boards::review(),
            Route::Analysis(_) => boards::analysis(),
            Route::Lesson(_) | Route::Puzzle(_) => boards::exercise(),
            Route::Lessons => lists::lessons(),
            Route::Puzzles => lists::puzzles(),
            Route::History => lists::history(),
        },
        (Loading::Failed, _) => {
            let retry = Button::new("button", t("retry")).sends(Event::Reload.into());
            page("prose", t("load-failed-title"), vec![paragraph("", t("load-failed")), retry])
        }
        _ => page("prose", t("loading"), Vec::new()),
    }
}

/// An invitation above the menu's choices. This and the rest are drawn inside `live` regions.
pub fn menu_offer(app: &App) -> AnyView {
    if !app.saved().is_first_visit() || app.saved().study.has_done_any_lesson() {
        return nothing();
    }
    let lesson = Route::Lesson(study::FIRST_LESSON.into());
    link("offer", &lesson.into(), vec![crate::doodles::icon(icons::LESSON), span("", t("first-lesson"))])
}

pub fn menu_links() -> AnyView {
    let links = [
        (Route::Lessons, icons::LESSON, "lessons"),
        (Route::Puzzles, icons::PUZZLE, "puzzles"),
        (Route::History, icons::GRAPH, "history"),
        (Route::Analysis(None), icons::LENS, "analysis"),
    ];
    Vec::from(links.map(|(route, icon, key)| menu_link(&route.into(), icon, t(key)))).into_any()
}

/// Buttons in the game's row of tools. A small phone has room for two.
pub fn game_tools(app: &App) -> AnyView {
    vec![notes::hint_button(app.can_draw()), notes::structure_switch(app)].into_any()
}

/// Up to three lines under the board, in place of the status.
pub fn game_note(app: &App) -> Option<AnyView> {
    let has_texts = app.texts.loading(study::TEXTS) == Some(Loading::Ready);
    has_texts.then(|| study::note(app).map(notes::note).or_else(|| notes::legend(app))).flatten()
}

/// A button beside the rematch.
pub fn result_actions(app: &App) -> AnyView {
    let review = |game| Button::new("button", t("review")).icon(icons::GRAPH).sends(Route::Review(game).into());
    app.table().map_or_else(nothing, |table| review(table.game.clone()))
}
