//! A room's board, with what an undo would take back.

use super::Live;
use crate::{
    board::{BoardView, Mark, Tint},
    key,
    services::Services,
};
use dotbox_party::live::Command;
use dotbox_rules::{Lines, Squares};

impl Live {
    pub(super) fn view(&self, services: &Services) -> Option<BoardView> {
        let room = self.shown.as_ref()?;
        let played = room.played().with_seats(self.viewpoint.seats(room, services));
        let mut view = BoardView { hides_chains: !played.is_over(), ..services.match_view(&played) };
        if !view.playable.first().is_some_and(|line| self.can(&Command::Draw(line))) {
            view.playable = Lines::EMPTY;
        }
        view.offer_sweep();
        if let Some(own) = self.own_seat() {
            view.mark_lines_since(room.ordinal(own));
        }
        if let Some(kept) = room.undo_asker().and_then(|asker| room.undo_point(asker)) {
            let (going, spoken) = (&room.sheet().strokes()[kept..], services.texts().get(key::LIVE_WOULD_GO));
            let mark = |line| Mark { line, class: "going", label: "×".into(), spoken: spoken.clone() };
            view.marks = going.iter().map(|stroke| mark(stroke.line)).collect();
            let cross = |squares: Squares| Tint { squares, lines: Lines::EMPTY, class: "going", label: "×".into() };
            let boxes = going.iter().flat_map(|stroke| stroke.closed.iter());
            view.tints = boxes.map(|square| cross(Squares::from_iter([square]))).collect();
        }
        Some(view)
    }
}
