//! A room as it is sent and stored. What the first revision did not have is in `more`.

use super::events::seating;
use super::room::Chair;
use super::{Occupant, Pace, Paired, REVISION, Room, is_default};
use crate::{Colour, Exit, Match, Ordinal, Status, Strength};
use dotbox_rules::Game;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct WireRoom {
    number: u32,
    step: u32,
    id: u32,
    game: Game,
    given: usize,
    chairs: Vec<WireChair>,
    starter: usize,
    minutes: Option<u32>,
    running_since: Option<u64>,
    undo_asker: Option<usize>,
    undo_declined: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    more: Option<More>,
}

#[derive(Serialize, Deserialize)]
struct WireChair {
    #[serde(rename = "sitter")]
    occupant: WireOccupant,
    #[serde(default, skip_serializing_if = "is_default")]
    time_used: u32,
    /// The nearest that the first revision can say. It knows a game that was called off as one that everyone left.
    #[serde(default, skip_serializing_if = "is_default")]
    exit: Option<Exit>,
    #[serde(default, skip_serializing_if = "is_default")]
    agrees: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WireOccupant {
    Nobody,
    Person(String),
    Computer(Strength),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct More {
    #[serde(skip_serializing_if = "is_default")]
    days: bool,
    #[serde(skip_serializing_if = "is_default")]
    called_off: bool,
    waiting_since: u64,
    #[serde(skip_serializing_if = "is_default")]
    waits: u32,
    #[serde(skip_serializing_if = "is_default")]
    rewinds: u32,
    #[serde(skip_serializing_if = "is_default")]
    paired: Option<Paired>,
    chairs: Vec<MoreChair>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct MoreChair {
    #[serde(skip_serializing_if = "is_default")]
    exit: Option<Exit>,
    #[serde(skip_serializing_if = "is_default")]
    kept_for: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    new: bool,
    #[serde(skip_serializing_if = "is_default")]
    names: u32,
    #[serde(skip_serializing_if = "is_default")]
    undo_times: [u32; 4],
}

impl From<Room> for WireRoom {
    fn from(room: Room) -> WireRoom {
        let called_off = room.played.status() == Status::CalledOff;
        let chair = |seat: usize| WireChair {
            occupant: match room.occupant(seat) {
                Occupant::Nobody | Occupant::Expected(_) => WireOccupant::Nobody,
                Occupant::Person(name) => WireOccupant::Person(name.into()),
                Occupant::Computer(strength) => WireOccupant::Computer(strength),
            },
            time_used: room.chairs[seat].time_used,
            exit: match room.exit(seat) {
                Some(Exit::Resigned) => Some(Exit::Resigned),
                exit => (exit.is_some() || called_off).then_some(Exit::OutOfTime),
            },
            agrees: room.has_agreed(seat),
        };
        let more_chair = |seat: usize| MoreChair {
            exit: room.exit(seat),
            kept_for: if let Occupant::Expected(name) = room.occupant(seat) { Some(name.into()) } else { None },
            new: room.chairs[seat].is_new,
            names: room.chairs[seat].names_shown,
            undo_times: room.chairs[seat].times_at_last_line,
        };
        let more = (room.revision > 1).then(|| More {
            days: room.pace == Pace::Days,
            called_off,
            waiting_since: room.waiting_since,
            waits: room.waits,
            rewinds: room.rewinds,
            paired: room.paired,
            chairs: room.seats().map(more_chair).collect(),
        });
        WireRoom {
            number: room.number,
            step: room.step,
            id: room.id,
            game: room.game().clone(),
            given: room.played.given(),
            chairs: room.seats().map(chair).collect(),
            starter: room.seat(Ordinal::First),
            minutes: if let Pace::Minutes(minutes) = room.pace { Some(minutes) } else { None },
            running_since: room.running_since,
            undo_asker: room.undo_asker,
            undo_declined: room.undo_declined,
            more,
        }
    }
}

impl TryFrom<WireRoom> for Room {
    type Error = &'static str;

    fn try_from(wire: WireRoom) -> Result<Room, Self::Error> {
        wire.into_room().ok_or("the room contradicts itself")
    }
}

impl WireRoom {
    /// What can be made of a room of the first revision.
    fn implied_more(&self) -> More {
        let undo_times = std::array::from_fn(|seat| self.chairs.get(seat).map_or(0, |chair| chair.time_used));
        let chair = |chair: &WireChair| MoreChair { exit: chair.exit, undo_times, ..MoreChair::default() };
        let chairs = self.chairs.iter().map(chair).collect();
        More { days: self.minutes.is_none(), waiting_since: u64::MAX, chairs, ..More::default() }
    }

    fn into_room(mut self) -> Option<Room> {
        let revision = if self.more.is_some() { REVISION } else { 1 };
        let more = self.more.take().unwrap_or_else(|| self.implied_more());
        let count = self.chairs.len();
        let is_sound = count <= Colour::ALL.len()
            && more.chairs.len() == count
            && self.undo_asker < Some(count)
            && (more.paired.is_none() || count == 2)
            && self.given <= self.game.moves().len()
            && self.number.max(self.step).max(more.rewinds) < u32::MAX / 2;
        let occupants = self.chairs.iter().zip(&more.chairs).map(|(chair, more)| match &chair.occupant {
            WireOccupant::Nobody => more.kept_for.as_deref().map_or(Occupant::Nobody, Occupant::Expected),
            WireOccupant::Person(name) => Occupant::Person(name),
            WireOccupant::Computer(strength) => Occupant::Computer(*strength),
        });
        let (seats, chairs) = seating(occupants, self.starter).filter(|_| is_sound)?;
        let exits = seats.iter().filter_map(|(ordinal, seat)| Some((ordinal, more.chairs[seat.colour as usize].exit?)));
        let mut played = Match::new(self.game, self.given, seats.clone()).with_exits(exits);
        if more.called_off {
            played.call_off();
        }
        let chairs = chairs.into_iter().zip(&self.chairs).zip(&more.chairs).map(|((chair, wire), more)| Chair {
            time_used: wire.time_used,
            times_at_last_line: more.undo_times,
            agrees: wire.agrees,
            is_new: more.new,
            names_shown: more.names,
            ..chair
        });
        let mut room = Room {
            number: self.number,
            step: self.step,
            id: self.id,
            played,
            chairs: chairs.collect(),
            pace: Pace::of(self.minutes, more.days)?,
            running_since: self.running_since,
            undo_asker: self.undo_asker,
            undo_declined: self.undo_declined,
            waiting_since: more.waiting_since,
            waits: more.waits,
            rewinds: more.rewinds,
            revision,
            paired: None,
        };
        room.pair(more.paired);
        if revision == 1 {
            for seat in room.seats() {
                room.chairs[seat].is_new = room.is_playing(seat) && !room.has_drawn(seat);
            }
        }
        Some(room)
    }
}
