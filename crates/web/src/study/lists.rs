//! The lists of lessons, puzzles and finished games.

use crate::{
    board::diagram,
    doodles,
    runtime::{live, t, t_with},
    widgets::*,
};
use dotbox_app::{
    App, Opponent,
    board::{BoardView, speech},
    study::{self, Event, Finished, Route, Shelf},
};
use dotbox_coach::{Grade, Lesson, Puzzle, PuzzleId, Theme};
use dotbox_engine::Level;
use dotbox_rules::{Game, Size};
use leptos::prelude::*;

/// A link with a small picture of a board.
fn card(route: Route, view: &BoardView, label: String, detail: String, is_done: bool) -> AnyView {
    let words = element("span", "words", vec![span("label", label), span("small", detail)]);
    let done = if is_done { vec![doodles::hanamaru(), span("unseen", t("done"))] } else { Vec::new() };
    element("li", "", vec![link("card", &route.into(), vec![diagram(view, String::new()), words, done.into_any()])])
}

fn cards(cards: impl Iterator<Item = AnyView>) -> AnyView {
    element("ul", "cards", cards.collect())
}

/// The first of many cards, and a button for more.
fn some_cards(app: &App, mut all: impl Iterator<Item = AnyView>, none_key: &str) -> AnyView {
    let shown: Vec<AnyView> = all.by_ref().take(app.study.library.games_shown()).collect();
    if shown.is_empty() {
        return paragraph("small", t(none_key));
    }
    let more = all.next().map(|_| Button::new("button", t("show-more")).sends(Event::ShowMoreGames.into()));
    vec![cards(shown.into_iter()), more.unwrap_or_else(nothing)].into_any()
}

fn to_solve(app: &App, game: &Game) -> BoardView {
    BoardView::new(game, app.seats(Opponent::Computer(Level::Hard), game.position().turn()))
}

pub fn lessons() -> AnyView {
    let list = live(|app| {
        let lesson = |(lesson, number): (&Lesson, usize)| {
            let title = format!("{number}. {}", study::wording(&lesson.title, &app.texts));
            let (route, view) = (Route::Lesson(lesson.id.clone()), to_solve(app, &lesson.steps.first()?.game));
            Some(card(route, &view, title, String::new(), app.saved().study.has_done(&lesson.id)))
        };
        cards(app.study.library.lessons.items().iter().zip(1..).filter_map(lesson))
    });
    page("shelves", t("lessons"), vec![paragraph("", t("lessons-about")), list])
}

pub fn puzzles() -> AnyView {
    let own = live(|app| {
        let own = |finished: &Finished| {
            let game = finished.puzzle()?;
            let (id, detail) = (PuzzleId::of(&game), format!("{} · {}", size_label(game.size()), date(app, finished)));
            let is_solved = app.saved().study.has_solved(id);
            Some(card(Route::Puzzle(Some(id)), &to_solve(app, &game), t("puzzles-own-one"), detail, is_solved))
        };
        some_cards(app, app.saved().study.finished().iter().filter_map(own), "puzzles-own-none")
    });
    page(
        "shelves",
        t("puzzles"),
        vec![live(todays), live(filters), live(shelf), section("", t("puzzles-own"), vec![own])],
    )
}

fn grade_name(grade: Grade) -> String {
    t(&format!("grade-{}", grade.number()))
}

fn todays(app: &App) -> AnyView {
    let today = |puzzle: &Puzzle| {
        let detail = format!("{} · {}", size_label(puzzle.game.size()), grade_name(puzzle.grade));
        let is_solved = app.saved().study.has_solved(puzzle.id());
        card(Route::Puzzle(None), &to_solve(app, &puzzle.game), t("puzzle-today"), detail, is_solved)
    };
    div("today", vec![cards(Puzzle::of_the_day(app.study.library.puzzles.items(), app.today()).into_iter().map(today))])
}

fn filters(app: &App) -> AnyView {
    let chosen = app.study.library.shelf;
    let radio =
        |name, label, shelf| choice("radio", name, vec![plain(label)], shelf == chosen, Event::Browse(shelf).into());
    let sizes =
        [Size::SMALL, Size::MEDIUM, Size::LARGE].map(|size| radio("size", size_label(size), Shelf { size, ..chosen }));
    let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
    let themes = themes.map(|theme| {
        radio("theme", t(&format!("idea-{}", theme.map_or("any", Theme::name))), Shelf { theme, ..chosen })
    });
    div(
        "filters",
        vec![choices("", t("puzzles-board"), sizes.into()), choices("", t("puzzles-theme"), themes.collect())],
    )
}

fn shelf(app: &App) -> AnyView {
    let Shelf { size, theme } = app.study.library.shelf;
    let of_grade = |grade: Grade| {
        let is_listed =
            |it: &Puzzle| (it.game.size(), it.grade) == (size, grade) && theme.is_none_or(|theme| theme == it.theme);
        let (mut chips, mut solved) = (Vec::new(), 0_usize);
        for (number, id, _) in app.study.library.numbered().filter(|(_, _, puzzle)| is_listed(puzzle)) {
            let (class, state) =
                if app.saved().study.has_solved(id) { ("chip solved", t("done")) } else { ("chip", String::new()) };
            solved += usize::from(!state.is_empty());
            let label = vec![plain(number.to_string()), span("unseen", format!(" {state}"))];
            chips.push(link(class, &Route::Puzzle(Some(id)).into(), label));
        }
        let tally =
            paragraph("small", t_with("puzzles-solved", &[("count", solved.into()), ("all", chips.len().into())]));
        (!chips.is_empty()).then(|| section("", grade_name(grade), vec![tally, div("chips", chips)]))
    };
    let grades: Vec<AnyView> = Grade::ALL.into_iter().filter_map(of_grade).collect();
    if grades.is_empty() { paragraph("small", t("puzzles-none")) } else { grades.into_any() }
}

pub fn history() -> AnyView {
    let list = live(|app| {
        let game = |finished: &Finished| {
            let game = finished.game()?;
            let view = BoardView::new(&game, app.seats(finished.opponent, finished.blue));
            let (score, blue) = (view.position.score(), finished.blue);
            let result = format!("{} {}–{}", speech::standing(&view, &app.texts), score[blue], score[blue.other()]);
            let detail = [finished.opponent.label(&app.texts), size_label(game.size()), date(app, finished)];
            Some(card(Route::Review(game), &view, result, detail.join(" · "), false))
        };
        some_cards(app, app.saved().study.finished().iter().filter_map(game), "history-none")
    });
    let limit = t_with("history-limit", &[("count", study::MOST_FINISHED.into())]);
    page("shelves", t("history"), vec![paragraph("", limit), list])
}

fn date(app: &App, finished: &Finished) -> String {
    let ended = js_sys::Date::new(&(finished.ended as f64).into());
    ended.to_locale_date_string(app.texts.language().tag(), &wasm_bindgen::JsValue::UNDEFINED).into()
}
