//! Joins the app to the views and to the browser.
//!
//! There is one state. A [`live`] region is drawn again after every event and patched in place, which
//! keeps focus and running animations. What holds state of its own, such as a board or another `live` region, is built
//! outside one, under [`keyed`].

use crate::browser::{self, address, audio, files, page, storage, worker};
use dotbox_app::{App, Effect, Environment, Event, GameId, text::Value};
use leptos::prelude::{AnyView, ArcMemo, ArcTrigger, Get, IntoAny, Notify, Track, document, untrack};
use std::cell::RefCell;

thread_local! {
    static APP: RefCell<App> = RefCell::new(App::new(Environment {
        storage: Box::new(storage::LocalStorage),
        languages: page::languages(),
        seed: browser::random_seed(),
        utc_offset_minutes: -js_sys::Date::new_0().get_timezone_offset() as i32,
    }));
    static BOARD_CHANGED: ArcTrigger = ArcTrigger::new();
    static CHANGED: ArcTrigger = ArcTrigger::new();
    /// Effects that wait for a new line to be painted.
    static HELD_BACK: RefCell<Vec<Effect>> = const { RefCell::new(Vec::new()) };
}

pub fn start() {
    page::listen();
    storage::listen();
    audio::listen();
    if peek(|app| app.settings().sound) {
        audio::prepare();
    }
    address::listen();
    browser::after_paint(crate::rehearsal::run);
}

pub fn send(event: Event) {
    let before = peek(game_in_play);
    let effects = APP.with_borrow_mut(|app| app.update(event, js_sys::Date::now() as u64));
    HELD_BACK.with_borrow_mut(|held| held.extend(effects));
    BOARD_CHANGED.with(Notify::notify);
    // On a slow phone the rest of the page would hold a new line up for several frames.
    if before.is_some_and(|(id, lines)| peek(game_in_play) == Some((id, lines + 1))) && !document().hidden() {
        browser::after_paint(|| {
            redraw();
            browser::after(0, carry_out_held);
        });
    } else {
        carry_out_held();
        redraw();
    }
}

/// The id of the game at the table, and how many lines it has.
fn game_in_play(app: &App) -> Option<(GameId, usize)> {
    app.table().map(|table| (table.id, table.game.moves().len()))
}

fn redraw() {
    CHANGED.with(Notify::notify);
}

fn carry_out_held() {
    HELD_BACK.take().into_iter().for_each(carry_out);
}

fn carry_out(effect: Effect) {
    match effect {
        Effect::Address { fragment, replace } => address::show(&fragment, replace),
        Effect::Post(message) => worker::post(&message),
        Effect::StopWorker => worker::stop(),
        Effect::After { millis, event } => browser::after(millis, move || send(event)),
        Effect::Fetch { path, then } => browser::spawn(async move { send(then(files::fetch_text(&path).await)) }),
        Effect::Sound(sound) => audio::play(sound),
        Effect::Announce(sentence) => page::announce(&sentence),
        Effect::Download { name, text } => files::download_text(name, &text),
    }
}

/// Reads the state once.
pub fn peek<T>(read: impl FnOnce(&App) -> T) -> T {
    APP.with_borrow(read)
}

/// Reads the state, and has the enclosing effect or memo run again after each event.
pub fn watch<T>(read: impl FnOnce(&App) -> T) -> T {
    CHANGED.with(Track::track);
    peek(read)
}

/// As [`watch`], for what shows a new line ahead of the rest.
pub fn watch_first<T>(read: impl FnOnce(&App) -> T) -> T {
    BOARD_CHANGED.with(Track::track);
    peek(read)
}

/// The message with this key. A change of language builds the screen anew, so it need not be reactive.
pub fn t(key: &str) -> String {
    peek(|app| app.texts.get(key))
}

pub fn t_with(key: &str, arguments: &[(&str, Value<'_>)]) -> String {
    peek(|app| app.texts.with(key, arguments))
}

/// A region that follows the state.
pub fn live(view: impl Fn(&App) -> AnyView + Send + 'static) -> AnyView {
    reactive(Box::new(move || watch(&view)))
}

/// A region that is built from nothing whenever its key changes, and left alone otherwise.
pub fn keyed(key: fn(&App) -> String, view: impl Fn() -> AnyView + Copy + Send + 'static) -> AnyView {
    let key = ArcMemo::new(move |_| watch(key));
    reactive(Box::new(move || {
        key.get();
        // Leptos patches a view of the same type in place, but never a closure.
        reactive(Box::new(move || untrack(view)))
    }))
}

/// All reactive regions share this one type, which keeps the wasm small.
pub fn reactive(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    view.into_any()
}
