//! The wait for a stranger.

use crate::{
    state::select_screen,
    widgets::{Footnote, OwnName, Page, Situation},
};
use dotbox_app::screens::meet::Meet;
use leptos::prelude::*;

#[component]
pub fn MeetScreen() -> impl IntoView {
    let seat = select_screen(Meet::nameplate);
    view! {
        <Page class="gathering">
            {move || seat.get().map(|seat| view! { <OwnName seat /> })}
            <Situation />
            <Footnote />
        </Page>
    }
}
