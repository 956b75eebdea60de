//! The players' stamps, names and boxes, blue on the left, with the highlighter over whoever is to move.

use super::{Keyed, RivalFace};
use crate::{
    board::{Badge, Board},
    doodles::{Hanamaru, Numeral},
    words::{changing_words, counted},
};
use dotbox_app::{board::BoardView, key, rival::Mood};
use dotbox_engine::ladder::Rung;
use dotbox_party::Colour;
use leptos::prelude::*;

/// A name that is wider than this many Latin letters is written small, so that it is never cut.
const LONG_NAME: usize = 9;

type Face = Memo<Option<(Rung, Mood)>>;

#[component]
pub fn Scores(
    /// Something more under each player.
    #[prop(optional)]
    aside: Option<fn(Colour) -> AnyView>,
    /// The face that stands in place of the computer's stamp.
    #[prop(optional)]
    rival: Option<Face>,
) -> impl IntoView {
    let board: Board = expect_context();
    let cards = move |count: usize| {
        let card = |&colour: &Colour| view! { <Score board colour rival aside=aside.map(|aside| aside(colour)) /> };
        let class = if count > 2 { "scores many" } else { "scores" };
        view! { <div class=class>{Colour::ALL[..count].iter().map(card).collect_view()}</div> }
    };
    view! { <Keyed by=board.select(|view| view.seats.count()) children=cards /> }
}

#[component]
fn Score(board: Board, colour: Colour, rival: Option<Face>, aside: Option<AnyView>) -> impl IntoView {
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
    let emblem = move || {
        let seat = seat.get()?;
        Some(match rival.filter(|_| seat.is_computer).and_then(|rival| rival.get()) {
            Some((rung, mood)) => view! { <RivalFace rung mood /> }.into_any(),
            None => view! { <Badge seat /> }.into_any(),
        })
    };
    let name_class = move || {
        let width: usize = name.read().chars().map(|letter| if letter < '\u{2e80}' { 1 } else { 2 }).sum();
        if width > LONG_NAME { "long" } else { "" }
    };
    view! {
        <div class=format!("score {}", colour.name())>
            {emblem}
            <span class=move || if is_to_move.get() { "name to-move" } else { "name" }>
                <span {..changing_words(name)} class=name_class />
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
