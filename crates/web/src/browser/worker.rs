//! The port to the Web Worker, which is started by the first request.

use crate::runtime::send;
use dotbox_app::Event;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static ON_EVENT: Closure<dyn Fn(web_sys::Event)> = Closure::new(on_event as fn(web_sys::Event));
}

fn on_event(event: web_sys::Event) {
    // A failure is dealt with here, so the browser need not report it as uncaught.
    event.prevent_default();
    let reply = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
    send(reply.map_or(Event::WorkerFailed, Event::WorkerReplied));
}

fn set_handler(worker: &Worker, handler: Option<&js_sys::Function>) {
    worker.set_onmessage(handler);
    worker.set_onerror(handler);
}

fn start() -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&super::asset("worker.js"), &options)?;
    ON_EVENT.with(|handler| set_handler(&worker, Some(handler.as_ref().unchecked_ref())));
    Ok(worker)
}

pub fn post(message: &str) {
    let posted = WORKER.take().map_or_else(start, Ok).and_then(|worker| {
        WORKER.set(Some(worker.clone()));
        worker.post_message(&message.into())
    });
    if posted.is_err() {
        super::after(0, || send(Event::WorkerFailed));
    }
}

pub fn stop() {
    if let Some(worker) = WORKER.take() {
        set_handler(&worker, None);
        worker.terminate();
    }
}
