//! The puzzles: from the player's own games, of the day, chosen for the player, and all of them.

use crate::{
    runtime::act,
    state::{peek, select, select_screen},
    widgets::{CardList, ChoiceRow, Link, Page, Radio, Section, SomeCards},
    words::{changing_words, message, t, t_with, words},
};
use dotbox_app::{
    Route,
    board::size_label,
    coaching::words::idea_name,
    key,
    route::{Pick, Shelf},
    screens::puzzles::{Chip, Message, Puzzles, grade_name},
};
use dotbox_coach::{Grade, Theme};
use dotbox_rules::Size;
use leptos::prelude::*;

#[component]
pub fn PuzzlesScreen() -> impl IntoView {
    let own = select_screen(|puzzles: &Puzzles, services| Some(puzzles.own(services)));
    let (todays, for_you) = (select_screen(Puzzles::todays), select_screen(Puzzles::for_you));
    let streak =
        select(|app| app.texts().counted(key::PUZZLE_STREAK, app.store().progress().streak(app.services().today())));
    view! {
        <Page class="shelves">
            <Show when=move || own.read().as_ref().is_some_and(|own| !own.shown.is_empty())>
                <Section heading=t(key::PUZZLES_OWN)>
                    <SomeCards cards=own list=|pages| Message::List(pages).into() />
                </Section>
            </Show>
            <Section class="today" heading=t(key::PUZZLES_TODAY)>
                {move || view! { <CardList cards=todays.get() /> }}
                <p class="small" {..changing_words(streak)} />
            </Section>
            <Section heading=t(key::PUZZLES_FOR_YOU)>{move || view! { <CardList cards=for_you.get() /> }}</Section>
            <Section heading=t(key::PUZZLES_ALL)><Filters /></Section>
            <Grades />
        </Page>
    }
}

#[component]
fn Filters() -> impl IntoView {
    let size = |size: Size| {
        view! { <Filter name="size" label=size_label(size) change=move |shelf| Shelf { size, ..shelf } /> }
    };
    let theme = |theme: Option<Theme>| {
        let label = peek(|app| idea_name(theme, app.texts()));
        view! { <Filter name="theme" label change=move |shelf| Shelf { theme, ..shelf } /> }
    };
    let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some)).map(theme).collect_view();
    view! {
        <div class="filters">
            <ChoiceRow legend=key::PUZZLES_BOARD>
                {[Size::SMALL, Size::MEDIUM, Size::LARGE].into_iter().map(size).collect_view()}
            </ChoiceRow>
            <ChoiceRow legend=key::PUZZLES_THEME>{themes}</ChoiceRow>
        </div>
    }
}

#[component]
fn Filter(
    name: &'static str,
    label: String,
    change: impl Fn(Shelf) -> Shelf + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let is_chosen = select_screen(move |puzzles: &Puzzles, _| change(puzzles.shelf) == puzzles.shelf);
    let on_choose = move || {
        if let Some(shelf) = peek(|app| app.screen_as().map(|puzzles: &Puzzles| puzzles.shelf)) {
            act(Message::Browse(change(shelf)));
        }
    };
    view! { <Radio name is_chosen on_choose><span class="face" {..words(label)} /></Radio> }
}

#[component]
fn Grades() -> impl IntoView {
    let grades = select_screen(|puzzles: &Puzzles, services| {
        let grades = Grade::ALL.into_iter().map(|grade| (grade, puzzles.chips(grade, services)));
        Vec::from_iter(grades.filter(|(_, chips)| !chips.is_empty()))
    });
    view! {
        {move || grades.get().into_iter().map(|(grade, chips)| view! { <GradeChips grade chips /> }).collect_view()}
        <Show when=move || grades.read().is_empty()><p class="small" {..message(key::PUZZLES_NONE)} /></Show>
    }
}

#[component]
fn GradeChips(grade: Grade, chips: Vec<Chip>) -> impl IntoView {
    let counts = [("count", chips.iter().filter(|chip| chip.is_solved).count().into()), ("all", chips.len().into())];
    let solved = t_with(key::PUZZLES_SOLVED, &counts);
    let chip = |Chip { number, id, is_solved }: Chip| {
        let (class, state) = if is_solved { ("chip solved", t(key::DONE)) } else { ("chip", String::new()) };
        view! {
            <Link class to=Route::Puzzle(Pick::Id(id))>
                <span {..words(number.to_string())} />
                <span class="unseen" {..words(format!(" {state}"))} />
            </Link>
        }
    };
    view! {
        <Section heading=peek(|app| grade_name(grade, app.texts()))>
            <p class="small" {..words(solved)} />
            <div class="chips">{chips.into_iter().map(chip).collect_view()}</div>
        </Section>
    }
}
