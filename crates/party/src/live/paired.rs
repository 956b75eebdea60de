//! Rooms that the server makes for two whom it has paired. Their seats and names are fixed, and a game that someone
//! stops playing ends by itself.

use super::{Command, Holder, Occupant, Opening, Presence, REVISION, Refusal, Room, SHORT_WAIT, StoredRoom};
use crate::tournament::Ruling;
use crate::{Exit, Mover, Strength};
use dotbox_engine::{Budget, Computer, ladder::Rung};
use dotbox_rules::{Game, Line};
use serde::{Deserialize, Serialize};

/// The highest rung that plays without searching, and so costs a server next to nothing.
pub const STRONGEST_RIVAL: u8 = 11;
/// After so many waits a mover who has gone loses: before their first line, and after it.
const WAITS_FOR_ABSENT: [u32; 2] = [1, 2];
/// The same for one who is there, while no clock runs.
const WAITS_FOR_IDLE: [u32; 2] = [2, 6];

/// What a paired room is to be like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The id of its first game.
    pub id: u32,
    pub set_up: Game,
    pub minutes: Option<u32>,
    /// Blue, who is a person, and red.
    pub entrants: [Entrant; 2],
    pub starter: usize,
    pub is_in_tournament: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Person(Holder, String),
    Rival(Rung),
}

/// Marks a room as paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    /// Otherwise it is between strangers.
    pub is_in_tournament: bool,
    /// The computer in the red seat.
    pub rival: Option<Rung>,
}

impl Paired {
    pub fn permits(self, command: &Command) -> bool {
        match command {
            Command::Draw(_) | Command::Resign => true,
            Command::Rematch | Command::Withdraw => !self.is_in_tournament,
            _ => false,
        }
    }
}

impl Room {
    pub fn paired(&self) -> Option<Paired> {
        self.paired
    }

    pub(super) fn pair(&mut self, paired: Option<Paired>) {
        self.paired = paired;
        if let Some(rung) = paired.and_then(|paired| paired.rival) {
            let mut seats = self.played.seats().clone();
            seats[self.ordinal(1)].mover = Mover::Computer(rung);
            self.played = self.played.with_seats(seats);
        }
    }

    pub(super) fn rivals_line(&self) -> Option<Line> {
        let rung =
            self.played.mover()?.rung().filter(|rung| self.paired.is_some() && rung.number() <= STRONGEST_RIVAL)?;
        let seed = u64::from(self.id) << 8 | self.game().moves().len() as u64;
        Computer::on_rung(rung, seed).choose(self.game().position(), &mut Budget::nodes(0))
    }

    /// When the mover of a paired room is next looked for.
    pub(super) fn paired_deadline(&self) -> Option<u64> {
        self.paired.and(self.mover())?;
        let wait_end = self.waiting_since.saturating_add(SHORT_WAIT * (u64::from(self.waits) + 1));
        Some(self.out_of_time_at().map_or(wait_end, |time| time.min(wait_end)))
    }

    pub(super) fn end_paired_wait(&mut self, mover: usize, presence: &Presence, now: u64) {
        let stage = usize::from(self.has_drawn(mover));
        let has_gone = presence.has_left(mover, now) && self.waits >= WAITS_FOR_ABSENT[stage];
        let is_idle = self.running_since.is_none() && self.waits >= WAITS_FOR_IDLE[stage];
        // Whoever could not reach a server is given the time to find another.
        let is_excused = presence.away_since[mover].is_some_and(|since| since > now);
        if is_excused || !(has_gone || is_idle) {
            return;
        }
        if self.sheet().played().is_empty() && presence.has_left(1 - mover, now) {
            self.call_off();
        } else {
            self.retire(mover, Exit::Abandoned);
        }
    }
}

impl StoredRoom {
    pub fn paired(pairing: Pairing, now: u64) -> Result<StoredRoom, Refusal> {
        let Pairing { id, set_up, minutes, entrants, starter, is_in_tournament } = pairing;
        let Entrant::Person(blue, _) = entrants[0] else { return Err(Refusal::NotAllowed) };
        let opening = Opening { given: set_up.moves().len(), starter, minutes, ..Opening::new(id, set_up, 2) };
        let mut stored = StoredRoom::open(opening, "", blue, now)?;
        stored.least_revision = REVISION;
        let room = &mut stored.room;
        room.chairs[0].is_new = false;
        let rival = if let Entrant::Rival(rung) = entrants[1] { Some(rung) } else { None };
        if let Some(rung) = rival {
            room.put(1, Occupant::Computer(Strength::nearest(rung)));
        }
        room.pair(Some(Paired { is_in_tournament, rival }));
        Ok(stored.seating(&entrants, now))
    }

    fn seating(&self, entrants: &[Entrant; 2], now: u64) -> StoredRoom {
        let people = || {
            let seats = entrants.iter().enumerate();
            seats.filter_map(
                |(seat, it)| if let Entrant::Person(holder, name) = it { Some((seat, *holder, name)) } else { None },
            )
        };
        let room = self.room.next(now, |room| {
            for (seat, _, name) in people() {
                room.put(seat, Occupant::Person(name));
            }
        });
        people().fold(self.with(room), |stored, (seat, holder, _)| stored.held_by(seat, holder))
    }

    /// The next event, if a tournament has ended the game, renamed a player or moved one to another device.
    pub fn after_ruling(&self, ruling: Option<Ruling>, entrants: &[Entrant; 2], now: u64) -> Option<StoredRoom> {
        let is_seated = |(seat, entrant): (usize, &Entrant)| match entrant {
            Entrant::Person(holder, name) => {
                self.seat_of(*holder) == Some(seat) && self.room.occupant(seat) == Occupant::Person(name)
            }
            Entrant::Rival(_) => true,
        };
        match ruling {
            _ if self.room.played.is_over() => None,
            Some(Ruling::CallOff) => Some(self.with(self.room.next(now, Room::call_off))),
            Some(Ruling::Forfeit(seat)) => {
                Some(self.with(self.room.next(now, |room| room.retire(seat, Exit::Abandoned))))
            }
            None => (!entrants.iter().enumerate().all(is_seated)).then(|| self.seating(entrants, now)),
        }
    }

    /// Whom the holder was paired with.
    pub fn opponent_of(&self, holder: Holder) -> Option<Holder> {
        self.room.paired.and_then(|_| self.holders[self.seat_of(holder)? ^ 1])
    }
}
