//! "My progress": the rating over time, and the commonest mistake with its drill.

use crate::{
    state::select_screen,
    widgets::{Link, Page, RivalFace, Section},
    words::{message, t, words},
};
use dotbox_app::{
    key,
    rival::Rival,
    screens::progress::{Coaching, Curve, Progress},
};
use dotbox_engine::ladder::Rung;
use leptos::prelude::*;

#[component]
pub fn ProgressScreen() -> impl IntoView {
    let (curves, coaching) = (select_screen(Progress::curves), select_screen(Progress::coaching));
    let boards = move |places: std::ops::Range<usize>| {
        let curves = curves.get().into_iter().take(places.end).skip(places.start);
        curves.map(|curve| view! { <Board curve /> }).collect_view()
    };
    view! {
        <Page class="shelves progress">
            <Show when=move || curves.read().is_empty()><p {..message(key::PROGRESS_NONE)} /></Show>
            {move || boards(0..1)}
            {move || coaching.get().map(|coaching| view! { <Mistake coaching /> })}
            {move || boards(1..usize::MAX)}
        </Page>
    }
}

#[component]
fn Board(curve: Curve) -> impl IntoView {
    let Curve { rungs, headline, caption } = curve;
    view! {
        <section>
            <div class="plays-like">
                {rungs.last().map(|&rung| view! { <RivalFace rung /> })}
                <h2 {..words(headline)} />
            </div>
            {(rungs.len() > 1).then(|| view! { <Graph rungs /> })}
            <p class="small" {..words(caption)} />
        </section>
    }
}

/// Games run to the right, and the rivals' faces are the scale.
#[component]
fn Graph(rungs: Vec<Rung>) -> impl IntoView {
    const LEFT: usize = 36;
    const WIDTH: usize = 280;
    const HEIGHT: usize = 130;
    const MOST_FACES: usize = 6;
    let number = |rung: &Rung| usize::from(rung.number());
    let lowest = rungs.iter().map(number).min().unwrap_or(1);
    let span = (rungs.iter().map(number).max().unwrap_or(1) - lowest).max(2);
    let height_of = move |rung: &Rung| HEIGHT - (number(rung) - lowest) * HEIGHT / span;
    let point = |(game, rung)| format!("{} {}", LEFT + game * WIDTH / (rungs.len() - 1).max(1), height_of(rung));
    let points = Vec::from_iter(rungs.iter().enumerate().map(point));
    let mark = |rung: Rung| {
        let (rival, y) = (Rival::on(rung), height_of(&rung));
        view! {
            <path class="ruling" d=format!("M{LEFT} {y}h{WIDTH}") />
            <path class="head" d=rival.face.0 fill=rival.crayon transform=format!("translate(4 {y})translate(0 -13)") />
        }
    };
    let marked = Rung::all().skip(lowest - 1).take(span + 1).step_by(span.div_ceil(MOST_FACES - 1));
    view! {
        <svg class="curve" viewBox=format!("0 -16 {} {}", LEFT + WIDTH + 8, HEIGHT + 32) aria-hidden="true">
            {marked.map(mark).collect_view()}
            <path class="rating" d=format!("M{}", points.join(" ")) />
            <path class="now" d=points.last().map(|point| format!("M{point}v0")) />
        </svg>
    }
}

#[component]
fn Mistake(coaching: Coaching) -> impl IntoView {
    let Coaching { idea, sentences, drill } = coaching;
    view! {
        <Section heading=t(key::HABIT)>
            {idea.map(|idea| view! { <strong {..words(idea)} /> })}
            {sentences.into_iter().map(|sentence| view! { <p {..words(sentence)} /> }).collect_view()}
            {drill.map(|to| view! { <Link class="button primary" to><span {..message(key::DRILL)} /></Link> })}
        </Section>
    }
}
