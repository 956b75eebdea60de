//! The lists of lessons, puzzles and finished games.

use crate::{
    board::diagram,
    doodles,
    model::follow_screen,
    runtime::{counted, peek, t},
    widgets::*,
};
use dotbox_app::{
    Action, Route,
    board::size_label,
    key,
    panel::{Control, Look},
    route::Shelf,
    screens::library::{Card, Cards, Chip, History, Lessons, Puzzles, grade_name, idea_name},
    services::store::MOST_FINISHED,
    text::Key,
};
use dotbox_coach::{Grade, Theme};
use dotbox_rules::Size;
use leptos::prelude::*;

fn card(card: &Card) -> AnyView {
    let detail = card.time.map_or(card.detail.clone(), |time| format!("{} · {}", card.detail, date(time)));
    let words = element("span", "words", vec![scored("label", &card.label), span("small", detail)]);
    let done = if card.is_done { vec![doodles::hanamaru(), span("unseen", t(key::DONE))] } else { Vec::new() };
    element("li", "", vec![link("card", &card.route, vec![diagram(&card.view), words, done.into_any()])])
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

pub fn lessons() -> AnyView {
    page("shelves", vec![paragraph("", t(key::LESSONS_ABOUT)), follow_screen(Lessons::cards, |all| cards(all))])
}

pub fn history() -> AnyView {
    let list = follow_screen(History::cards, |cards| some_cards(cards, key::HISTORY_NONE));
    page("shelves", vec![paragraph("", counted(key::HISTORY_LIMIT, MOST_FINISHED)), list])
}

pub fn puzzles() -> AnyView {
    let parts = vec![
        div("today", vec![follow_screen(Puzzles::todays, |all| cards(all))]),
        follow_screen(|puzzles: &Puzzles, _| puzzles.shelf, |&shelf| filters(shelf)),
        follow_screen(
            |puzzles: &Puzzles, services| Grade::ALL.map(|grade| puzzles.chips(grade, services)),
            |chips| shelf(chips),
        ),
        section(
            "",
            t(key::PUZZLES_OWN),
            vec![follow_screen(Puzzles::own, |cards| some_cards(cards, key::PUZZLES_OWN_NONE))],
        ),
    ];
    page("shelves", parts)
}

fn filters(chosen: Shelf) -> AnyView {
    let radio = |name, label, shelf| choice("radio", name, label, shelf == chosen, Action::Browse(shelf));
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
        link(class, &Route::Puzzle(Some(id)), vec![span("", number.to_string()), span("unseen", format!(" {state}"))])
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
