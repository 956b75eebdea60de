//! The lists of lessons, puzzles and finished games.

use crate::leptos::*;
use crate::{
    board::diagram,
    doodles,
    model::{follow, follow_screen},
    runtime::{counted, peek, t},
    widgets::*,
};
use dotbox_app::{
    Action, GameId, Route,
    board::size_label,
    icon, key,
    panel::{Control, Look},
    rival::Rival,
    route::{Kept, Pick, Shelf},
    screens::library::{Card, Cards, Chip, CourseCards, History, Lessons, Puzzles, Studies, grade_name, idea_name},
    services::store::{MOST_FINISHED, MOST_REMOVED_STUDIES},
    text::Key,
};
use dotbox_coach::{Grade, Theme};
use dotbox_rules::Size;

fn card(card: &Card) -> AnyView {
    let detail = card.time.map_or(card.detail.clone(), |time| format!("{} · {}", card.detail, date(time)));
    let words = element("span", "words", vec![scored("label", &card.label), span("small", detail)]);
    let remove = if let Route::Study { kept: Kept::Stored(id), .. } = card.route {
        let label = peek(|app| app.texts().with(key::STUDY_REMOVE, &[("name", card.label.as_str().into())]));
        control(&Control::new(Look::Bare, label, Action::SetStudyRemoved(id, true)).icon(icon::CLOSE))
    } else {
        nothing()
    };
    element("li", "", vec![link("card", &card.route, vec![diagram(&card.view), words, done(card.is_done)]), remove])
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
pub(super) fn some_cards(Cards { shown, more }: &Cards, none: Key) -> AnyView {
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

fn export_button(cards: &Cards) -> AnyView {
    let export = Control::new(Look::Plain, t(key::EXPORT_LIST), Action::ExportList);
    if cards.shown.is_empty() { nothing() } else { control(&export) }
}

pub fn history() -> AnyView {
    let filters = follow_screen(History::filters, |filters| div("size-picker", filters.iter().map(select).collect()));
    let list = follow_screen(
        |history: &History, services| (history.cards(services), history.filters(services).is_empty()),
        |(cards, has_none)| {
            vec![some_cards(cards, if *has_none { key::HISTORY_NONE } else { key::FILTER_NONE }), export_button(cards)]
                .into_any()
        },
    );
    page("shelves", vec![paragraph("", counted(key::HISTORY_LIMIT, MOST_FINISHED)), filters, list])
}

pub fn studies() -> AnyView {
    let list = follow_screen(Studies::cards, |cards| {
        vec![some_cards(cards, key::STUDIES_NONE), export_button(cards)].into_any()
    });
    let removed = follow_screen(Studies::removed, |removed| {
        let row = |(id, name): &(GameId, String)| {
            let restore = Control::new(Look::Quiet, t(key::REMOVED_RESTORE), Action::SetStudyRemoved(*id, false));
            element("li", "", vec![span("", name.clone()), control(&restore)])
        };
        let parts = vec![
            text("summary", "", counted(key::STUDIES_REMOVED, removed.len())),
            element("ul", "", removed.iter().map(row).collect()),
            paragraph("small", counted(key::REMOVED_LIMIT, MOST_REMOVED_STUDIES)),
        ];
        if removed.is_empty() { nothing() } else { element("details", "removed", parts) }
    });
    page("shelves", vec![list, removed])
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
