//! What a game shows: its board, its status and its buttons.

use super::{Awaiting, Message, Play};
use crate::{
    Opponent, Route, Texts,
    board::{BoardView, Mark, speech},
    coaching::structure,
    controls::{share_button, typing_switch},
    icon, key,
    panel::{Control, Look, Note, Notes, Tone},
    route::Entrance,
    services::{Services, aids::Aid, hints},
};
use dotbox_coach::needless_gift;
use dotbox_party::Ordinal;
use dotbox_rules::{Line, Lines};

impl Play {
    /// The board without the coach's marks.
    pub(super) fn view(&self, services: &Services) -> BoardView {
        let mut view = match &self.awaiting {
            Awaiting::Friend(playback) => {
                services.match_view(&self.session.played().after(playback.game.moves().len()))
            }
            _ => services.match_view(self.session.played()),
        };
        if !self.can_draw() {
            view.playable = Lines::EMPTY;
        }
        if let Some(person) = self.session.seats().lone_seat() {
            view.mark_lines_since(person);
        }
        view
    }
}

pub(super) fn notes(play: &Play, services: &Services) -> Notes<Message> {
    let (session, view, texts) = (&play.session, play.view(services), services.texts());
    let mut notes = play.aids.as_ref().map(|aids| aids.notes(&view, services).map(Message::Aid)).unwrap_or_default();
    if session.has_turn_to_send() {
        notes
            .actions
            .push(Control::new(Look::Primary, texts.get(key::SEND_TURN), Message::SendTurn).icon(icon::LETTER));
    }
    if view.sheet().is_over() {
        notes.result = Some(speech::standing(&view, texts));
        if notes.actions.is_empty() {
            notes.actions.extend(play.next_game_button(services));
        }
        let look = if notes.actions.is_empty() { Look::Primary } else { Look::Plain };
        let review = Route::review(services.publish(session.played()));
        notes.actions.push(Control::new(look, texts.get(key::REMATCH), Message::Rematch));
        if session.played().is_duel() {
            notes.actions.push(Control::new(Look::Plain, texts.get(key::REVIEW), review).icon(icon::GRAPH));
        }
        notes.status = notes.status.or_else(|| speech::places(&view, texts));
    } else if let Some(boxes) = play.warned_of.and_then(|line| needless_gift(&view.position, line)) {
        notes.note = Some(Note::new(
            Tone::Bad,
            texts.counted(key::WARNING_THIRD_SIDE, boxes),
            vec![texts.get(key::WARNING_AGAIN)],
        ));
    } else if notes.note.is_none() {
        notes.status = Some(status(play, &view, services));
        if !play.undone.is_empty() {
            notes.actions.push(Control::new(Look::Quiet, texts.get(key::REDO), Message::Redo).icon(icon::REDO));
        }
    }
    Notes { footnote: speech::exits(&view, texts), ..notes }
}

pub(super) fn warning_mark(line: Line, texts: &Texts) -> Mark {
    Mark { line, class: "warned", label: "!".into(), spoken: texts.get(key::WARNING_MARK) }
}

fn status(play: &Play, view: &BoardView, services: &Services) -> String {
    let (session, texts) = (&play.session, services.texts());
    let is_first_line = view
        .moves
        .iter()
        .skip(session.fixed.saturating_sub(session.played().given()))
        .all(|played| !session.seats().is_here(played.player));
    texts.get(match play.awaiting {
        Awaiting::Friend(_) => key::STATUS_REPLAY,
        Awaiting::Computer(_) => {
            let mover = view.sheet().turn().unwrap_or(Ordinal::First);
            return texts.with(key::STATUS_THINKING, &speech::who(&view.seats[mover]));
        }
        _ if play.pending.is_some() => key::LOADING,
        _ if session.has_turn_to_send() => key::STATUS_SEND,
        _ if session.is_practice && is_first_line => {
            let opponent = Opponent(session.seats().opponent()).label(texts);
            return texts.with(key::STATUS_PRACTICE, &[("name", opponent.into())]);
        }
        _ if view.moves.last().is_some_and(|played| !played.closed.is_empty()) => key::STATUS_AGAIN,
        _ if view.moves.iter().any(|played| session.seats().is_here(played.player)) => {
            return speech::standing(view, texts);
        }
        _ if session.is_by_link() => key::STATUS_FIRST_BY_LINK,
        _ => key::STATUS_FIRST,
    })
}

/// Only those that can be used in this part of the game. Hint stays through the other's turn, so that none moves then.
pub(super) fn tools(play: &Play, services: &Services) -> Vec<Control<Message>> {
    let (session, texts) = (&play.session, services.texts());
    let share = share_button(Message::Share, services);
    // Until the end has been sent, the only link on offer is the one that carries the turn.
    if session.is_over() {
        return if session.is_in_progress() { Vec::new() } else { vec![share] };
    }
    let mut tools = Vec::new();
    if session.undo_point().is_some() {
        tools.push(Control::tool(texts.get(key::UNDO), icon::UNDO, Message::Undo));
        if !session.is_by_link() {
            tools.push(Control::tool(texts.get(key::RESTART), icon::RESTART, Message::Restart));
        }
    }
    if session.played().is_duel() {
        tools.push(hints::button(play.can_draw(), texts).map(Message::Aid));
        tools.push(structure::switch(Message::Aid(Aid::ToggleStructure), services));
    }
    let to_room = Control::tool(texts.get(key::MOVE_TO_ROOM), icon::ONLINE, Route::Live(Entrance::Moving(session.id)));
    tools.extend([typing_switch(services), if session.is_by_link() { to_room } else { share }]);
    tools
}
