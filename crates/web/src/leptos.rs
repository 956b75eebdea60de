//! What the page uses of Leptos: its signals, its renderer and its browser helpers.

pub use leptos_dom::helpers::{
    document, event_target, event_target_value, set_timeout, window, window_event_listener_untyped,
};
pub use reactive_graph::{
    computed::Memo,
    effect::Effect,
    graph::untrack,
    owner::{Owner, on_cleanup},
    prelude::*,
    signal::{ArcTrigger, RwSignal},
};
pub use tachys::prelude::*;

/// Draws a view in the body, for as long as the page lives.
pub fn mount_to_body(view: fn() -> AnyView) -> Option<()> {
    any_spawner::Executor::init_wasm_bindgen().ok()?;
    let owner = Owner::new();
    let mut mounted = owner.with(|| view().build());
    mounted.mount(document().body()?.as_ref(), None);
    std::mem::forget((owner, mounted));
    Some(())
}
