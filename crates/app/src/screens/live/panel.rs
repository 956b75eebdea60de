//! What a room shows around its board.

use super::{Live, Message, Picker, connection::Trouble};
use crate::{
    Opponent, Route, Terms,
    board::{Nameplate, speech},
    controls::typing_switch,
    icon, key,
    panel::{Control, Look, Note, Notes, Tone},
    route::{Entrance, Plan, StoredAt},
    screens::Screen,
    services::Services,
    text::Key,
};
use dotbox_party::{
    Exit, Mover, Strength,
    live::{Command, Reaction, Refusal, Room, Sitter},
};

pub(super) fn trouble_key(trouble: Trouble) -> Key {
    match trouble {
        Trouble::NoServer => key::LIVE_NO_SERVER,
        Trouble::Unreachable => key::LIVE_UNREACHABLE,
        Trouble::Refused(Refusal::NoRoom) => key::LIVE_NO_ROOM,
        Trouble::Refused(Refusal::Version | Refusal::Malformed) => key::LIVE_VERSION,
        Trouble::Refused(Refusal::Crowded) => key::LIVE_CROWDED,
        Trouble::Refused(Refusal::TooFast) => key::LIVE_TOO_FAST,
        Trouble::Refused(Refusal::StoreAway) => key::LIVE_STORE_AWAY,
        Trouble::Refused(Refusal::NotSeated | Refusal::NotAllowed) => key::LIVE_NOT_ALLOWED,
    }
}

pub(super) fn reaction_key(reaction: Reaction) -> Key {
    match reaction {
        Reaction::Hello => key::REACTION_HELLO,
        Reaction::Nice => key::REACTION_NICE,
        Reaction::Oops => key::REACTION_OOPS,
        Reaction::Thanks => key::REACTION_THANKS,
    }
}

pub(super) fn nameplate(live: &Live, seat: usize, services: &Services) -> Option<Nameplate> {
    let room = live.shown.as_ref().filter(|room| seat < room.chairs.len())?;
    Some(services.nameplates(live.session()?.seats())[room.ordinal(seat)].clone())
}

fn about(live: &Live, seat: usize, key: Key, services: &Services) -> Option<String> {
    Some(services.texts().with(key, &speech::who(&nameplate(live, seat, services)?)))
}

/// Also says whether it is something that the player said.
pub(super) fn aside(live: &Live, seat: usize, services: &Services) -> Option<(String, bool)> {
    let (room, texts) = (live.shown.as_ref()?, services.texts());
    let chair = room.chairs.get(seat)?;
    if let Some((reaction, _)) = live.reactions[seat] {
        return Some((texts.get(reaction_key(reaction)), true));
    }
    let is_away =
        live.connection.is_inside() && !live.client()?.presence().seats[seat] && live.own_seat() != Some(seat);
    let state = match (&chair.sitter, chair.exit) {
        (Sitter::Nobody, _) => return Some((texts.get(key::SEAT_FREE), false)),
        (Sitter::Computer(strength), _) => return Some((Opponent(strength.mover()).label(texts), false)),
        (_, Some(Exit::Resigned)) => return Some((texts.get(key::SEAT_RESIGNED), false)),
        (_, Some(_)) => return Some((texts.get(key::SEAT_OUT_OF_TIME), false)),
        _ => is_away.then(|| texts.get(key::SEAT_AWAY)),
    };
    let seconds = room.time_left(seat, live.connection.now(services)).map(|millis| millis.div_ceil(1000));
    let parts: Vec<String> = seconds.map(|it| format!("{}:{:02}", it / 60, it % 60)).into_iter().chain(state).collect();
    Some((if parts.is_empty() { texts.get(key::SEAT_PRESENT) } else { parts.join(" ") }, false))
}

