//! A region that is never patched.

use leptos::prelude::*;

/// Draws its children from nothing whenever `by` changes, as `<For>` does a row whose key has changed.
#[component]
pub fn Keyed<T, Draw, V>(by: Memo<T>, children: Draw) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    Draw: Fn(T) -> V + Copy + Send + 'static,
    V: IntoView + 'static,
{
    // Leptos patches what a closure returns, but replaces a closure.
    move || {
        let value = by.get();
        (move || untrack(|| children(value.clone()).into_any())).into_any()
    }
}
