//! The WebSockets to the server: one for a room, and one beside it that has a topic.

use super::{address, server};
use crate::runtime::send;
use dotbox_app::{
    Event, Ticket,
    services::socket::{SocketNews, SocketOrder},
};
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

/// A connection that is wanted, and its socket once there is one.
type Slot = Option<(Ticket, Option<WebSocket>)>;

thread_local! {
    static SLOTS: RefCell<[Slot; 2]> = const { RefCell::new([None, None]) };
    static ON_EVENT: Closure<dyn Fn(web_sys::Event)> = Closure::new(on_event as fn(web_sys::Event));
}

pub fn carry_out(topic: Option<&'static str>, order: SocketOrder) {
    let slot = usize::from(topic.is_some());
    match order {
        SocketOrder::Send(text) => {
            let socket = SLOTS.with_borrow(|slots| slots[slot].clone()?.1);
            if let Some(open) = socket.filter(|socket| socket.ready_state() == WebSocket::OPEN) {
                _ = open.send_with_str(&text);
            }
        }
        SocketOrder::Close => replace(slot, None),
        SocketOrder::Connect(ticket) => {
            replace(slot, Some((ticket, None)));
            super::spawn(connect(slot, topic, ticket));
        }
    }
}

fn replace(slot: usize, next: Slot) {
    if let Some((_, Some(socket))) = SLOTS.with_borrow_mut(|slots| std::mem::replace(&mut slots[slot], next)) {
        set_handler(&socket, None);
        _ = socket.close();
    }
}

async fn connect(slot: usize, topic: Option<&str>, ticket: Ticket) {
    let description = server::describe().await;
    if SLOTS.with_borrow(|slots| slots[slot].as_ref().is_none_or(|(wanted, _)| *wanted != ticket)) {
        return;
    }
    let Some(description) = description else { return send(Event::Socket(ticket, SocketNews::Closed)) };
    let full_address = |rooms: String| {
        let rooms = if rooms.contains("://") { rooms } else { address::top().replacen("http", "ws", 1) + &rooms };
        let joint = if rooms.contains('?') { '&' } else { '?' };
        topic.map(|topic| format!("{rooms}{joint}for={topic}")).unwrap_or(rooms)
    };
    let Some(socket) = description.rooms.and_then(|rooms| WebSocket::new(&full_address(rooms)).ok()) else {
        return send(Event::Socket(ticket, SocketNews::NoServer));
    };
    ON_EVENT.with(|handler| set_handler(&socket, Some(handler.as_ref().unchecked_ref())));
    replace(slot, Some((ticket, Some(socket))));
}

fn set_handler(socket: &WebSocket, handler: Option<&js_sys::Function>) {
    socket.set_onopen(handler);
    socket.set_onmessage(handler);
    socket.set_onclose(handler);
}

fn on_event(event: web_sys::Event) {
    let source = event.target().map(JsCast::unchecked_into::<WebSocket>);
    let ticket = SLOTS.with_borrow(|slots| Some(slots.iter().flatten().find(|(_, socket)| *socket == source)?.0));
    let Some(ticket) = ticket else { return };
    let news = match event.type_().as_str() {
        "open" => secret_bits().map_or(SocketNews::Closed, SocketNews::Opened),
        "message" => SocketNews::Text(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default()),
        _ => SocketNews::Closed,
    };
    send(Event::Socket(ticket, news));
}

fn secret_bits() -> Option<u128> {
    let mut bytes = [0; 16];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(u128::from_le_bytes(bytes))
}
