//! A room with what only the server knows of it: who holds its seats.

use super::{Command, Occupant, Opening, Presence, REVISION, Refusal, Room, Wish, is_default};
use serde::{Deserialize, Serialize};
use std::ops::Range;

const VERSION: u32 = 2;
/// How many people a room remembers after they have lost their seats.
const MOST_REMEMBERED: usize = 6;
/// How much of the time before version 2 was first run is taken for the stop between the two releases.
const UPGRADE_MILLIS: u64 = 300_000;

/// Stands for a [`Secret`](super::Secret), which cannot be made from it. So a copy of the store takes nobody's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Holder(pub u128);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredRoom {
    version: u32,
    pub room: Room,
    pub(super) holders: [Option<Holder>; 4],
    /// The server through which each seat last played.
    #[serde(default)]
    pub servers: [Option<u32>; 4],
    /// Those who gave a seat up or were asked to. They watch until they ask for one.
    #[serde(default, skip_serializing_if = "is_default")]
    unseated: Vec<Holder>,
    /// The last games of those who were left out of a rematch, which they may not have seen end.
    #[serde(default, skip_serializing_if = "is_default")]
    last_games: Vec<LastGame>,
    /// Pages of an earlier revision than this could not show the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub least_revision: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LastGame {
    holder: Holder,
    seat: usize,
    room: Room,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    LaterVersion,
    Damaged,
}

fn remember<T>(list: &mut Vec<T>, item: T) {
    list.insert(0, item);
    list.truncate(MOST_REMEMBERED);
}

impl StoredRoom {
    pub fn open(opening: Opening, name: &str, opener: Holder, now: u64) -> Result<StoredRoom, Refusal> {
        let holders = [Some(opener), None, None, None];
        let (room, (servers, unseated, last_games)) = (Room::open(opening, name, now)?, Default::default());
        Ok(StoredRoom { version: VERSION, room, holders, servers, unseated, last_games, least_revision: 0 })
    }

