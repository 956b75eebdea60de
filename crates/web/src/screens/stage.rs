//! A screen that fits the window: a top bar, a strip for the score, a board, notes, and a row of tools.

use crate::leptos::*;
use crate::{
    board::{Board, drawing},
    doodles,
    model::{Model, follow},
    runtime::counted,
    tag::tag,
    widgets::{control, div, element, nothing, notice, paragraph, scored, span, text, top_bar},
};
use dotbox_app::{
    board::{BoardView, Nameplate},
    key,
    panel::{Legend, Note, Notes, Tone},
};
use dotbox_party::Colour;

pub fn stage(class: &'static str, strip: fn(Board) -> AnyView) -> AnyView {
    stage_with(class, strip, nothing, nothing)
}

/// With more above the notes, and below them.
pub fn stage_with(
    class: &'static str,
    strip: fn(Board) -> AnyView,
    above: fn() -> AnyView,
    below: fn() -> AnyView,
) -> AnyView {
    let board = Board::new();
    let notes = vec![notice(), board.answer(), above(), follow(|app| app.screen().notes(app.services()), notes)];
    let parts = vec![
        top_bar(),
        div("strip", vec![strip(board)]),
        board.area(),
        board.move_field(),
        div("notes", vec![div("", notes)]),
        below(),
        div("tools", vec![tools()]),
    ];
    div(class, vec![div("stage", parts)])
}

fn tools() -> AnyView {
    let tools = Model::of_app(|app| Some(app.screen().tools(app.services())));
    let tool = move |index: usize| tools.part(move |tools| tools.get(index).cloned()).draw_some(control);
    tools.part(|tools| Some(tools.len())).draw_some(move |&count| (0..count).map(tool).collect::<Vec<_>>().into_any())
}

/// A player's stamp, as a drawing of its own.
pub fn badge(seat: &Nameplate) -> AnyView {
    let stamp = vec![drawing::hanko(seat), drawing::path("grain", "M-38-38h76v76h-76z".into())];
    doodles::sketch("badge", "-38 -38 76 76".into(), stamp)
}

/// The players' stamps, names and boxes, blue on the left, with the highlighter over whoever is to move.
pub fn scores(board: Board) -> AnyView {
    scores_with(board, |_| nothing())
}

/// The same, with something more under each player.
pub fn scores_with(board: Board, more: fn(Colour) -> AnyView) -> AnyView {
    let card = move |&colour: &Colour| {
        let player = move |view: &BoardView| view.seats.position(|seat| seat.colour == colour);
        let seat = board.view.part(move |view| Some(view.seats[player(view)?].clone()));
        let name = board
            .view
            .part(move |view| Some((view.seats[player(view)?].name.clone(), view.sheet().turn() == player(view))));
        let count = board.view.part(move |view| {
            let (player, sheet) = (player(view)?, view.sheet());
            let has_won =
                sheet.winners().any(|winner| winner == player) && sheet.winners().count() < view.seats.count();
            Some((sheet.boxes(player), has_won && !view.seats[player].is_computer))
        });
        let parts = vec![
            seat.draw_some(badge),
            name.draw_some(|(name, to_move)| {
                element("span", if *to_move { "name to-move" } else { "name" }, vec![span("", name.clone())])
            }),
            count.draw_some(|&(boxes, earns_flower)| {
                let flower = if earns_flower { doodles::hanamaru() } else { nothing() };
                element(
                    "span",
                    "count",
                    vec![doodles::number(boxes), span("unseen", counted(key::BOXES, boxes.into())), flower],
                )
            }),
            more(colour),
        ];
        tag("div", &format!("score {}", colour.name())).with(parts)
    };
    board.view.part(|view| Some(view.seats.count())).build(move |count| {
        let count = count.unwrap_or(0);
        div(if count > 2 { "scores many" } else { "scores" }, Colour::ALL[..count].iter().map(card).collect())
    })
}

fn notes(notes: &Notes) -> AnyView {
    let mut actions: Vec<AnyView> = notes.actions.iter().map(control).collect();
    actions.extend(notes.note.as_ref().filter(|note| note.tone == Tone::Praise).map(|_| doodles::hanamaru()));
    vec![
        notes.result.clone().map_or_else(nothing, |result| text("h2", "headline", result)),
        notes.status.clone().map_or_else(nothing, |status| paragraph("status", status)),
        notes.note.as_ref().map_or_else(nothing, note),
        if actions.is_empty() { nothing() } else { div("actions", actions) },
        notes.legend.as_ref().map_or_else(nothing, legend),
        notes.footnote.clone().map_or_else(nothing, |footnote| paragraph("footnote", footnote)),
    ]
    .into_any()
}

fn note(note: &Note) -> AnyView {
    let sentences = note.sentences.iter().chain([&note.aside]).filter(|sentence| !sentence.is_empty());
    let headline = (!note.headline.is_empty()).then(|| element("strong", "", vec![scored("", &note.headline)]));
    let class = match note.tone {
        Tone::Plain => "note",
        Tone::Good | Tone::Praise => "note good",
        Tone::Bad => "note bad",
    };
    div(
        class,
        vec![element("p", "", headline.into_iter().chain(sentences.map(|sentence| scored("", sentence))).collect())],
    )
}

fn legend(Legend { counts, advice }: &Legend) -> AnyView {
    let counts = counts.iter().map(|(class, count)| text("li", class, count.clone()));
    div("legend", vec![element("ul", "", counts.collect()), paragraph("", advice.clone())])
}
