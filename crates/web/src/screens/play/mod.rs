//! A game at this screen, against the computer or by link.

use crate::widgets::{Scores, Stage};
use leptos::prelude::*;

#[component]
pub fn PlayScreen() -> impl IntoView {
    view! { <Stage class="game"><Scores /></Stage> }
}
