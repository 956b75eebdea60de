//! The lessons, in courses that each end with a rival.

use crate::{
    state::select_screen,
    widgets::{CardItem, DoneMark, Link, Page, RivalFace, Section},
    words::{message, t, t_with, words},
};
use dotbox_app::{
    Route, key,
    rival::Rival,
    screens::lessons::{CourseCards, Lessons},
};
use leptos::prelude::*;

#[component]
pub fn LessonsScreen() -> impl IntoView {
    let courses = select_screen(Lessons::courses);
    view! {
        <Page class="shelves">
            <p {..message(key::LESSONS_ABOUT)} />
            {move || courses.get().into_iter().map(|course| view! { <Course course /> }).collect_view()}
        </Page>
    }
}

#[component]
fn Course(course: CourseCards) -> impl IntoView {
    let CourseCards { title, cards, rival: rung, is_rival_beaten } = course;
    let rival = Rival::on(rung);
    view! {
        <Section heading=title>
            <ul class="cards">
                {cards.into_iter().map(|card| view! { <CardItem card /> }).collect_view()}
                <li>
                    <Link class="card" to=Route::against(rung, None)>
                        <RivalFace rung />
                        <span class="words">
                            <span class="label" {..words(t_with(key::PLAY_RIVAL, &[("name", t(rival.name).into())]))} />
                            <span class="small" {..message(key::COURSE_RIVAL)} />
                        </span>
                        {is_rival_beaten.then(DoneMark)}
                    </Link>
                </li>
            </ul>
        </Section>
    }
}
