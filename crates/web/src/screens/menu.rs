//! The menu: games to resume, a new game, wins so far, and the way to everything else.

use crate::leptos::*;
use crate::{
    board::diagram,
    doodles,
    model::{Model, follow, follow_screen},
    runtime::{act, counted, peek, t},
    tag::tag,
    widgets::*,
};
use dotbox_app::{
    Action, App, Opponent, Route, Setting,
    board::size_label,
    diagrams, icon, key,
    panel::{Control, Look},
    route::Plan,
    screens::{
        Menu,
        menu::{self, FIRST_LESSON, Resumable, Row},
        sound_switch,
    },
    services::store::{MOST_REMOVED, Wins},
    text::Language,
};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Mover, Ordinal, Seats};
use dotbox_rules::{Player, Size};

const MAIN_SIZES: [Size; 3] = [Size::SMALL, Size::MEDIUM, Size::LARGE];

pub fn screen() -> AnyView {
    let title = heading(vec![doodles::title(peek(|app| app.texts().language())), span("unseen", t(key::TITLE))]);
    let cover = div("cover", vec![title, paragraph("tagline", t(key::TAGLINE)), peek(cover_picture)]);
    let play = vec![notice(), follow_screen(Menu::resumable, resumable), first_lesson(), new_game(), other_ways()];
    let corner = div("corner", vec![language_switch(), follow(|app| sound_switch(app.services()), control)]);
    let removed = follow(|app| menu::removed(app.services()), |rows| removed(rows));
    div("menu", vec![corner, cover, div("play", play), links(), wins(), removed])
}

fn cover_picture(app: &App) -> AnyView {
    let seats = Seats::against(Mover::Here, Player::First);
    let picture = |class, game| div(class, vec![diagram(&app.services().view(&game, &seats))]);
    vec![picture("cover-board", diagrams::cover()), picture("cover-strip", diagrams::cover_strip())].into_any()
}

fn language_switch() -> AnyView {
    let current = peek(|app| app.texts().language());
    let other = Language::ALL.into_iter().find(|&language| language != current).unwrap_or(current);
    // With an id it keeps the focus when the screen is built anew.
    let switch = tag("button", "quiet")
        .set("type", "button")
        .set("id", "language")
        .set("lang", other.tag())
        .set("translate", "no");
    switch.on("click", move |_| act(Setting::Language(other))).text(other.name().into())
}

fn first_lesson() -> AnyView {
    let is_new = |app: &App| app.store().is_first_visit() && !app.store().progress().has_done_any_lesson();
    Model::of_app(move |app| is_new(app).then_some(())).draw_some(|()| {
        link("offer", &Route::lesson(FIRST_LESSON), vec![doodles::icon(icon::LESSON), span("", t(key::FIRST_LESSON))])
    })
}

fn resumable(&Resumable { ref rows, count, pages }: &Resumable) -> AnyView {
    let Some((latest, older)) = rows.split_first() else { return nothing() };
    let mut parts = vec![resume_row(latest)];
    if count > 1 {
        let mut listed = vec![text("summary", "", counted(key::RESUME_OLDER, count - 1))];
        listed.extend(older.iter().map(resume_row));
        let more = Control::new(Look::Plain, t(key::SHOW_MORE), Action::List(pages + 1));
        listed.extend((pages > 0 && rows.len() < count).then(|| control(&more)));
        let on_toggle = move |event: &web_sys::Event| {
            let is_open = event_target::<web_sys::Element>(event).has_attribute("open");
            act(Action::List(if is_open { pages.max(1) } else { 0 }));
        };
        parts.push(tag("details", "").maybe("open", (pages > 0).then_some("")).on("toggle", on_toggle).with(listed));
    }
    div("resumable", parts)
}

fn resume_row(Row { at, view, detail }: &Row) -> AnyView {
    let words = element("span", "words", vec![span("label", t(key::RESUME)), scored("small", detail)]);
    let label = peek(|app| app.texts().with(key::DISCARD, &[("game", detail.as_str().into())]));
    let remove = Control::new(Look::Bare, label, Action::Remove(*at)).icon(icon::CLOSE);
    div("resume", vec![link("", &Route::Play(*at), vec![diagram(view), words]), control(&remove)])
}

fn removed(rows: &[Row]) -> AnyView {
    let row = |row: &Row| {
        let bring_back = Control::new(Look::Quiet, t(key::REMOVED_RESTORE), Action::BringBack(row.at));
        element("li", "", vec![scored("", &row.detail), control(&bring_back)])
    };
    if rows.is_empty() {
        return nothing();
    }
    let parts = vec![
        text("summary", "", counted(key::REMOVED_GAMES, rows.len())),
        element("ul", "", rows.iter().map(row).collect()),
        paragraph("small", counted(key::REMOVED_LIMIT, MOST_REMOVED)),
    ];
    element("details", "removed", parts)
}

