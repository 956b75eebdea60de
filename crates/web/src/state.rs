//! The one signal that holds the app, and the ways in which views read it.

use dotbox_app::{
    App,
    screens::Screen,
    services::{Services, store::Settings},
};
use leptos::prelude::*;
use std::cell::RefCell;

thread_local! {
    // Not a context, since the browser's own events reach it from outside any component.
    static APP: RefCell<Option<ArcRwSignal<App>>> = const { RefCell::new(None) };
}

pub fn provide(app: App) {
    APP.set(Some(ArcRwSignal::new(app)));
}

pub fn app() -> ArcRwSignal<App> {
    APP.with_borrow(Clone::clone).expect("nothing runs before the app is there")
}

/// Reads the state once. A change of screen or language draws the screen anew, so neither needs more than this.
pub fn peek<T>(read: impl FnOnce(&App) -> T) -> T {
    read(&app().read_untracked())
}

/// A piece of the state. Every event changes the app, so a view follows it only through such a memo.
pub fn select<T: PartialEq + Send + Sync + 'static>(read: impl Fn(&App) -> T + Send + Sync + 'static) -> Memo<T> {
    Memo::new(move |_| read(&app().read()))
}

/// A piece of one kind of screen. It is the default once another has opened.
pub fn select_screen<S: Screen, T: Default + PartialEq + Send + Sync + 'static>(
    read: impl Fn(&S, &Services) -> T + Send + Sync + 'static,
) -> Memo<T> {
    select(move |app| app.screen_as().map(|screen| read(screen, app.services())).unwrap_or_default())
}

pub fn select_setting<T: PartialEq + Send + Sync + 'static>(
    read: impl Fn(&Settings) -> T + Send + Sync + 'static,
) -> Memo<T> {
    select(move |app| read(app.services().settings()))
}
