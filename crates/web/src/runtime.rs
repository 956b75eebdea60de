//! Joins the app to the views and to the browser.

use crate::leptos::{ArcTrigger, Notify, Track};
use crate::{
    browser::{self, address, audio, double_tap, files, keys, page, scroll, storage, worker},
    later,
};
use dotbox_app::{Action, App, Boot, Effect, Environment, Event, text::Key};
use std::cell::{OnceCell, RefCell};

thread_local! {
    static APP: OnceCell<RefCell<App>> = const { OnceCell::new() };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// `None` if the texts cannot be fetched.
pub async fn start() -> Option<()> {
    let boot = Boot::new(Environment {
        storage: Box::new(storage::LocalStorage),
        languages: page::languages(),
        seed: browser::random_seed(),
        utc_offset_minutes: -js_sys::Date::new_0().get_timezone_offset() as i32,
    });
    let texts = files::fetch_text(&boot.texts_path()).await?;
    let app = boot.finish(&texts)?;
    if app.services().settings().sound {
        audio::prepare();
    }
    APP.with(|cell| cell.set(RefCell::new(app)).ok())?;
    for listen in [
        address::listen,
        page::listen,
        keys::listen,
        storage::listen,
        audio::listen,
        double_tap::listen,
        scroll::listen,
    ] {
        listen();
    }
    Some(())
}

fn with_app<T>(read: impl FnOnce(&RefCell<App>) -> T) -> T {
    APP.with(|cell| read(cell.get().expect("nothing runs before the start")))
}

pub fn send(event: Event) {
    let effects = with_app(|app| app.borrow_mut().update(event, js_sys::Date::now() as u64));
    CHANGED.with(Notify::notify);
    effects.into_iter().for_each(carry_out);
}

pub fn act(action: impl Into<Action>) {
    send(Event::Act(action.into()));
}

fn carry_out(effect: Effect) {
    match effect {
        Effect::Address { fragment, replace } => address::show(&fragment, replace),
        Effect::Post(message) => worker::post(&message),
        Effect::StopWorker => worker::stop(),
        Effect::Socket(order) => {
            if let Some(carry_out) = later::loaded().find_map(|code| code.socket) {
                carry_out(order);
            }
        }
        Effect::After { millis, ticket } => browser::after(millis, move || send(Event::TimeUp(ticket))),
        Effect::Fetch(path) => browser::spawn(async move {
            let text = files::fetch_text(&path).await;
            send(Event::Fetched { path, text });
        }),
        Effect::LoadCode(part) => {
            browser::spawn(async move { send(Event::CodeArrived(part, later::load(part).await)) })
        }
        Effect::Persist => storage::ask_to_persist(),
        Effect::Sound(sound) => audio::play(sound),
        Effect::Announce(sentence) => page::announce(&sentence),
        Effect::Download { name, text } => files::download_text(name, &text),
    }
}

/// Reads the state once.
pub fn peek<T>(read: impl FnOnce(&App) -> T) -> T {
    with_app(|app| read(&app.borrow()))
}

/// Reads the state, and has the enclosing model computed again after each event.
pub fn watch<T>(read: impl FnOnce(&App) -> T) -> T {
    CHANGED.with(Track::track);
    peek(read)
}

/// The message with this key. A change of language builds the screen anew, so it need not be reactive.
pub fn t(key: Key) -> String {
    peek(|app| app.texts().get(key))
}

pub fn counted(key: Key, count: usize) -> String {
    peek(|app| app.texts().counted(key, count))
}
