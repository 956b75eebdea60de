//! What a room shows around its board. A button under the board is there only while it can be used.

use super::{Live, Message, Question, connection::Trouble, questions, words};
use crate::{
    Route,
    board::speech,
    controls::{sweep_button, typing_switch},
    icon, key,
    panel::{Control, Look, Note, Notes, Tone},
    route::Seeking,
    services::Services,
    text::Key,
};
use dotbox_party::{
    Status, Strength,
    live::{Command, Room},
};

/// The button for a command, if the room allows it.
pub(super) fn button(
    live: &Live,
    look: Look,
    label: Key,
    command: Command,
    services: &Services,
) -> Option<Control<Message>> {
    live.can(&command).then(|| Control::new(look, services.texts().get(label), Message::Give(command)))
}

/// `None` until the room has answered.
pub(super) fn notes(live: &Live, services: &Services) -> Option<Notes<Message>> {
    let (room, texts) = (live.shown.as_ref()?, services.texts());
    let trouble = match live.connection.trouble {
        Some(Trouble::Unreachable) => Some(key::LIVE_RECONNECTING),
        Some(trouble) => Some(words::trouble_key(trouble)),
        None => live.connection.is_held_up.then_some(key::LIVE_NOT_SAVED_YET),
    };
    let mut notes = Notes::default();
    if let Some(trouble) = trouble {
        notes.status = Some(texts.get(trouble));
    } else if let Some((sentence, actions)) = live.question.and_then(|it| questions::ask(live, room, it, services)) {
        (notes.note, notes.actions) = (Some(Note::new(Tone::Plain, String::new(), vec![sentence])), actions);
    } else if room.played().is_over() {
        let view = live.view(services)?;
        notes.result = Some(speech::standing(&view, texts));
        notes.status = words::announcement(live, services).or_else(|| speech::places(&view, texts));
        notes.actions = after_the_game(live, room, services);
    } else {
        notes.status = words::announcement(live, services).or_else(|| words::standing(live, services));
        notes.actions = during_the_game(live, room, services);
        let name = live.own_name().filter(|name| live.can_rename() && !name.is_empty());
        let own_name = name.map(|name| texts.with(key::LIVE_OWN_NAME, &[("name", name.into())]));
        notes.footnote = own_name.or_else(|| may_be_a_player(live, room).then(|| texts.get(key::LIVE_SEAT_YOURS)));
    }
    notes.actions = notes.actions.into_iter().map(|control| control.only_if(live.settling.is_none())).collect();
    Some(notes)
}

/// Whether a watcher may be one of the players, who has come in another browser.
fn may_be_a_player(live: &Live, room: &Room) -> bool {
    let is_watching = live.own_seat().is_none() && !live.is_seat_elsewhere;
    let is_missing = |seat| room.is_playing(seat) && words::is_away(live, seat);
    is_watching && room.is_full() && room.paired().is_none() && room.seats().any(is_missing)
}

fn after_the_game(live: &Live, room: &Room, services: &Services) -> Vec<Control<Message>> {
    let button = |look, label, command| button(live, look, label, command, services);
    let review = Route::review(services.publish(&room.played().with_seats(live.viewpoint.seats(room, services))));
    let is_worth_reviewing = room.played().is_duel() && room.played().status() != Status::CalledOff;
    let review = is_worth_reviewing
        .then(|| Control::new(Look::Plain, services.texts().get(key::REVIEW), review).icon(icon::GRAPH));
    let without = button(Look::Primary, key::LIVE_START_WITHOUT, Command::StartWithout);
    let someone_else = room.paired().filter(|paired| !paired.is_in_tournament && live.own_seat().is_some()).map(|_| {
        let seeking = Seeking { size: None, avoids_last: true };
        Control::new(Look::Plain, services.texts().get(key::LIVE_SOMEONE_ELSE), Route::Meet(seeking))
    });
    let buttons = [
        take_seat(live, room, services),
        button(Look::Primary, key::REMATCH, Command::Rematch),
        without.clone(),
        button(Look::Plain, key::LIVE_WITHDRAW, Command::Withdraw),
        someone_else,
        review.filter(|_| without.is_none()),
    ];
    buttons.into_iter().flatten().collect()
}

