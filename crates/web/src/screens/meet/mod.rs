//! The wait for a stranger.

use crate::{
    browser::page,
    state::select_screen,
    widgets::{Footnote, OwnName, Page, Situation},
};
use dotbox_app::screens::meet::Meet;
use leptos::prelude::*;

#[component]
pub fn MeetScreen() -> impl IntoView {
    let seat = select_screen(Meet::nameplate);
    let call = select_screen(Meet::call_text);
    Effect::new(move || page::name_tab(call.get()));
    view! {
        <Page class="gathering">
            {move || seat.get().map(|seat| view! { <OwnName seat /> })}
            <Situation />
            <Footnote />
        </Page>
    }
}