/// What is going on among the people, if anything is. It is shown, and said once.
pub(super) fn announcement(live: &Live, services: &Services) -> Option<String> {
    let (room, own, texts) = (live.shown.as_ref()?, live.own_seat(), services.texts());
    let has_agreed = own.is_some_and(|own| room.chairs[own].agrees);
    if room.mover().is_none() {
        let leaver =
            room.chairs.iter().position(|chair| chair.exit.is_some()).filter(|_| !room.game.position().is_over());
        return match (room.chairs.iter().position(|chair| chair.agrees), leaver) {
            _ if has_agreed => Some(texts.get(key::LIVE_REMATCH_WAITING)),
            (Some(asker), _) => about(live, asker, key::LIVE_REMATCH_ASKED, services),
            (_, Some(seat)) if room.chairs[seat].exit == Some(Exit::Resigned) => {
                about(live, seat, key::LIVE_RESIGNED, services)
            }
            (_, leaver) => about(live, leaver?, key::LIVE_OUT_OF_TIME, services),
        };
    }
    match room.undo_asker {
        Some(_) if has_agreed => Some(texts.get(key::LIVE_UNDO_WAITING)),
        Some(asker) => about(live, asker, key::LIVE_UNDO_ASKED, services),
        None if room.undo_declined.is_some() => {
            Some(texts.sentences(&[texts.get(key::LIVE_UNDO_DECLINED), standing(live, services)?]))
        }
        None if room.free_seat().is_some() => {
            Some(texts.with(key::LIVE_WAITING, &[("code", live.client()?.code()?.spaced().into())]))
        }
        None if room.game.moves().len() == room.given && own.is_some() => {
            Some(texts.sentences(&[texts.get(key::LIVE_ALL_HERE), standing(live, services)?]))
        }
        None => None,
    }
}

pub(super) fn standing(live: &Live, services: &Services) -> Option<String> {
    let (view, texts) = (live.board(services)?, services.texts());
    let draws_again = !view.playable.is_empty() && view.moves.last().is_some_and(|played| !played.closed.is_empty());
    let turn = if draws_again { texts.get(key::STATUS_AGAIN) } else { speech::standing(&view, texts) };
    let audience = match (live.own_seat(), live.client()?.presence().watchers) {
        (None, _) => Some(texts.get(key::LIVE_YOU_WATCH)),
        (_, 0) => None,
        (_, count) => Some(texts.counted(key::LIVE_WATCHERS, count as usize)),
    };
    Some(texts.sentences(&[turn].into_iter().chain(audience).collect::<Vec<_>>()))
}

fn button(live: &Live, look: Look, label: String, command: Command) -> Control<Message> {
    let is_allowed = live.can(&command);
    Control::new(look, label, Message::Give(command)).only_if(is_allowed)
}

pub(super) fn notes(live: &Live, services: &Services) -> Notes<Message> {
    let texts = services.texts();
    let Some((room, view)) = live.shown.as_ref().zip(live.board(services)) else { return outside(live, services) };
    let mut notes = Notes { status: announcement(live, services), ..Notes::default() };
    if let Some(trouble) = live.connection.trouble {
        let key = if trouble == Trouble::Unreachable { key::LIVE_RECONNECTING } else { trouble_key(trouble) };
        notes.status = Some(texts.get(key));
    } else if let Some((sentence, actions)) = live.question.and_then(|question| ask(live, room, question, services)) {
        notes =
            Notes { note: Some(Note::new(Tone::Plain, String::new(), vec![sentence])), actions, ..Notes::default() };
    } else if room.mover().is_none() {
        notes.result = Some(speech::standing(&view, texts));
        notes.status = notes.status.or_else(|| speech::places(&view, texts));
        notes
            .actions
            .extend(live.own_seat().map(|_| button(live, Look::Primary, texts.get(key::REMATCH), Command::Rematch)));
        let review =
            live.session().filter(|_| room.chairs.len() == 2).map(|it| Route::review(services.publish(it.played())));
        notes.actions.extend(review.map(|it| Control::new(Look::Plain, texts.get(key::REVIEW), it).icon(icon::GRAPH)));
    } else if live.connection.can(&Command::AnswerUndo(true)) {
        let answers = [(Look::Primary, key::LIVE_UNDO_YES, true), (Look::Plain, key::LIVE_UNDO_NO, false)];
        notes.actions =
            answers.map(|(look, key, yes)| button(live, look, texts.get(key), Command::AnswerUndo(yes))).into();
    } else if room.free_seat().is_some() {
        notes
            .actions
            .push(Control::new(Look::Primary, texts.get(key::LIVE_INVITE_FRIEND), Message::Invite).icon(icon::LETTER));
        let fill = Control::new(Look::Plain, texts.get(key::LIVE_ADD_COMPUTER), Message::Toggle(Picker::Computer));
        notes.actions.extend(Some(fill).filter(|_| room.chairs.len() > 2));
    } else {
        notes.status = notes.status.or_else(|| standing(live, services));
    }
    notes
}

