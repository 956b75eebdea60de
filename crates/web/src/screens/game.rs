//! The game: the score, the board, and the result.

use crate::{
    board::{board, drawing},
    browser::page,
    doodles::{self, Icon},
    lasting::Lasting,
    runtime::{live, send, t, t_with},
    study,
    widgets::{Button, div, element, nothing, paragraph, plain, size_label, span, table, top_bar},
};
use dotbox_app::{
    App, Event, Opponent, Session, Setting,
    board::{BoardView, Ink, speech},
};
use dotbox_rules::{Outcome, Player};
use leptos::prelude::*;

pub fn screen() -> AnyView {
    let title = live(|app| plain(app.table().map(|table| caption(app, table)).unwrap_or_default()));
    let scores = live(|app| app.board().map_or_else(nothing, |view| scores(&view)));
    let notes = live(|app| app.table().zip(app.board()).map_or_else(nothing, |(table, view)| notes(app, table, &view)));
    table(top_bar(title, live(sound_switch)), scores, board(App::board, Event::Draw), vec![notes], live(tools))
}

/// The opponent and the size.
pub fn caption(app: &App, session: &Session) -> String {
    format!("{} {}", session.opponent.label(&app.texts), size_label(session.game.size()))
}

pub fn sound_switch(app: &App) -> AnyView {
    let on = app.settings().sound;
    let button = Button::new("tool switch", t("sound")).icon(if on { Icon::SOUND } else { Icon::MUTED });
    button.pressed(on).sends(Event::Change(Setting::Sound(!on)))
}

/// Both players' stamps, names and boxes, blue on the left, with the highlighter over whoever is to move.
pub fn scores(view: &BoardView) -> AnyView {
    let card = |player: Player| {
        let (seat, boxes) = (&view.seats[player], view.position.score()[player]);
        let to_move = !view.position.is_over() && view.position.turn() == player;
        let earns_flower = view.position.outcome() == Some(Outcome::Win(player)) && !seat.is_computer;
        let stamp = vec![drawing::hanko(seat), drawing::path("grain", "M-38-38h76v76h-76z".into())];
        let count = vec![
            doodles::number(boxes),
            span("unseen", t_with("boxes", &[("count", boxes.into())])),
            if earns_flower { doodles::hanamaru() } else { nothing() },
        ];
        let parts = vec![
            Lasting::new(seat, || doodles::sketch("badge", "-38 -38 76 76".into(), stamp)).alone(),
            element("span", if to_move { "name to-move" } else { "name" }, vec![span("", seat.name.clone())]),
            element("span", "count", count),
        ];
        div(if seat.ink == Ink::Blue { "score blue" } else { "score red" }, parts)
    };
    let blue = if view.seats.first.ink == Ink::Blue { Player::First } else { Player::Second };
    div("scores", vec![card(blue), card(blue.other())])
}

fn notes(app: &App, table: &Session, view: &BoardView) -> AnyView {
    let send_turn = || Button::new("button primary", t("send-turn")).icon(Icon::SHARE).sends(Event::SendTurn);
    if view.position.is_over() {
        let rematch = Button::new(if table.has_turn_to_send() { "button" } else { "button primary" }, t("rematch"));
        let actions = vec![
            if table.has_turn_to_send() { send_turn() } else { nothing() },
            rematch.runs(|| {
                page::focus(".board");
                send(Event::Rematch);
            }),
            study::result_actions(app),
        ];
        let headline = element("h2", "headline", vec![plain(speech::standing(view, &app.texts))]);
        return element("section", "result", vec![headline, div("actions", actions)]);
    }
    if table.has_turn_to_send() {
        return div("sending", vec![paragraph("status", t("status-send")), send_turn()]);
    }
    study::game_note(app).unwrap_or_else(|| paragraph("status", status(app, table, view)))
}

fn status(app: &App, table: &Session, view: &BoardView) -> String {
    let draws_again = view.moves.last().is_some_and(|played| !played.closed.is_empty());
    if app.is_replaying() {
        t("status-replay")
    } else if !app.can_draw() {
        t("status-thinking")
    } else if draws_again {
        t("status-again")
    } else if view.moves.iter().all(|played| !table.is_here(played.player)) {
        t(if table.opponent == Opponent::Friend { "status-first-by-link" } else { "status-first" })
    } else {
        speech::standing(view, &app.texts)
    }
}

fn tools(app: &App) -> AnyView {
    let Some(table) = app.table() else { return nothing() };
    let tool = |key: &str, icon| Button::new("tool", t(key)).icon(icon);
    vec![
        tool("undo", Icon::UNDO).sends_if(table.undo_point().is_some(), Event::Undo),
        match table.opponent {
            Opponent::Friend => nothing(),
            _ => tool("restart", Icon::RESTART).sends(Event::Restart),
        },
        study::game_tools(app),
        typing_switch(app),
        tool("share", Icon::SHARE).sends(Event::ShareTable),
    ]
    .into_any()
}

/// Shows the board's coordinates and its field for typed moves.
pub fn typing_switch(app: &App) -> AnyView {
    let on = app.settings().typed_moves;
    Button::new("tool", t("typing")).icon(Icon::KEYBOARD).pressed(on).sends(Event::Change(Setting::TypedMoves(!on)))
}
