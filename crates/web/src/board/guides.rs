//! A clear sheet over the board, for what follows the hand: the preview, a chosen dot and the keyboard's cursor.
//! Changing it does not paint a hundred lines and stamps again.

use super::{
    Board,
    drawing::{group, path},
};
use crate::leptos::*;
use crate::model::Model;
use dotbox_app::board::pencil;
use dotbox_party::Ordinal;

impl Board {
    pub(super) fn guides(self) -> AnyView {
        let preview = Model::new(move || {
            let line = self.input.try_with(|input| input.recogniser.preview(self.playable()))??;
            self.read(|view| Some(pencil::straight(view.position.size(), line, 14)))
        });
        let dot = Model::new(move || self.input.try_with(|input| input.recogniser.chosen_dot(self.playable()))?);
        // A ring, so that it hides no line that is drawn.
        let cursor = Model::new(move || {
            let line = self.cursor()?;
            self.read(|view| {
                let (size, person) =
                    (view.position.size(), view.seats.position(|seat| seat.is_you).or(view.sheet().turn()));
                let dots =
                    if view.position.free().contains(line) { pencil::straight(size, line, 14) } else { String::new() };
                Some((view.seats[person.unwrap_or(Ordinal::First)].colour, pencil::ring(size, line), dots))
            })
        });
        vec![
            preview.draw(|data| path("preview", data.clone().unwrap_or_default())),
            dot.draw_some(|(x, y)| path("chosen-dot", format!("M{x} {y}h0"))),
            cursor.draw_some(|(colour, ring, dots)| {
                group(
                    colour.name().into(),
                    vec![path("cursor cursor-rim", ring.clone()), path("cursor cursor-dots", dots.clone())],
                )
            }),
        ]
        .into_any()
    }
}