/// A question and its answers, unless it has lapsed.
fn ask(live: &Live, room: &Room, question: Picker, services: &Services) -> Option<(String, Vec<Control<Message>>)> {
    let texts = services.texts();
    Some(match question {
        Picker::Resign => {
            let stay = Control::new(Look::Primary, texts.get(key::LIVE_RESIGN_NO), Message::Toggle(question));
            let resign = button(live, Look::Plain, texts.get(key::LIVE_RESIGN_YES), Command::Resign);
            room.mover().map(|_| (texts.get(key::LIVE_RESIGN_ASK), vec![resign, stay]))?
        }
        Picker::Reaction => {
            let say = |it| Control::new(Look::Plain, texts.get(reaction_key(it)), Message::React(it));
            (texts.get(key::LIVE_REACT_ASK), Reaction::ALL.map(say).into())
        }
        Picker::Computer => {
            let seat = room.chairs.iter().rposition(|chair| chair.sitter == Sitter::Nobody)?;
            let choose = |strength: Strength| {
                button(
                    live,
                    Look::Plain,
                    Opponent(strength.mover()).label(texts),
                    Command::SeatComputer { seat, strength },
                )
            };
            (texts.get(key::LIVE_COMPUTER_ASK), Strength::ALL.map(choose).into())
        }
    })
}

/// Before the room has answered: why not, and what can be done instead.
fn outside(live: &Live, services: &Services) -> Notes<Message> {
    let (trouble, texts) = (live.connection.trouble, services.texts());
    let by_link = |plan: Plan| {
        let terms = Terms { players: 2, computers: [None; 4], minutes: None, ..plan.terms };
        Route::New(Plan { opponent: Some(Opponent(Mover::Link)), terms, ..plan })
    };
    let way_out = trouble.map(|trouble| match (trouble, live.entrance) {
        (Trouble::Refused(Refusal::NoRoom), _) => {
            (key::PLAY_ONLINE, Route::Planner { is_online: true, plan: Plan::USUAL })
        }
        (_, Entrance::New(plan)) => (key::LIVE_BY_LINK, by_link(plan)),
        (_, Entrance::Moving(id)) => (key::LIVE_BY_LINK, Route::Play(StoredAt { id, copy: 0 })),
        (_, Entrance::Code(_)) => (key::LIVE_BY_LINK, by_link(Plan::USUAL)),
    });
    let left = match (trouble, live.entrance) {
        (Some(Trouble::Refused(Refusal::NoRoom) | Trouble::NoServer), Entrance::Code(code)) => {
            services.store.last_game_in(code)
        }
        _ => None,
    };
    let play_on = left
        .map(|it| Control::new(Look::Plain, texts.get(key::LIVE_PLAY_ON), Route::Game(services.publish(it.played()))));
    let way_out = way_out.map(|(key, route)| Control::new(Look::Primary, texts.get(key), route));
    Notes {
        status: Some(texts.get(trouble.map_or(key::LIVE_CONNECTING, trouble_key))),
        actions: way_out.into_iter().chain(play_on).collect(),
        ..Notes::default()
    }
}

pub(super) fn tools(live: &Live, services: &Services) -> Vec<Control<Message>> {
    let texts = services.texts();
    let is_seated = live.own_seat().is_some() && live.connection.is_inside();
    let asking = |key, icon, question| {
        Control::tool(texts.get(key), icon, Message::Toggle(question)).pressed(live.question == Some(question))
    };
    vec![
        Control::tool(texts.get(key::UNDO), icon::UNDO, Message::Give(Command::AskUndo))
            .only_if(live.can(&Command::AskUndo)),
        asking(key::LIVE_RESIGN, icon::FLAG, Picker::Resign).only_if(live.connection.can(&Command::Resign)),
        asking(key::LIVE_REACT, icon::SMILE, Picker::Reaction).only_if(is_seated),
        Control::tool(texts.get(key::LIVE_NAME), icon::LESSON, Message::AskName).only_if(is_seated),
        typing_switch(services),
        Control::tool(texts.get(key::LIVE_INVITE), icon::LETTER, Message::Invite),
    ]
}
