//! A step of a lesson, or a puzzle.

use crate::{
    state::select_screen,
    widgets::{Scores, Stage},
    words::{t_with, words},
};
use dotbox_app::{key, screens::exercise::Exercise};
use leptos::prelude::*;

#[component]
pub fn ExerciseScreen() -> impl IntoView {
    let progress = select_screen(|exercise: &Exercise, _| exercise.progress());
    let is_lesson = progress.get_untracked().is_some();
    view! {
        <Stage class=if is_lesson { "study exercise" } else { "study exercise puzzle" }>
            <Scores />
            {move || progress.get().map(|(number, all)| view! { <Progress number all /> })}
        </Stage>
    }
}

/// A dot for each step of a lesson.
#[component]
fn Progress(number: usize, all: usize) -> impl IntoView {
    let pip = |step: usize| {
        let class = if step <= number { "pip reached" } else { "pip" };
        view! { <span class=class /> }
    };
    let spoken = t_with(key::LESSON_STEP, &[("number", number.into()), ("all", all.into())]);
    view! {
        <div class="progress">
            {(1..=all).map(pip).collect_view()}
            <span class="unseen" {..words(spoken)} />
        </div>
    }
}