fn new_game() -> AnyView {
    let start = button("button primary start", t(key::START), None, || act(Action::Start));
    let starters = follow(
        |app| {
            let settings = app.services().settings();
            let seats = app.services().nameplates(&Seats::against(settings.opponent.0, Player::First));
            (settings.blue_starts, seats.map(|seat| seat.name.clone()))
        },
        |(blue_starts, names)| {
            let starter = |(player, name): (Ordinal, &String)| {
                let is_blue = player == Ordinal::First;
                radio("first", name.clone(), is_blue == *blue_starts, Setting::BlueStarts(is_blue))
            };
            choices("starters", t(key::MENU_FIRST), names.iter().map(starter).collect())
        },
    );
    let opponents = follow(
        |app| (app.services().settings().opponent, app.services().settings().rival),
        |&(chosen, rival)| opponents(chosen, rival),
    );
    div("new-game", vec![opponents, follow(|app| app.services().settings().size, |&size| sizes(size)), starters, start])
}

fn other_ways() -> AnyView {
    let way = |(is_online, strokes, key)| {
        link("button", &Route::Planner { is_online, plan: Plan::USUAL }, vec![doodles::icon(strokes), span("", t(key))])
    };
    div("other-ways", [(true, icon::ONLINE, key::PLAY_ONLINE), (false, icon::PEOPLE, key::MORE_WAYS)].map(way).into())
}

/// The levels have one row, and an animal shares another with the ways to play a person. Each has room under it for its
/// chosen one's line.
fn opponents(chosen: Opponent, rival: Rung) -> AnyView {
    let rival = Opponent(Mover::Computer(rival));
    let option = |&it: &Opponent| {
        let portrait = it.face().filter(|_| it == rival).map_or_else(nothing, doodles::portrait);
        let face = element("span", "face", vec![portrait, span("", peek(|app| it.label(app.texts())))]);
        radio_with("opponent", face, it == chosen, Setting::Opponent(it).into())
    };
    let about = |&it: &Opponent| {
        paragraph(if it == chosen { "small" } else { "small spare" }, peek(|app| it.about(app.texts())))
    };
    let row = |row: Vec<Opponent>| {
        div(
            "opponent-row",
            vec![div("options", row.iter().map(option).collect()), div("about", row.iter().map(about).collect())],
        )
    };
    let rows = [Opponent::levels().collect(), [rival].into_iter().chain(Opponent::PEOPLE).collect()].map(row);
    element("fieldset", "opponents", [text("legend", "", t(key::MENU_OPPONENT))].into_iter().chain(rows).collect())
}

pub(super) fn sizes(chosen: Size) -> AnyView {
    let main = MAIN_SIZES.map(|size| radio("size", size_label(size), size == chosen, Setting::Size(size)));
    let other = if MAIN_SIZES.contains(&chosen) {
        span("face", t(key::SIZE_OTHER))
    } else {
        span("face circled", size_label(chosen))
    };
    let picker = size_picker(chosen, |size| act(Setting::Size(size)));
    let other = element("details", "other-sizes", vec![element("summary", "", vec![other])]);
    // The picker stands outside its switch, which would otherwise move to make room for it.
    div("sizes", vec![choices("", t(key::MENU_SIZE), main.into_iter().chain([other]).collect()), picker])
}

fn links() -> AnyView {
    let links = [
        (Route::Help, icon::HELP, key::HELP),
        (Route::Rivals, icon::STAIRS, key::RIVALS),
        (Route::Lessons, icon::LESSON, key::LESSONS),
        (Route::PUZZLES, icon::PUZZLE, key::PUZZLES),
        (Route::HISTORY, icon::GRAPH, key::HISTORY),
        (Route::ANALYSIS, icon::LENS, key::ANALYSIS),
        (Route::STUDIES, icon::BOOK, key::STUDIES),
        (Route::Open, icon::OPEN, key::OPEN),
        (Route::Settings, icon::SETTINGS, key::SETTINGS),
    ];
    let row = |(route, strokes, key)| link("menu-link", &route, vec![doodles::icon(strokes), span("label", t(key))]);
    element("nav", "links", links.into_iter().map(row).collect())
}

fn wins() -> AnyView {
    let row = |opponent: Opponent| {
        follow(
            move |app| app.store().wins(opponent),
            move |&Wins { alone, helped }| {
                let parts = vec![
                    span("level", peek(|app| opponent.label(app.texts()))),
                    span("alone", counted(key::WINS_ALONE, alone)),
                    span("small helped", if helped == 0 { String::new() } else { counted(key::WINS_HELPED, helped) }),
                ];
                element("li", "", parts)
            },
        )
    };
    let faces = follow(
        |app| {
            let beaten: Vec<Opponent> = app.store().every_win().map(|win| win.against).collect();
            let animals = Rung::all().filter(|rung| rung.level().is_none()).map(|rung| Opponent(Mover::Computer(rung)));
            Vec::from_iter(animals.filter(|animal| beaten.contains(animal)).filter_map(Opponent::face))
        },
        |faces| {
            let label = span("unseen", counted(key::WINS_ANIMALS, faces.len()));
            let parts = faces.iter().copied().map(doodles::portrait).chain([label]).collect();
            if faces.is_empty() { nothing() } else { link("beaten", &Route::Rivals, parts) }
        },
    );
    let apart = Model::of_app(|app| Some(app.store().wins_with_set_up()).filter(|&count| count > 0))
        .draw_some(|&count| paragraph("small", counted(key::WINS_SET_UP, count)));
    section("wins", t(key::WINS), vec![element("ul", "", Opponent::levels().map(row).collect()), apart, faces])
}
