//! The coach's screens, and its parts of the menu and the game.

use crate::widgets::nothing;
use dotbox_app::App;
use leptos::prelude::*;

/// While this stays the same, the screen that [`screen`] built is left in place.
pub fn screen_key(_app: &App) -> String {
    String::new()
}

pub fn screen() -> AnyView {
    nothing()
}

/// An invitation above the menu's choices. This and the rest are drawn inside `live` regions.
pub fn menu_offer(_app: &App) -> AnyView {
    nothing()
}

pub fn menu_links(_app: &App) -> AnyView {
    nothing()
}

/// Buttons in the game's row of tools. A small phone has room for two.
pub fn game_tools(_app: &App) -> AnyView {
    nothing()
}

/// Up to three lines under the board, in place of the status.
pub fn game_note(_app: &App) -> Option<AnyView> {
    None
}

/// A button beside the rematch.
pub fn result_actions(_app: &App) -> AnyView {
    nothing()
}
