//! The codes by which other devices come in.

use crate::{
    share::{Copyable, LINK_FIELD, QrCode, SiteAddress},
    words::{message, words},
};
use dotbox_app::{Route, key};
use dotbox_party::tournament::Pin;
use leptos::prelude::*;

#[component]
pub fn Invitation(pin: Pin) -> impl IntoView {
    let site = SiteAddress::find();
    let codes = move |site: SiteAddress| {
        let only_here = site.is_only_here.then(|| view! { <p class="small" {..message(key::HOST_ONLY_HERE)} /> });
        let typed = site.link(&Route::Join(None)).replace("http://", "");
        view! {
            <QrCode link=site.link(&Route::Join(Some(pin))) />
            <strong class="digits" translate="no" {..words(pin.spaced())} />
            <p><span class="small" {..message(key::HOST_OR_OPEN)} />" "<span class="site" translate="no" {..words(typed)} /></p>
            {only_here}
        }
    };
    view! { <div class="invitation">{move || site.try_get().flatten().map(codes)}</div> }
}

#[component]
pub fn PrivateLink(route: Route) -> impl IntoView {
    let site = SiteAddress::find();
    move || {
        let link = site.try_get()??.link(&route);
        Some(
            view! { <div class="link-share"><Copyable id=LINK_FIELD label=key::SHARE_LINK text=link.clone() /><QrCode link /></div> },
        )
    }
}
