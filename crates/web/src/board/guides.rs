//! A clear sheet over the board, for what must follow the hand at once: the preview, the cursor and the line just drawn.
//! Changing it does not paint a hundred lines and stamps again.

use super::{Board, drawing};
use crate::{browser, lasting::Lasting, runtime::reactive};
use dotbox_app::board::{geometry::Frame, pencil};
use dotbox_rules::{Line, Player};
use leptos::prelude::*;

const DRYING_MILLIS: u32 = 300;

impl Board {
    pub(super) fn guides(self) -> AnyView {
        let along = move |line: Option<Line>| self.read(|view| Some(pencil::straight(view.position.size(), line?, 14)));
        let preview = move || {
            let playable = self.preview.get().filter(|&line| self.playable().contains(line));
            along(playable).unwrap_or_default()
        };
        let ink = move || {
            self.read(|view| {
                let person = Player::BOTH.into_iter().find(|&player| view.seats[player].is_you);
                Some(view.seats[person.unwrap_or(view.position.turn())].ink.name())
            })
        };
        let cursor = ["cursor cursor-rim", "cursor cursor-halo", "cursor cursor-dots"]
            .map(|class| view! { <path class=class d=move || along(self.cursor()) /> });
        view! {
            <svg class="guides" viewBox=move || self.frame().map(Frame::view_box) aria-hidden="true">
                {reactive(Box::new(move || Lasting::list(Vec::from_iter(self.wet_line()))))}
                <g class=ink>
                    <path class="preview" d=preview />
                    {cursor}
                </g>
            </svg>
        }
        .into_any()
    }

    /// Shows a line that the person draws here, until the picture below has finished drawing it.
    pub(super) fn show_wet(self, line: Line) {
        self.wet.set(Some(line));
        browser::after(DRYING_MILLIS, move || _ = self.wet.try_update(|wet| wet.take_if(|wet| *wet == line)));
    }

    fn wet_line(self) -> Option<Lasting> {
        self.read(|view| {
            let played = view.moves.last().filter(|played| Some(played.line) == self.wet.get())?;
            let (size, line) = (view.position.size(), played.line);
            let class = format!("{} {}", drawing::picture_class(size), view.seats[played.player].ink.name());
            Some(Lasting::new(line, move || drawing::group(class, drawing::strokes(size, line))))
        })
    }
}
