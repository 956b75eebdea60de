//! The wins against each level, and the faces of the animals that were beaten.

use crate::{
    doodles::Portrait,
    state::{peek, select},
    widgets::{Link, Section},
    words::{changing_words, counted, t, words},
};
use dotbox_app::{Opponent, Route, key};
use dotbox_engine::ladder::Rung;
use dotbox_party::Mover;
use leptos::prelude::*;

#[component]
pub fn WinsSoFar() -> impl IntoView {
    let with_set_up = select(|app| app.store().wins_with_set_up());
    let apart = move || {
        let count = Some(with_set_up.get()).filter(|&count| count > 0)?;
        Some(view! { <p class="small" {..words(counted(key::WINS_SET_UP, count))} /> })
    };
    view! {
        <Section class="wins" heading=t(key::WINS)>
            <ul>{Opponent::levels().map(|level| view! { <LevelWins level /> }).collect_view()}</ul>
            {apart}
            <BeatenAnimals />
        </Section>
    }
}

#[component]
fn LevelWins(level: Opponent) -> impl IntoView {
    let alone = select(move |app| app.texts().counted(key::WINS_ALONE, app.store().wins(level).alone));
    let helped = select(move |app| match app.store().wins(level).helped {
        0 => String::new(),
        count => app.texts().counted(key::WINS_HELPED, count),
    });
    view! {
        <li>
            <span class="level" {..words(peek(|app| level.label(app.texts())))} />
            <span class="alone" {..changing_words(alone)} />
            <span class="small helped" {..changing_words(helped)} />
        </li>
    }
}

#[component]
fn BeatenAnimals() -> impl IntoView {
    let faces = select(|app| {
        let beaten: Vec<Opponent> = app.store().every_win().map(|win| win.against).collect();
        let animals = Rung::all().filter(|rung| rung.level().is_none()).map(|rung| Opponent(Mover::Computer(rung)));
        Vec::from_iter(animals.filter(|animal| beaten.contains(animal)).filter_map(Opponent::face))
    });
    move || {
        let faces = Some(faces.get()).filter(|faces| !faces.is_empty())?;
        Some(view! {
            <Link class="beaten" to=Route::Rivals>
                {faces.iter().map(|&face| view! { <Portrait face /> }).collect_view()}
                <span class="unseen" {..words(counted(key::WINS_ANIMALS, faces.len()))} />
            </Link>
        })
    }
}
