//! A certificate.

use super::Blank;
use crate::{
    doodles::{Hanamaru, Logo},
    state::peek,
    widgets::RivalFace,
    words::{message, words},
};
use dotbox_app::{key, route::Honour, screens::print::Certificate};
use leptos::prelude::*;

#[component]
pub fn CertificateSheet(certificate: Certificate) -> impl IntoView {
    let Certificate { honour, name, deed, date } = certificate;
    let emblem = match honour {
        Honour::Beating(rung) => view! { <RivalFace rung /> }.into_any(),
        Honour::Place(_) | Honour::TakingPart => Hanamaru().into_any(),
    };
    view! {
        <section data-sheet="certificate">
            <h2 {..message(key::CERTIFICATE)} />
            {emblem}
            <p class="recipient">
                <strong translate="no">{name}</strong>
                <span {..message(key::CERTIFICATE_AFTER_NAME)} />
            </p>
            <p class="deed" {..words(deed)} />
            <p class="signature">
                <span {..words(date)} />
                <Blank label=key::CERTIFICATE_SIGNED />
            </p>
            <Logo language=peek(|app| app.texts().language()) />
        </section>
    }
}
