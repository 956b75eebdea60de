//! The questions that a tool opens under the board.

use super::{Live, Message, Question, panel::button, words};
use crate::{
    Opponent, key,
    panel::{Control, Look},
    services::Services,
};
use dotbox_party::{
    Strength,
    live::{Command, Occupant, Reaction, Room},
};

/// A question and its answers, unless it has lapsed.
pub(super) fn ask(
    live: &Live,
    room: &Room,
    question: Question,
    services: &Services,
) -> Option<(String, Vec<Control<Message>>)> {
    let texts = services.texts();
    let plain = |label: String, message: Message| Control::new(Look::Plain, label, message);
    let confirming = |sentence, label, command: Command| {
        let stay = Control::new(Look::Primary, texts.get(key::LIVE_RESIGN_NO), Message::Toggle(question));
        let go = plain(texts.get(label), Message::Give(command.clone())).only_if(live.can(&command));
        live.connection.can(&command).then(|| (texts.get(sentence), vec![go, stay]))
    };
    match question {
        Question::Resign => confirming(key::LIVE_RESIGN_ASK, key::LIVE_RESIGN_YES, Command::Resign),
        Question::CallOff => confirming(key::LIVE_CALL_OFF_ASK, key::LIVE_CALL_OFF, Command::CallOff),
        Question::Reaction => {
            let say = |reaction| plain(texts.get(words::reaction_key(reaction)), Message::React(reaction));
            Some((texts.get(key::LIVE_REACT_ASK), Reaction::ALL.map(say).into()))
        }
        Question::Computer => {
            let seat = room.seats().rfind(|&seat| room.occupant(seat) == Occupant::Nobody)?;
            let choose = |strength: Strength| {
                plain(Opponent(strength.mover()).label(texts), Message::Give(Command::SeatComputer { seat, strength }))
            };
            Some((texts.get(key::LIVE_COMPUTER_ASK), Strength::ALL.map(choose).into()))
        }
        Question::WhichSeat => {
            // A seat in a tournament is moved by its host.
            let fixed = live.own_seat().filter(|_| room.paired().is_some_and(|paired| paired.is_in_tournament));
            let people = Vec::from_iter(room.seats().filter(|&seat| room.has_person(seat) && Some(seat) != fixed));
            let choose = |&seat: &usize| {
                Some(plain(words::nameplate(live, seat, services)?.name, Message::Toggle(Question::AboutSeat(seat))))
            };
            match people[..] {
                [] => None,
                [only] => ask(live, room, Question::AboutSeat(only), services),
                _ => Some((texts.get(key::LIVE_WHICH_SEAT), people.iter().filter_map(choose).collect())),
            }
        }
        Question::AboutSeat(seat) if live.own_seat() == Some(seat) => {
            let moving = plain(texts.get(key::LIVE_MOVE_SEAT), Message::MoveSeat);
            let leaving = button(live, Look::Plain, key::LIVE_LEAVE, Command::Leave, services);
            Some((texts.get(key::LIVE_OWN_SEAT), [moving].into_iter().chain(leaving).collect()))
        }
        Question::AboutSeat(seat) => {
            let sentence =
                words::about(live, seat, key::LIVE_OTHER_SEAT, services).filter(|_| room.has_person(seat))?;
            let label = if live.viewpoint.hidden[seat] { key::LIVE_SHOW } else { key::LIVE_HIDE };
            let freeing = button(live, Look::Plain, key::LIVE_FREE_SEAT, Command::Free(seat), services);
            Some((
                sentence,
                [plain(texts.get(label), Message::ToggleHidden(seat))].into_iter().chain(freeing).collect(),
            ))
        }
    }
}
