//! What is written beside a board.

use super::{Controls, Scored};
use crate::{doodles::Hanamaru, state::select, words::words};
use dotbox_app::panel::{Legend, Note, Notes, Tone};
use leptos::prelude::*;

#[component]
pub fn ScreenNotes() -> impl IntoView {
    let notes = select(|app| app.screen().notes(app.services()));
    move || {
        let Notes { result, status, note, actions, legend, footnote } = notes.get();
        let is_praise = note.as_ref().is_some_and(|note| note.tone == Tone::Praise);
        let actions = (is_praise || !actions.is_empty()).then(|| {
            view! {
                <div class="actions">
                    <Controls controls=actions />
                    {is_praise.then(Hanamaru)}
                </div>
            }
        });
        view! {
            {result.map(|result| view! { <h2 class="headline" {..words(result)} /> })}
            {status.map(|status| view! { <p class="status" {..words(status)} /> })}
            {note.map(|note| view! { <CoachNote note /> })}
            {actions}
            {legend.map(|legend| view! { <ChainLegend legend /> })}
            {footnote.map(|footnote| view! { <p class="footnote" {..words(footnote)} /> })}
        }
    }
}

#[component]
fn CoachNote(note: Note) -> impl IntoView {
    let class = match note.tone {
        Tone::Plain => "note",
        Tone::Good | Tone::Praise => "note good",
        Tone::Bad => "note bad",
    };
    let headline = Some(note.headline).filter(|headline| !headline.is_empty());
    let sentences = note.sentences.into_iter().chain([note.aside]).filter(|sentence| !sentence.is_empty());
    view! {
        <div class=class>
            <p>
                {headline.map(|text| view! { <strong><Scored text /></strong> })}
                {sentences.map(|text| view! { <Scored text /> }).collect_view()}
            </p>
        </div>
    }
}

#[component]
fn ChainLegend(legend: Legend) -> impl IntoView {
    let counts = legend.counts.into_iter().map(|(class, count)| view! { <li {..words(count)} class=class /> });
    view! {
        <div class="legend">
            <ul>{counts.collect_view()}</ul>
            <p {..words(legend.advice)} />
        </div>
    }
}
