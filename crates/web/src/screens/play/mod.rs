//! A game at this screen, against the computer or by link.

mod finale;

use crate::{
    state::{peek, select_screen},
    widgets::{RivalFace, Scores, Stage},
    words::words,
};
use dotbox_app::screens::play::Play;
use finale::FinaleCard;
use leptos::prelude::*;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let rival = select_screen(|play: &Play, _| play.rival_face());
    let says = select_screen(|play: &Play, services| play.rival_says(services));
    let speech = move || {
        let (said, (rung, mood)) = (says.get()?, rival.get()?);
        Some(view! {
            <div class="rival-says">
                <RivalFace rung mood />
                <p class="speech" {..words(said)} />
            </div>
        })
    };
    let finale = select_screen(|play: &Play, _| play.finale().cloned());
    let finale = move || finale.get().map(|finale| view! { <FinaleCard finale /> });
    let class = if peek(|app| app.services().readings().is_some()) { "game with-readings" } else { "game" };
    view! {
        <Stage class above_notes=speech.into_any() below_notes=finale.into_any()>
            <Scores rival />
        </Stage>
    }
}
