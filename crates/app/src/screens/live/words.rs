//! What a room says of its people.

use super::{Live, connection::Trouble};
use crate::{
    Opponent,
    board::{Nameplate, speech},
    key,
    services::Services,
    text::Key,
};
use dotbox_party::{
    Exit, Status,
    live::{Occupant, Pace, Reaction, Refusal, Room},
};

pub(super) fn trouble_key(trouble: Trouble) -> Key {
    match trouble {
        Trouble::NoServer => key::LIVE_NO_SERVER,
        Trouble::Unreachable => key::LIVE_UNREACHABLE,
        Trouble::Refused(Refusal::NoRoom) => key::LIVE_NO_ROOM,
        Trouble::Refused(Refusal::Version) => key::LIVE_VERSION,
        // The page sends nothing that a server of its own release cannot read.
        Trouble::Refused(Refusal::Malformed) => key::LIVE_OLD_SERVER,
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
    let room = live.shown.as_ref().filter(|room| room.seats().contains(&seat))?;
    Some(services.nameplates(&live.viewpoint.seats(room, services))[room.ordinal(seat)].clone())
}

pub(super) fn about(live: &Live, seat: usize, key: Key, services: &Services) -> Option<String> {
    Some(services.texts().with(key, &speech::who(&nameplate(live, seat, services)?)))
}

pub(super) fn is_away(live: &Live, seat: usize) -> bool {
    live.client()
        .is_some_and(|client| client.is_inside() && !client.presence().seats[seat] && client.seat() != Some(seat))
}

/// The words under a seat's name, and whether they are something that its player said.
pub(super) fn aside(live: &Live, seat: usize, services: &Services) -> Option<(String, bool)> {
    let (room, texts) = (live.shown.as_ref().filter(|room| room.seats().contains(&seat))?, services.texts());
    if let Some((reaction, _)) = live.reactions[seat] {
        return Some((texts.get(reaction_key(reaction)), true));
    }
    let text = match (room.occupant(seat), room.exit(seat)) {
        (Occupant::Nobody, _) => texts.get(key::SEAT_FREE),
        (Occupant::Expected(_), _) => texts.get(key::SEAT_KEPT),
        (Occupant::Computer(_), _) if room.paired().is_some() => texts.get(key::NAME_COMPUTER),
        (Occupant::Computer(strength), _) => Opponent(strength.mover()).label(texts),
        (_, Some(Exit::Resigned)) => texts.get(key::SEAT_RESIGNED),
        (_, Some(Exit::OutOfTime)) => texts.get(key::SEAT_OUT_OF_TIME),
        (_, Some(Exit::Abandoned)) => texts.get(key::SEAT_LEFT),
        (Occupant::Person(_), None) => {
            let seconds = room.time_left(seat, live.client()?.now()).map(|millis| millis.div_ceil(1000));
            let clock = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
            let parts = Vec::from_iter(clock.into_iter().chain(is_away(live, seat).then(|| texts.get(key::SEAT_AWAY))));
            if parts.is_empty() { texts.get(key::SEAT_PRESENT) } else { parts.join(" ") }
        }
    };
    Some((text, false))
}

/// What is going on among the people, if anything is. It is shown, and said once.
pub(super) fn announcement(live: &Live, services: &Services) -> Option<String> {
    let (room, client, texts) = (live.shown.as_ref()?, live.client()?, services.texts());
    let (own, presence) = (client.seat(), client.presence());
    let has_agreed = own.is_some_and(|own| room.has_agreed(own));
    let before_standing = |sentence: String| Some(texts.sentences(&[sentence, standing(live, services)?]));
    if live.is_seat_elsewhere {
        return Some(texts.get(key::LIVE_SEAT_ELSEWHERE));
    }
    let Some(mover) = room.mover() else {
        return match room.rematch_asker() {
            Some(_) if has_agreed => Some(texts.get(key::LIVE_REMATCH_WAITING)),
            Some(asker) => about(live, asker, key::LIVE_REMATCH_ASKED, services),
            None if room.has_rematch_lapsed() => Some(texts.get(key::LIVE_REMATCH_LAPSED)),
            None if matches!(room.played().status(), Status::EndedBy(_)) => speech::exits(&live.view(services)?, texts),
            None => None,
        };
    };
    let may_act = own.is_some_and(|own| own != mover) && live.pause.is_none();
    match room.undo_asker() {
        _ if may_act && room.gone_seat(&presence, client.now()).is_some() => {
            about(live, mover, key::LIVE_GONE, services)
        }
        _ if may_act && room.stalling_seat(&presence, client.now()).is_some() => {
            about(live, mover, key::LIVE_IDLE, services)
        }
        Some(_) if has_agreed => Some(texts.get(key::LIVE_UNDO_WAITING)),
        Some(asker) => undo_question(live, room, asker, services),
        None if room.was_undo_declined() => before_standing(texts.get(key::LIVE_UNDO_DECLINED)),
        None if own.is_none() => room.kept_seat().map(|_| texts.get(key::LIVE_SEAT_KEPT)),
        None if room.kept_seat().is_some() => Some(texts.get(key::LIVE_WAITING_BY_LINK)),
        None if !room.is_full() => Some(texts.with(key::LIVE_WAITING, &[("code", client.code()?.spaced().into())])),
        None if room.sheet().played().is_empty() => before_standing(texts.get(key::LIVE_ALL_HERE)),
        None => None,
    }
}

fn undo_question(live: &Live, room: &Room, asker: usize, services: &Services) -> Option<String> {
    let going = &room.sheet().strokes()[room.undo_point(asker)?..];
    let (name, boxes) = (nameplate(live, asker, services)?.name, going.iter().map(|it| it.closed.len()).sum::<usize>());
    Some(
        services.texts().with(
            key::LIVE_UNDO_ASKED,
            &[("name", name.into()), ("lines", going.len().into()), ("boxes", boxes.into())],
        ),
    )
}

pub(super) fn standing(live: &Live, services: &Services) -> Option<String> {
    let (room, view, texts) = (live.shown.as_ref()?, live.view(services)?, services.texts());
    let draws_again = !view.playable.is_empty() && view.moves.last().is_some_and(|played| !played.closed.is_empty());
    let turn = if draws_again { texts.get(key::STATUS_AGAIN) } else { speech::standing(&view, texts) };
    let is_waiting =
        room.pace() != Pace::Days && room.mover().is_some_and(|it| room.has_person(it) && is_away(live, it));
    let more = match (live.own_seat(), live.client()?.presence().watchers) {
        (None, _) => Some(texts.get(key::LIVE_YOU_WATCH)),
        _ if is_waiting => Some(texts.get(key::LIVE_AWAY)),
        (_, 0) => None,
        (_, count) => Some(texts.counted(key::LIVE_WATCHERS, count as usize)),
    };
    Some(texts.sentences(&Vec::from_iter([turn].into_iter().chain(more))))
}