fn during_the_game(live: &Live, room: &Room, services: &Services) -> Vec<Control<Message>> {
    let (texts, button) = (services.texts(), |look, label, command| button(live, look, label, command, services));
    let stalling = live.client().and_then(|client| room.stalling_seat(&client.presence(), client.now()));
    let buttons = if live.own_seat().is_none() {
        vec![take_seat(live, room, services)]
    } else if let Some(seat) = stalling.filter(|&seat| Some(seat) != live.own_seat()) {
        vec![
            button(
                Look::Primary,
                key::LIVE_COMPUTER_TAKES_OVER,
                Command::SeatComputer { seat, strength: Strength::Normal },
            ),
            button(Look::Primary, key::LIVE_CLAIM, Command::Claim),
            button(Look::Plain, key::LIVE_CALL_OFF, Command::CallOff),
        ]
    } else if room.undo_asker().is_some() {
        vec![
            button(Look::Primary, key::LIVE_UNDO_YES, Command::AnswerUndo(true)),
            button(Look::Plain, key::LIVE_UNDO_NO, Command::AnswerUndo(false)),
            button(Look::Plain, key::LIVE_WITHDRAW, Command::Withdraw),
        ]
    } else if !room.is_full() {
        let computer =
            Control::new(Look::Plain, texts.get(key::LIVE_ADD_COMPUTER), Message::Toggle(Question::Computer));
        vec![
            Some(Control::new(Look::Primary, texts.get(key::LIVE_INVITE_FRIEND), Message::Invite).icon(icon::LETTER)),
            (!room.played().is_duel()).then_some(computer),
            room.kept_seat().and_then(|_| button(Look::Plain, key::LIVE_BACK_TO_LINKS, Command::CallOff)),
        ]
    } else {
        vec![live.view(services).and_then(|view| sweep_button(Message::Sweep, &view, services))]
    };
    buttons.into_iter().flatten().collect()
}

fn take_seat(live: &Live, room: &Room, services: &Services) -> Option<Control<Message>> {
    let is_on_offer =
        |&seat: &usize| room.kept_seat() != Some(seat) && live.can(&Command::Sit { seat, name: String::new() });
    let seat =
        room.free_seat().into_iter().chain(room.seats()).find(is_on_offer).filter(|_| !live.is_seat_elsewhere)?;
    Some(Control::new(Look::Primary, services.texts().get(key::LIVE_SIT), Message::Sit(seat)))
}

pub(super) fn tools(live: &Live, services: &Services) -> Vec<Control<Message>> {
    let (texts, is_inside) = (services.texts(), live.connection.is_inside());
    let asking = |key, icon, question| {
        Control::tool(texts.get(key), icon, Message::Toggle(question)).pressed(live.question == Some(question))
    };
    // A name is chosen before one's first line, and an undo asked for after it.
    let first = match live.can_rename() {
        true => Control::tool(texts.get(key::LIVE_NAME), icon::LESSON, Message::AskName),
        false => Control::tool(texts.get(key::UNDO), icon::UNDO, Message::Give(Command::AskUndo))
            .only_if(live.can(&Command::AskUndo)),
    };
    let can_resign = live.connection.can(&Command::Resign);
    let is_alone = live.shown.as_ref().is_some_and(|room| room.free_seat().is_some()) && live.can(&Command::CallOff);
    let ending = match is_alone {
        true => asking(key::LIVE_CALL_OFF_TOOL, icon::FLAG, Question::CallOff),
        false => asking(key::LIVE_RESIGN, icon::FLAG, Question::Resign).only_if(can_resign),
    };
    // Those whom the server has paired have no undo, and nobody to invite.
    let is_own_room = live.shown.as_ref().is_none_or(|room| room.paired().is_none());
    let is_playing = live.shown.as_ref().zip(live.own_seat()).is_some_and(|(room, own)| room.is_playing(own));
    let react = asking(key::LIVE_REACT, icon::SMILE, Question::Reaction).only_if(is_inside);
    let invite = Control::tool(texts.get(key::LIVE_INVITE), icon::LETTER, Message::Invite);
    let tools = [
        (is_own_room && is_playing).then_some(first),
        is_playing.then_some(ending),
        live.own_seat().is_some().then_some(react),
        Some(asking(key::LIVE_SEATS, icon::PEOPLE, Question::WhichSeat).only_if(is_inside)),
        Some(typing_switch(services)),
        is_own_room.then_some(invite),
    ];
    tools.into_iter().flatten().collect()
}
