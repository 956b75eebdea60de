//! The WebSocket to the room server.

use super::{address, server};
use crate::runtime::send;
use dotbox_app::{
    Event, Ticket,
    services::socket::{SocketNews, SocketOrder},
};
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

thread_local! {
    static WANTED: Cell<Option<Ticket>> = const { Cell::new(None) };
    static SOCKET: RefCell<Option<WebSocket>> = const { RefCell::new(None) };
    static ON_EVENT: Closure<dyn Fn(web_sys::Event)> = Closure::new(on_event as fn(web_sys::Event));
}

pub fn carry_out(order: SocketOrder) {
    match order {
        SocketOrder::Send(text) => {
            let open = SOCKET.with_borrow(Clone::clone).filter(|socket| socket.ready_state() == WebSocket::OPEN);
            open.inspect(|socket| _ = socket.send_with_str(&text));
        }
        SocketOrder::Close => close(),
        SocketOrder::Connect(ticket) => {
            close();
            WANTED.set(Some(ticket));
            super::spawn(connect(ticket));
        }
    }
}

fn close() {
    WANTED.set(None);
    if let Some(socket) = SOCKET.take() {
        set_handler(&socket, None);
        _ = socket.close();
    }
}

async fn connect(ticket: Ticket) {
    let description = server::describe().await;
    if WANTED.get() != Some(ticket) {
        return;
    }
    let Some(description) = description else { return report(SocketNews::Closed) };
    let absolute =
        |rooms: String| if rooms.contains("://") { rooms } else { address::beside(&rooms).replacen("http", "ws", 1) };
    let Some(socket) = description.rooms.and_then(|rooms| WebSocket::new(&absolute(rooms)).ok()) else {
        return report(SocketNews::NoServer);
    };
    ON_EVENT.with(|handler| set_handler(&socket, Some(handler.as_ref().unchecked_ref())));
    SOCKET.set(Some(socket));
}

fn set_handler(socket: &WebSocket, handler: Option<&js_sys::Function>) {
    socket.set_onopen(handler);
    socket.set_onmessage(handler);
    socket.set_onclose(handler);
}

fn on_event(event: web_sys::Event) {
    report(match event.type_().as_str() {
        "open" => secret_bits().map_or(SocketNews::Closed, SocketNews::Opened),
        "message" => SocketNews::Text(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default()),
        _ => SocketNews::Closed,
    });
}

fn secret_bits() -> Option<u128> {
    let mut bytes = [0; 16];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(u128::from_le_bytes(bytes))
}

fn report(news: SocketNews) {
    if let Some(ticket) = WANTED.get() {
        send(Event::Socket(ticket, news));
    }
}
