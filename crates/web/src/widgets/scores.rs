//! The players' stamps, names and boxes, blue on the left, with the highlighter over whoever is to move.

use super::Keyed;
use crate::{
    board::{Badge, Board},
    doodles::{Hanamaru, Numeral},
    words::{changing_words, counted},
};
use dotbox_app::{board::BoardView, key};
use dotbox_party::Colour;
use leptos::prelude::*;

#[component]
pub fn Scores(
    /// Something more under each player.
    #[prop(optional)]
    aside: Option<fn(Colour) -> AnyView>,
) -> impl IntoView {
    let board: Board = expect_context();
    let cards = move |count: usize| {
        let card = |&colour: &Colour| view! { <Score board colour aside=aside.map(|aside| aside(colour)) /> };
        let class = if count > 2 { "scores many" } else { "scores" };
        view! { <div class=class>{Colour::ALL[..count].iter().map(card).collect_view()}</div> }
    };
    view! { <Keyed by=board.select(|view| view.seats.count()) children=cards /> }
}

#[component]
fn Score(board: Board, colour: Colour, aside: Option<AnyView>) -> impl IntoView {
    let player = move |view: &BoardView| view.seats.position(|seat| seat.colour == colour);
    let seat = board.select(move |view| Some(view.seats[player(view)?].clone()));
    let name = board.select(move |view| player(view).map(|it| view.seats[it].name.clone()).unwrap_or_default());
    let is_to_move = board.select(move |view| view.sheet.turn() == player(view));
    let boxes = board.select(move |view| player(view).map_or(0, |it| usize::from(view.sheet.boxes(it))));
    let spoken = Memo::new(move |_| counted(key::BOXES, boxes.get()));
    let earns_flower = board.select(move |view| {
        let is_tie_of_all = view.sheet.winners().count() == view.seats.count();
        !is_tie_of_all && view.sheet.winners().any(|it| Some(it) == player(view) && !view.seats[it].is_computer)
    });
    view! {
        <div class=format!("score {}", colour.name())>
            {move || seat.get().map(|seat| view! { <Badge seat /> })}
            <span class=move || if is_to_move.get() { "name to-move" } else { "name" }>
                <span {..changing_words(name)} />
            </span>
            <span class="count">
                {move || view! { <Numeral value=boxes.get() /> }}
                <span class="unseen" {..changing_words(spoken)} />
                <Show when=move || earns_flower.get()><Hanamaru /></Show>
            </span>
            {aside}
        </div>
    }
}
