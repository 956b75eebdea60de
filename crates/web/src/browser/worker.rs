//! The ports to the Web Workers, each of which is started by its first request.

use crate::runtime::send;
use dotbox_app::{
    Event,
    services::jobs::{Device, MOST_WORKERS, WorkerId},
};
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

type Handler = Closure<dyn Fn(web_sys::Event)>;

thread_local! {
    static WORKERS: [RefCell<Option<Worker>>; MOST_WORKERS] = Default::default();
    static ON_EVENT: [Handler; MOST_WORKERS] =
        std::array::from_fn(|number| Closure::new(move |event| on_event(WorkerId(number), event)));
}

pub fn device() -> Device {
    let navigator = window().navigator();
    Device { cores: navigator.hardware_concurrency() as usize, has_touch: navigator.max_touch_points() > 0 }
}

fn on_event(id: WorkerId, event: web_sys::Event) {
    // A failure is dealt with here, so the browser need not report it as uncaught.
    event.prevent_default();
    let reply = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
    send(reply.map_or(Event::WorkerFailed(id), |json| Event::WorkerReplied(id, json)));
}

fn set_handler(worker: &Worker, handler: Option<&js_sys::Function>) {
    worker.set_onmessage(handler);
    worker.set_onerror(handler);
}

fn replace(id: WorkerId, worker: Option<Worker>) -> Option<Worker> {
    WORKERS.with(|workers| workers[id.0].replace(worker))
}

fn start(id: WorkerId) -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&super::asset("worker.js"), &options)?;
    ON_EVENT.with(|handlers| set_handler(&worker, Some(handlers[id.0].as_ref().unchecked_ref())));
    Ok(worker)
}

pub fn post(id: WorkerId, message: &str) {
    let posted = replace(id, None).map_or_else(|| start(id), Ok).and_then(|worker| {
        replace(id, Some(worker.clone()));
        worker.post_message(&message.into())
    });
    if posted.is_err() {
        super::after(0, move || send(Event::WorkerFailed(id)));
    }
}

pub fn stop(id: WorkerId) {
    if let Some(worker) = replace(id, None) {
        set_handler(&worker, None);
        worker.terminate();
    }
}
