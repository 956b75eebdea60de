//! The lists of lessons, puzzles and finished games.

use crate::{
    board::diagram,
    doodles,
    model::{follow, follow_screen},
    runtime::{counted, peek, t},
    widgets::*,
};
use dotbox_app::{
    Action, Route,
    board::size_label,
    key,
    panel::{Control, Look},
    rival::Rival,
    route::{Pick, Shelf},
    screens::library::{Card, Cards, Chip, CourseCards, History, Lessons, Puzzles, grade_name, idea_name},
    services::store::MOST_FINISHED,
    text::Key,
};
use dotbox_coach::{Grade, Theme};
use dotbox_rules::Size;
use leptos::prelude::*;

fn card(card: &Card) -> AnyView {
    let detail = card.time.map_or(card.detail.clone(), |time| format!("{} · {}", card.detail, date(time)));
    let words = element("span", "words", vec![scored("label", &card.label), span("small", detail)]);
    element("li", "", vec![link("card", &card.route, vec![diagram(&card.view), words, done(card.is_done)])])
}

fn done(is_done: bool) -> AnyView {
    if is_done { vec![doodles::hanamaru(), span("unseen", t(key::DONE))].into_any() } else { nothing() }
}

fn date(time: u64) -> String {
    let language = peek(|app| app.texts().language());
    js_sys::Date::new(&(time as f64).into())
        .to_locale_date_string(language.tag(), &wasm_bindgen::JsValue::UNDEFINED)
        .into()
}

fn cards(cards: &[Card]) -> AnyView {
    element("ul", "cards", cards.iter().map(card).collect())
}

/// The first of many cards, and a button for more.
fn some_cards(Cards { shown, more }: &Cards, none: Key) -> AnyView {
    if shown.is_empty() {
        return paragraph("small", t(none));
    }
    let more = more.map(|pages| control(&Control::new(Look::Plain, t(key::SHOW_MORE), Action::List(pages))));
    vec![cards(shown), more.unwrap_or_else(nothing)].into_any()
}

fn course(course: &CourseCards) -> AnyView {
    let rival = Rival::on(course.rival);
    let label = peek(|app| app.texts().with(key::PLAY_RIVAL, &[("name", t(rival.name).into())]));
    let words = element("span", "words", vec![span("label", label), span("small", t(key::COURSE_RIVAL))]);
    let parts = vec![doodles::portrait(rival.face), words, done(course.is_rival_beaten)];
    let last = element("li", "", vec![link("card", &Route::against(course.rival, None), parts)]);
    section(
        "",
        course.title.clone(),
        vec![element("ul", "cards", course.cards.iter().map(card).chain([last]).collect())],
    )
}

pub fn lessons() -> AnyView {
    page(
        "shelves",
        vec![
            paragraph("", t(key::LESSONS_ABOUT)),
            follow_screen(Lessons::courses, |all| Vec::from_iter(all.iter().map(course)).into_any()),
        ],
    )
}

pub fn history() -> AnyView {
    let list = follow_screen(History::cards, |cards| some_cards(cards, key::HISTORY_NONE));
    page("shelves", vec![paragraph("", counted(key::HISTORY_LIMIT, MOST_FINISHED)), list])
}

pub fn puzzles() -> AnyView {
    let streak = follow(
        |app| app.store().progress().streak(app.services().today()),
        |&days| paragraph("small", counted(key::PUZZLE_STREAK, days)),
    );
    let own = follow_screen(Puzzles::own, |cards| some_cards(cards, key::PUZZLES_OWN_NONE));
    let chips = |puzzles: &Puzzles, services: &_| Grade::ALL.map(|grade| puzzles.chips(grade, services));
    let parts = vec![
        section("", t(key::PUZZLES_OWN), vec![own]),
        section("today", t(key::PUZZLES_TODAY), vec![follow_screen(Puzzles::todays, |all| cards(all)), streak]),
        section("", t(key::PUZZLES_FOR_YOU), vec![follow_screen(Puzzles::for_you, |all| cards(all))]),
        section(
            "",
            t(key::PUZZLES_ALL),
            vec![follow_screen(|puzzles: &Puzzles, _| puzzles.shelf, |&shelf| filters(shelf))],
        ),
        follow_screen(chips, |chips| shelf(chips)),
    ];
    page("shelves", parts)
}

fn filters(chosen: Shelf) -> AnyView {
    let radio = |name, label, shelf| radio(name, label, shelf == chosen, Action::Browse(shelf));
    let sizes =
        [Size::SMALL, Size::MEDIUM, Size::LARGE].map(|size| radio("size", size_label(size), Shelf { size, ..chosen }));
    let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
    let themes =
        themes.map(|theme| radio("theme", peek(|app| idea_name(theme, app.texts())), Shelf { theme, ..chosen }));
    div(
        "filters",
        vec![choices("", t(key::PUZZLES_BOARD), sizes.into()), choices("", t(key::PUZZLES_THEME), themes.collect())],
    )
}

fn shelf(by_grade: &[Vec<Chip>]) -> AnyView {
    let chip = |&Chip { number, id, is_solved }: &Chip| {
        let (class, state) = if is_solved { ("chip solved", t(key::DONE)) } else { ("chip", String::new()) };
        link(
            class,
            &Route::Puzzle(Pick::Id(id)),
            vec![span("", number.to_string()), span("unseen", format!(" {state}"))],
        )
    };
    let of_grade = |(grade, chips): (Grade, &Vec<Chip>)| {
        let counts =
            [("count", chips.iter().filter(|chip| chip.is_solved).count().into()), ("all", chips.len().into())];
        let (name, solved) =
            peek(|app| (grade_name(grade, app.texts()), app.texts().with(key::PUZZLES_SOLVED, &counts)));
        section("", name, vec![paragraph("small", solved), div("chips", chips.iter().map(chip).collect())])
    };
    let grades: Vec<AnyView> =
        Grade::ALL.into_iter().zip(by_grade).filter(|(_, chips)| !chips.is_empty()).map(of_grade).collect();
    if grades.is_empty() { paragraph("small", t(key::PUZZLES_NONE)) } else { grades.into_any() }
}
