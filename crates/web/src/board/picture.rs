//! What is seen of the screen's board. It has the layers of a diagram, each following its own piece of the view.

use super::{Board, drawing::*};
use crate::{state::select, widgets::Keyed};
use dotbox_app::board::{Nameplate, Stroke};
use dotbox_party::Seats;
use dotbox_rules::Size;
use leptos::prelude::*;

#[component]
pub fn Picture(board: Board, size: Size) -> impl IntoView {
    let tints = board.select(|view| view.tints.clone());
    let recent = board.select(move |view| highlighter(size, view.recent));
    let unowned = board.select(unowned);
    let seats = board.select(|view| Some(view.seats.clone()));
    let ink = move |seats: Option<Seats<Nameplate>>| seats.map(|seats| view! { <Ink board size seats /> });
    let given = board.select(given);
    let marks = board.select(|view| view.marks.clone());
    let has_coordinates = select(|app| app.screen().shows_coordinates(app.services()));
    view! {
        <g class=picture_class(size) aria-hidden="true">
            {move || view! { <Tints size tints=tints.get() /> }}
            <path class="recent" d=move || recent.get() />
            {move || view! { <PlainLines size lines=unowned.get() /> }}
            <Keyed by=seats children=ink />
            {move || view! { <GivenBoxes size boxes=given.get() /> }}
            <GrainAndDots size />
            {move || view! { <Marks size marks=marks.get() /> }}
            <Show when=move || has_coordinates.get()><Coordinates size /></Show>
        </g>
    }
}

/// The players' lines.
#[component]
fn Ink(board: Board, size: Size, seats: Seats<Nameplate>) -> impl IntoView {
    let inked = move |played: Stroke| {
        // Only the latest is animated, so a game that is opened does not draw itself all at once.
        let is_fresh = board.read(|view| view.moves.last().copied()) == Some(played);
        view! { <Inked size played seat=seats[played.player].clone() is_fresh /> }
    };
    let moves = board.select(|view| view.moves.clone());
    view! { <For each=move || moves.get() key=|played| (played.line, played.player as u8, played.closed) children=inked /> }
}
