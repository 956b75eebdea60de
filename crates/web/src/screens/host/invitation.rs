//! The codes by which other devices come in.

use crate::{
    browser::{self, address, server},
    share::{Copyable, LINK_FIELD, QrCode},
    words::{message, words},
};
use dotbox_app::{Route, key};
use dotbox_party::tournament::Pin;
use leptos::prelude::*;

/// The site's address for other devices, once it is known. It is `Some(None)` if they cannot reach it.
fn site() -> RwSignal<Option<Option<String>>> {
    let site = RwSignal::new(None);
    Effect::new(move || {
        if address::is_local() {
            browser::spawn(async move { _ = site.try_set(Some(server::describe().await.and_then(|it| it.site))) });
        } else {
            site.set(Some(Some(address::link(""))));
        }
    });
    site
}

#[component]
pub fn Invitation(pin: Pin) -> impl IntoView {
    let site = site();
    let codes = move |site: Option<String>| {
        let only_here = site.is_none().then(|| view! { <p class="small" {..message(key::HOST_ONLY_HERE)} /> });
        let site = site.unwrap_or_else(|| address::link(""));
        let typed = format!("{}{}", site.trim_start_matches("http://"), Route::Join(None));
        view! {
            <QrCode link=format!("{site}{}", Route::Join(Some(pin))) />
            <strong class="digits" translate="no" {..words(pin.spaced())} />
            <p><span class="small" {..message(key::HOST_OR_OPEN)} />" "<span class="site" translate="no" {..words(typed)} /></p>
            {only_here}
        }
    };
    view! { <div class="invitation">{move || site.try_get().flatten().map(codes)}</div> }
}

#[component]
pub fn PrivateLink(route: Route) -> impl IntoView {
    let site = site();
    move || {
        let link = site.try_get()??.unwrap_or_else(|| address::link("")) + &route.to_string();
        Some(
            view! { <div class="link-share"><Copyable id=LINK_FIELD label=key::SHARE_LINK text=link.clone() /><QrCode link /></div> },
        )
    }
}
