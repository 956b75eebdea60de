//! What a game shows: its board, its status and its buttons.

use super::{Awaiting, Play};
use crate::{
    Action, Opponent, Route, Session, Texts,
    board::{BoardView, Mark, speech},
    coaching::structure,
    icon, key,
    panel::{Control, Look, Note, Notes, Tone},
    rival::Rival,
    route::Door,
    screens::{share_button, typing_switch},
    services::{Services, hints},
};
use dotbox_coach::needless_gift;
use dotbox_party::Ordinal;
use dotbox_rules::{Line, Lines};

impl Play {
    /// The board without the coach's marks.
    pub(super) fn view(&self, services: &Services) -> BoardView {
        let mut view = match &self.awaiting {
            Awaiting::Friend(playback) => services.view_from(self.session.given, &playback.game, &self.session.seats),
            _ => services.session_view(&self.session),
        };
        if !self.can_draw() {
            view.playable = Lines::EMPTY;
        }
        self.session.seats.lone_seat().into_iter().for_each(|person| view.mark_lines_since(person));
        view
    }
}

pub(super) fn notes(play: &Play, services: &Services) -> Notes {
    let (session, view, texts) = (&play.session, play.view(services), services.texts());
    let mut notes = play.aids.as_ref().map(|aids| aids.notes(&view, services)).unwrap_or_default();
    if session.has_turn_to_send() {
        notes.actions.push(Control::new(Look::Primary, texts.get(key::SEND_TURN), Action::SendTurn).icon(icon::LETTER));
    }
    if view.sheet().is_over() {
        notes.result = Some(speech::standing(&view, texts));
        notes.actions.extend(next_rival(session, texts));
        let look = if notes.actions.is_empty() { Look::Primary } else { Look::Plain };
        let review = Route::Review { game: services.seated(session), line: None, tree: None };
        notes.actions.push(Control::new(look, texts.get(key::REMATCH), Action::Rematch));
        match speech::places(&view, texts) {
            None => notes.actions.push(Control::new(Look::Plain, texts.get(key::REVIEW), review).icon(icon::GRAPH)),
            places => notes.status = places,
        }
    } else if let Some(boxes) = play.warned_of.and_then(|line| needless_gift(&view.position, line)) {
        notes.note = Some(Note::new(
            Tone::Bad,
            texts.counted(key::WARNING_THIRD_SIDE, boxes),
            vec![texts.get(key::WARNING_AGAIN)],
        ));
    } else if notes.note.is_none() {
        notes.status = Some(status(play, &view, services));
        if !play.undone.is_empty() {
            notes.actions.push(Control::new(Look::Quiet, texts.get(key::REDO), Action::Redo).icon(icon::REDO));
        }
    }
    notes
}

fn next_rival(session: &Session, texts: &Texts) -> Option<Control> {
    let beaten =
        session.seats[session.winner()?.other()].mover.rung().filter(|_| !session.is_practice && session.given == 0)?;
    let next = beaten.above()?;
    let label = texts.with(key::NEXT_RIVAL, &[("name", texts.get(Rival::on(next).name).into())]);
    Some(Control::new(Look::Primary, label, Route::against(next, Some(session.game().size()))))
}

pub(super) fn warning_mark(line: Line, texts: &Texts) -> Mark {
    Mark { line, class: "warned", label: "!".into(), spoken: texts.get(key::WARNING_MARK) }
}

fn status(play: &Play, view: &BoardView, services: &Services) -> String {
    let (session, texts) = (&play.session, services.texts());
    let is_first_line = view
        .moves
        .iter()
        .skip(session.fixed.saturating_sub(session.given))
        .all(|played| !session.seats.is_here(played.player));
    texts.get(match play.awaiting {
        Awaiting::Friend(_) => key::STATUS_REPLAY,
        Awaiting::Computer(_) => {
            let mover = view.sheet().turn().unwrap_or(Ordinal::First);
            return texts.with(key::STATUS_THINKING, &speech::who(&view.seats[mover]));
        }
        _ if play.pending.is_some() => key::LOADING,
        _ if session.has_turn_to_send() => key::STATUS_SEND,
        _ if session.is_practice && is_first_line => {
            let opponent = Opponent(session.seats.opponent()).label(texts);
            return texts.with(key::STATUS_PRACTICE, &[("name", opponent.into())]);
        }
        _ if view.moves.last().is_some_and(|played| !played.closed.is_empty()) => key::STATUS_AGAIN,
        _ if view.moves.iter().any(|played| session.seats.is_here(played.player)) => {
            return speech::standing(view, texts);
        }
        _ if session.is_by_link() => key::STATUS_FIRST_BY_LINK,
        _ => key::STATUS_FIRST,
    })
}

pub(super) fn tools(play: &Play, services: &Services) -> Vec<Control> {
    let (session, texts) = (&play.session, services.texts());
    let undo = Control::tool(texts.get(key::UNDO), icon::UNDO, Action::Undo).only_if(session.undo_point().is_some());
    let restart = Control::tool(texts.get(key::RESTART), icon::RESTART, Action::Restart);
    let chains = structure::switch(services).pressed(services.shows_structure && play.session.seats.count() == 2);
    let aids = [hints::button(play.can_draw(), texts), chains, typing_switch(services)];
    if !session.is_by_link() {
        return [undo, restart].into_iter().chain(aids).chain([share_button(services)]).collect();
    }
    // Until the end, the only link on offer is the one that carries the turn.
    let last = match session.is_over() {
        true => share_button(services).only_if(!session.is_in_progress()),
        false => Control::tool(texts.get(key::MOVE_TO_ROOM), icon::ONLINE, Route::Live(Door::Moving(session.id))),
    };
    [undo].into_iter().chain(aids).chain([last]).collect()
}
