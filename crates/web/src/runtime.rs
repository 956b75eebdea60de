//! Hands the browser's events to the app, and carries out the app's effects in the browser.

use crate::{
    browser::{self, address, audio, double_tap, files, keys, overflow, page, scroll, storage, worker},
    chunks, state,
};
use dotbox_app::{
    Action, Boot, Effect, Environment, Event, Route,
    services::{loader::Chunk, socket::SocketOrder},
};
use leptos::prelude::Write;

/// `None` if the texts, or the menu that is to be shown, cannot be fetched. The home of the HTML may be in use
/// meanwhile, so the work comes in short tasks.
pub async fn prepare(early_path: &str, early_texts: String) -> Option<()> {
    let boot = Boot::new(Environment {
        storage: Box::new(storage::LocalStorage),
        languages: page::languages(),
        seed: browser::random_seed(),
        utc_offset_minutes: -js_sys::Date::new_0().get_timezone_offset() as i32,
        device: worker::device(),
    });
    let path = boot.texts_path();
    let texts = if path == early_path { early_texts } else { files::fetch_text(&path).await? };
    browser::next_task().await;
    state::provide(boot.finish(&texts)?);
    browser::next_task().await;
    // The app then gets it as soon as it asks, so no frame comes between the home of the HTML and its own.
    if let Ok(Route::Menu { .. }) = Route::parse(&address::current()) {
        chunks::load(Chunk::Menu).await?;
        browser::next_task().await;
    }
    Some(())
}

pub fn listen() {
    address::listen();
    page::listen();
    keys::listen();
    storage::listen();
    audio::listen();
    double_tap::listen();
    scroll::listen();
    overflow::listen();
}

pub fn send(event: Event) {
    let effects = {
        let state = state::app();
        let mut app = state.write();
        app.set_steady_time(browser::steady_time() as u64);
        app.update(event, js_sys::Date::now() as u64)
    };
    effects.into_iter().for_each(carry_out);
}

pub fn act(action: impl Into<Action>) {
    send(Event::Act(action.into()));
}

fn carry_out(effect: Effect) {
    match effect {
        Effect::Address { fragment, replace } => address::show(&fragment, replace),
        Effect::Post(id, message) => worker::post(id, &message),
        Effect::StopWorker(id) => worker::stop(id),
        Effect::Socket(order) => order_socket(None, order),
        Effect::SideSocket { topic, order } => order_socket(Some(topic), order),
        Effect::After { millis, ticket } => browser::after(millis, move || send(Event::TimeUp(ticket))),
        Effect::Fetch(path) => browser::spawn(async move {
            let text = files::fetch_text(&path).await;
            send(Event::Fetched { path, text });
        }),
        Effect::LoadChunk(chunk) => {
            browser::spawn(async move { send(Event::ChunkLoaded(chunk, chunks::load(chunk).await)) })
        }
        Effect::Persist => storage::ask_to_persist(),
        Effect::Sound(sound) => audio::play(sound),
        Effect::Announce(sentence) => page::announce(&sentence),
        Effect::Download { name, text } => files::download_text(name, &text),
    }
}

fn order_socket(topic: Option<&'static str>, order: SocketOrder) {
    if let Some(carry_out) = chunks::loaded().find_map(|code| code.socket) {
        carry_out(topic, order);
    }
}
