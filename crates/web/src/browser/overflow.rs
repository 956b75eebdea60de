//! Notices when large text makes something scroll that otherwise fits.

use super::{find, on_window, page};
use leptos::prelude::document;
use std::cell::OnceCell;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};

thread_local! {
    static OBSERVER: OnceCell<ResizeObserver> = const { OnceCell::new() };
}

pub fn listen() {
    on_window("resize", |_| mark());
    let callback = Closure::<dyn Fn()>::new(mark as fn()).into_js_value();
    _ = ResizeObserver::new(callback.unchecked_ref()).map(|observer| OBSERVER.with(|cell| cell.set(observer)));
}

pub fn watch_screen() {
    OBSERVER.with(|observer| {
        let Some(observer) = observer.get() else { return };
        observer.disconnect();
        ["body", ".notes > div"].into_iter().filter_map(find).for_each(|element| observer.observe(&element));
    });
}

fn mark() {
    let scrolls = |element: &Element| element.scroll_height() > element.client_height() + 1;
    // A swipe over the board then scrolls the page instead of drawing.
    page::set_root_attribute(
        "data-scrolls",
        if document().document_element().is_some_and(|it| scrolls(&it)) { "yes" } else { "no" },
    );
    // Keys can scroll the notes only if the focus can be in them.
    if let Some(notes) = find(".notes") {
        page::set_attribute(&notes, "tabindex", (scrolls(&notes) && find(".notes button").is_none()).then_some("0"));
    }
}