    /// `upgraded_at` is when this store was first used by a server that writes version 2.
    pub fn read(text: &str, upgraded_at: u64) -> Result<StoredRoom, Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match serde_json::from_str::<StoredRoom>(text) {
            Ok(stored) if stored.version == VERSION => Ok(stored),
            Ok(mut stored) if stored.version == 1 => {
                let excused = |since: u64| since.saturating_add(UPGRADE_MILLIS).min(upgraded_at);
                stored.room.running_since = stored.room.running_since.map(excused);
                (stored.version, stored.room.revision, stored.room.waiting_since) = (VERSION, REVISION, upgraded_at);
                Ok(stored)
            }
            _ if serde_json::from_str::<Versioned>(text).is_ok_and(|it| it.version > VERSION) => {
                Err(Unreadable::LaterVersion)
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    pub fn seat_of(&self, holder: Holder) -> Option<usize> {
        self.holders.iter().position(|&it| it == Some(holder)).filter(|&seat| self.room.has_person(seat))
    }

    /// For each seat, whether it has changed hands since `earlier`.
    pub fn changed_seats(&self, earlier: &StoredRoom) -> [bool; 4] {
        std::array::from_fn(|seat| self.holders[seat] != earlier.holders[seat])
    }

    /// How the game ended that this holder played before a rematch began without them, and their seat in it.
    pub fn last_game_of(&self, holder: Holder) -> Option<(&Room, usize)> {
        let last = self.last_games.iter().find(|it| it.holder == holder && it.room.has_person(it.seat))?;
        Some((&last.room, last.seat))
    }

    /// The room and the seat that a look shows. Someone who was left out of a rematch sees how their own game ended.
    pub fn sight_of(&self, holder: Holder) -> (&Room, Option<usize>) {
        match (self.seat_of(holder), self.last_game_of(holder)) {
            (None, Some((room, seat))) => (room, Some(seat)),
            (seat, _) => (&self.room, seat),
        }
    }

    /// Whether someone's way in depends on who is there.
    pub fn may_give_way_to(&self, holder: Holder) -> bool {
        self.seat_of(holder).is_none() && self.room.free_seat().is_none() && self.room.visitors().next().is_some()
    }

    /// The next event, if someone's coming changes the seats.
    pub fn after_arrival(
        &self,
        holder: Holder,
        name: &str,
        wish: &Wish<Holder>,
        presence: &Presence,
        now: u64,
    ) -> Option<StoredRoom> {
        let (room, own) = (&self.room, self.seat_of(holder));
        let seat = match *wish {
            Wish::TakeOver(earlier) => return self.after_move(earlier, holder, now),
            _ if own.is_some() => return None,
            Wish::Play if !self.unseated.contains(&holder) => room.free_seat().or(room.yielding_seat(presence, now))?,
            Wish::Play | Wish::Watch => return None,
        };
        Some(self.with(room.after_arrival(seat, name, presence, now)).held_by(seat, holder))
    }

    /// A seat goes from one browser to another, which gives up any seat that it took by mistake.
    fn after_move(&self, from: Holder, to: Holder, now: u64) -> Option<StoredRoom> {
        let seat = self.seat_of(from).filter(|_| from != to)?;
        let mut next = self.with(self.room.next(now, |room| {
            if let Some(mistaken) = self.seat_of(to) {
                room.unseat(mistaken, Occupant::Nobody, now);
            }
        }));
        remember(&mut next.unseated, from);
        Some(next.held_by(seat, to))
    }

    /// Whether this is the room of the game by link that `fresh` was opened for.
    pub fn is_for_same_game(&self, fresh: &StoredRoom) -> bool {
        let (one, other) = (self.room.game(), fresh.room.game());
        (self.room.id, one.size()) == (fresh.room.id, other.size())
            && self.room.played.is_duel()
            && one.lines().zip(other.lines()).all(|(one, other)| one == other)
    }

    /// The next event, if any, when a game by link that has this room is brought again, as the room `fresh`.
    pub fn after_second_opening(&self, fresh: &StoredRoom, presence: &Presence, now: u64) -> Option<StoredRoom> {
        let kept = self.room.kept_seat()?;
        if self.room.has_gone_back_to_links() {
            let mut again = fresh.in_place_of(&self.room, now);
            again.room.rewinds = self.room.rewinds + 1;
            return Some(again);
        }
        let holder = fresh.holders[0]
            .filter(|&it| self.seat_of(it).is_none() && fresh.room.ordinal(0) == self.room.ordinal(kept))?;
        let Occupant::Person(name) = fresh.room.occupant(0) else { return None };
        Some(self.with(self.room.after_arrival(kept, name, presence, now)).held_by(kept, holder))
    }

    /// See [`Room::after`].
    pub fn after_command(
        &self,
        holder: Holder,
        step: u32,
        command: &Command,
        presence: &Presence,
        now: u64,
    ) -> Result<Option<StoredRoom>, Refusal> {
        let own = self.seat_of(holder);
        if own.is_none() && command.needs_seat() {
            return Err(Refusal::NotSeated);
        }
        if let Some(room) = self.room.after_time_out(now) {
            return Ok(Some(self.with(room)));
        }
        let Some(room) = self.room.after(own, step, command, presence, now)? else { return Ok(None) };
        let mut next = self.with(room);
        let unseated = match *command {
            Command::Sit { seat, .. } => return Ok(Some(next.held_by(seat, holder))),
            Command::Leave => Some(holder),
            Command::Free(seat) if presence.seats[seat] => self.holders[seat],
            _ => None,
        };
        if let Some(unseated) = unseated {
            remember(&mut next.unseated, unseated);
        }
        Ok(Some(next))
    }

    /// See [`Room::after_deadline`].
    pub fn after_deadline(&self, presence: &Presence, now: u64) -> Option<StoredRoom> {
        self.room.after_deadline(presence, now).map(|room| self.with(room))
    }

    /// The next event, in which nothing happens but that the clock is read.
    #[must_use]
    pub fn after_nothing(&self, now: u64) -> StoredRoom {
        self.with(self.room.next(now, |_| {}))
    }

    /// The room as the next event should find it, if the mover could not draw during `outage`. `None` if their clock
    /// did not run then.
    pub fn excusing(&self, outage: &Range<u64>, now: u64) -> Option<StoredRoom> {
        let since = self.room.running_since?;
        let excused = outage.end.min(now).checked_sub(outage.start.max(since)).filter(|&millis| millis > 0)?;
        let mut stored = self.clone();
        stored.room.running_since = Some(since + excused);
        Some(stored)
    }

    /// This room as the event after `later`, which pages have been told but the store has forgotten.
    #[must_use]
    pub fn in_place_of(&self, later: &Room, now: u64) -> StoredRoom {
        let mut stored = self.clone();
        let room = &mut stored.room;
        (room.number, room.step) = (room.number.max(later.number) + 1, room.step.max(later.step) + 1);
        room.running_since = room.running_since.map(|_| now);
        room.start_waiting(now);
        stored
    }

    pub(super) fn with(&self, room: Room) -> StoredRoom {
        let mut next = StoredRoom { room, ..self.clone() };
        for seat in self.room.seats().filter(|&seat| !next.room.has_person(seat)) {
            next.servers[seat] = None;
            if let Some(holder) = next.holders[seat].take().filter(|_| next.room.id != self.room.id) {
                let mut room = self.room.clone();
                room.drop_question();
                remember(&mut next.last_games, LastGame { holder, seat, room });
            }
        }
        next
    }

    pub(super) fn held_by(mut self, seat: usize, holder: Holder) -> StoredRoom {
        self.holders[seat] = Some(holder);
        self.unseated.retain(|&it| it != holder);
        self
    }
}

impl TryFrom<String> for Holder {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Holder, Self::Error> {
        u128::from_str_radix(&text, 16).map(Holder)
    }
}

impl From<Holder> for String {
    fn from(holder: Holder) -> String {
        format!("{:032x}", holder.0)
    }
}
