//! The screens, and the choice between them.

pub mod game;
mod help;
mod menu;
mod open;
mod settings;
mod share;

use crate::{
    board::drawing,
    browser::page,
    runtime::{peek, watch},
    study,
    widgets::{element, screen},
};
use dotbox_app::{App, Route, text::Loading};
use leptos::prelude::*;

pub fn root() -> AnyView {
    Effect::new(|| watch(page::follow_settings));
    let log = view! { <div id="spoken" class="unseen" role="log" aria-live="polite"></div> }.into_any();
    element("main", "sheet", vec![drawing::patterns(), screen(screen_key, current_screen), share::dialog(), log])
}

fn screen_key(app: &App) -> String {
    let name = match app.route() {
        Route::Menu => "menu".into(),
        Route::Settings => "settings".into(),
        Route::Open => "open".into(),
        Route::Help => format!("help {}", app.texts.loading("help").unwrap_or(Loading::Waiting) as u8),
        Route::Study(_) => format!("study {}", study::screen_key(app)),
        Route::Play(_) | Route::Game(_) | Route::New { .. } | Route::Friend(_) => "game".into(),
    };
    name + app.texts.language().tag()
}

fn current_screen() -> AnyView {
    match peek(|app| app.route().clone()) {
        Route::Menu => menu::screen(),
        Route::Settings => settings::screen(),
        Route::Open => open::screen(),
        Route::Help => help::screen(),
        Route::Study(_) => study::screen(),
        Route::Play(_) | Route::Game(_) | Route::New { .. } | Route::Friend(_) => game::screen(),
    }
}
