//! Keeps how far a screen was scrolled in its entry of the history. The browser's own restoring would come before the
//! screen is drawn.

use super::{after, on_window};
use leptos::prelude::window;
use std::cell::Cell;
use web_sys::ScrollRestoration;

/// Browsers limit how often the history may be written to.
const STILL_MILLIS: u32 = 400;

thread_local! {
    /// Where the screen that is on its way was left.
    static RECALLED: Cell<Option<f64>> = const { Cell::new(None) };
    static SCROLLS: Cell<u32> = const { Cell::new(0) };
}

pub fn listen() {
    _ = window().history().and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
    on_window("scroll", |_| {
        let count = SCROLLS.get().wrapping_add(1);
        SCROLLS.set(count);
        after(STILL_MILLIS, move || _ = (SCROLLS.get() == count).then(remember));
    });
    // A link is about to be followed, or the page to be loaded again.
    on_window("click", |event| _ = super::page::targets(&event, "a").then(remember));
    on_window("beforeunload", |_| remember());
}

fn stored() -> f64 {
    window().history().ok().and_then(|history| history.state().ok()?.as_f64()).unwrap_or(0.0)
}

pub fn remember() {
    let top = window().scroll_y().unwrap_or(0.0);
    if RECALLED.get().is_none() && top != stored() {
        _ = window().history().and_then(|history| history.replace_state(&top.into(), ""));
    }
}

/// The address has changed.
pub fn recall() {
    RECALLED.set(Some(stored()).filter(|&top| top > 0.0));
}

/// A new screen has been drawn, or one that stands in for it.
pub fn restore(is_waiting: bool) {
    window().scroll_to_with_x_and_y(0.0, if is_waiting { 0.0 } else { RECALLED.take().unwrap_or(0.0) });
}
