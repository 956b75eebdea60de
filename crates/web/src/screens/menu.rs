//! The menu: games to resume, a new game, wins so far, and the way to everything else.

use super::game;
use crate::{
    board::diagram,
    doodles::{self, Icon},
    runtime::{live, peek, send, t, t_with},
    study,
    widgets::*,
};
use dotbox_app::{
    App, Event, Opponent, Route, Session, Setting, board::BoardView, diagrams, stored::MOST_GAMES, text::Language,
};
use dotbox_rules::{Player, Size};
use leptos::prelude::*;

const MAIN_SIZES: [Size; 3] = [Size::SMALL, Size::MEDIUM, Size::LARGE];

pub fn screen() -> AnyView {
    let title = heading(vec![doodles::title(peek(|app| app.texts.language())), span("unseen", t("title"))]);
    let cover = div("cover", vec![title, paragraph("tagline", t("tagline")), peek(cover_picture)]);
    let play = vec![notice(), live(resumable), live(study::menu_offer), live(new_game)];
    let corner = div("corner", vec![peek(language_switch), live(game::sound_switch)]);
    div("menu", vec![corner, cover, div("play", play), links(), live(wins)])
}

fn cover_picture(app: &App) -> AnyView {
    let seats = app.seats(Opponent::Two, Player::First);
    let picture = |class, game| div(class, vec![diagram(&BoardView::new(&game, seats.clone()), String::new())]);
    vec![picture("cover-board", diagrams::cover()), picture("cover-strip", diagrams::cover_strip())].into_any()
}

fn language_switch(app: &App) -> AnyView {
    let other = Language::ALL.into_iter().find(|&language| language != app.texts.language());
    let other = other.unwrap_or(Language::English);
    let button =
        Button::new("quiet", other.name().into()).id("language").sends(Event::Change(Setting::Language(other)));
    view! { <span lang=other.tag()>{button}</span> }.into_any()
}

fn resumable(app: &App) -> AnyView {
    let mut rows: Vec<AnyView> = app.saved().in_progress().map(|session| resume_row(app, session)).collect();
    if rows.is_empty() {
        return nothing();
    }
    const SHOWN: usize = 1;
    if rows.len() > SHOWN {
        let mut older = rows.split_off(SHOWN);
        let summary = t_with("resume-older", &[("count", older.len().into())]);
        older.insert(0, element("summary", "", vec![plain(summary)]));
        older.push(paragraph("small", t_with("resume-limit", &[("count", MOST_GAMES.into())])));
        rows.push(element("details", "", older));
    }
    div("resumable", rows)
}

fn resume_row(app: &App, session: &Session) -> AnyView {
    let view = BoardView::new(&session.game, session.seats(app.settings(), &app.texts));
    let (score, red) = (view.position.score(), session.blue.other());
    let tally = format!("{}–{}", score[session.blue], score[red]);
    let detail = match session.opponent {
        Opponent::Friend => {
            let key = match session.is_persons_turn() {
                true => "resume-your-turn",
                false if view.position.is_over() => "resume-last-turn",
                false => "resume-their-turn",
            };
            let state = t_with(key, &[("name", view.seats[red].name.as_str().into())]);
            format!("{state} · {} · {tally}", size_label(session.game.size()))
        }
        _ => format!("{} · {tally}", game::caption(app, session)),
    };
    let words = element("span", "words", vec![span("label", t("resume")), span("small", detail.clone())]);
    let id = session.id;
    let discard =
        Button::new("tool bare", t_with("discard", &[("game", detail.into())])).icon(Icon::CLOSE).runs(move || {
            crate::browser::page::focus("h1");
            send(Event::Discard(id));
        });
    div("resume", vec![link("", &Route::Play(id), vec![diagram(&view, String::new()), words]), discard])
}

fn new_game(app: &App) -> AnyView {
    let settings = app.settings();
    let radio = |name, label: String, checked, setting| {
        choice("radio", name, vec![plain(label)], checked, Event::Change(setting))
    };
    let opponents = Opponent::all().map(|opponent| {
        radio("opponent", opponent.label(&app.texts), opponent == settings.opponent, Setting::Opponent(opponent))
    });

    let main_sizes = MAIN_SIZES.map(|size| radio("size", size_label(size), size == settings.size, Setting::Size(size)));
    let picker = size_picker(settings.size, |size| send(Event::Change(Setting::Size(size))));
    let other_label = if MAIN_SIZES.contains(&settings.size) { t("size-other") } else { size_label(settings.size) };
    let other_class = if MAIN_SIZES.contains(&settings.size) { "face" } else { "face circled" };
    let other_sizes =
        element("details", "other-sizes", vec![element("summary", "", vec![span(other_class, other_label)]), picker]);

    let seats = app.seats(settings.opponent, Player::First);
    let starters = [(true, seats.first.name), (false, seats.second.name)]
        .map(|(blue, name)| radio("first", name, blue == settings.blue_starts, Setting::BlueStarts(blue)));

    let parts = vec![
        choices("opponents", t("menu-opponent"), opponents.collect()),
        paragraph("small about", t(&format!("about-{}", settings.opponent.name()))),
        choices("", t("menu-size"), main_sizes.into_iter().chain([other_sizes]).collect()),
        choices("", t("menu-first"), starters.into()),
        Button::new("button primary start", t("start")).sends(Event::Start),
    ];
    div("new-game", parts)
}

fn links() -> AnyView {
    let links = vec![
        menu_link(&Route::Help, Icon::HELP, t("help")),
        study::menu_links(),
        menu_link(&Route::Open, Icon::OPEN, t("open")),
        menu_link(&Route::Settings, Icon::SETTINGS, t("settings")),
    ];
    element("nav", "links", links)
}

fn wins(app: &App) -> AnyView {
    let row = |opponent: Opponent| {
        let tally = app.saved().tally(opponent);
        let helped =
            if tally.helped == 0 { String::new() } else { t_with("wins-helped", &[("count", tally.helped.into())]) };
        let parts = vec![
            span("level", opponent.label(&app.texts)),
            span("alone", t_with("wins-alone", &[("count", tally.alone.into())])),
            span("small helped", helped),
        ];
        element("li", "", parts)
    };
    let rows = Opponent::all().filter(|opponent| matches!(opponent, Opponent::Computer(_))).map(row).collect();
    section("wins", t("wins"), vec![element("ul", "", rows)])
}
