//! How a room begins, and the changes that its events are made of.

use super::room::{Chair, Vacancy};
use super::{LONGEST_CLOCK, Occupant, Opening, Pace, REVISION, Refusal, Room, nickname};
use crate::{Colour, Exit, Match, Mover, Seat, Seats, Status, Strength};
use dotbox_engine::Random;
use dotbox_rules::Line;

/// A seat shows no more names than this, whoever sits in it. Without a limit they would be a chat.
pub(super) const MOST_NAMES: u32 = 4;

impl Occupant<'_> {
    /// The occupant as a match knows them, and as their chair does.
    pub(super) fn seated(self, seat: usize) -> (Seat, Option<Vacancy>) {
        let (mover, name, vacancy) = match self {
            Occupant::Nobody => (Mover::Live, Some(""), Some(Vacancy::Open)),
            Occupant::Expected(name) => (Mover::Live, Some(name), Some(Vacancy::Kept)),
            Occupant::Person(name) => (Mover::Live, Some(name), None),
            Occupant::Computer(strength) => (strength.mover(), None, None),
        };
        (Seat { colour: Colour::ALL[seat], mover, name: name.map(crate::name::tidy) }, vacancy)
    }
}

/// The seats of a match that `starter` begins, and the chairs, for occupants in the order of their colours.
pub(super) fn seating<'a>(
    occupants: impl Iterator<Item = Occupant<'a>>,
    starter: usize,
) -> Option<(Seats, Vec<Chair>)> {
    let (mut seats, vacancies): (Vec<_>, Vec<_>) =
        occupants.zip(0..Colour::ALL.len()).map(|(occupant, seat)| occupant.seated(seat)).unzip();
    seats.get(starter)?;
    seats.rotate_left(starter);
    Some((Seats::of(seats)?, vacancies.into_iter().map(|vacancy| Chair { vacancy, ..Chair::default() }).collect()))
}

impl Pace {
    pub(super) fn of(minutes: Option<u32>, days: bool) -> Option<Pace> {
        match (minutes, days) {
            (None, false) => Some(Pace::Sitting),
            (None, true) => Some(Pace::Days),
            (Some(minutes @ 1..=LONGEST_CLOCK), false) => Some(Pace::Minutes(minutes)),
            (Some(_), _) => None,
        }
    }
}

impl Room {
    /// A room with its opener in seat 0.
    pub fn open(opening: Opening, name: &str, now: u64) -> Result<Room, Refusal> {
        let Opening { id, game, given, players, starter, minutes, days, computers, by_link } = opening;
        let has_fit_seats = match players {
            2 => computers == [None; 4],
            3 | 4 => by_link.is_none(),
            _ => false,
        };
        if !has_fit_seats || starter >= players || given > game.moves().len() || game.position().is_over() {
            return Err(Refusal::NotAllowed);
        }
        let pace = Pace::of(minutes, days).ok_or(Refusal::NotAllowed)?;
        let occupants = computers.into_iter().take(players).map(|it| it.map_or(Occupant::Nobody, Occupant::Computer));
        let (seats, chairs) = seating(occupants, starter).ok_or(Refusal::NotAllowed)?;
        let room = Room {
            number: 0,
            step: 0,
            id,
            played: Match::new(game, given, seats),
            chairs,
            pace,
            running_since: None,
            undo_asker: None,
            undo_declined: None,
            waiting_since: now,
            waits: 0,
            rewinds: 0,
            revision: REVISION,
            paired: None,
        };
        Ok(room.next(now, |room| {
            room.seat_person(0, name, now);
            if let Some(by_link) = by_link {
                let friend = room.fit_name(1, &by_link.friend);
                room.put(1, Occupant::Expected(&friend));
            }
        }))
    }

    /// Stops the clock, makes the change, lets the computer draw, and starts the clock again.
    pub(super) fn next(&self, now: u64, change: impl FnOnce(&mut Room)) -> Room {
        let mut room = Room { number: self.number + 1, ..self.clone() };
        if let (Some(since), Some(mover)) = (self.running_since, self.mover()) {
            let spent = u32::try_from(now.saturating_sub(since)).unwrap_or(u32::MAX);
            room.chairs[mover].time_used = self.chairs[mover].time_used.saturating_add(spent);
        }
        change(&mut room);
        while let Some(line) = room.rivals_line().or_else(|| room.computers_line()) {
            room.draw(line);
        }
        if room.step != self.step {
            room.start_waiting(now);
        }
        if !matches!(room.played.status(), Status::GoingOn | Status::CalledOff) {
            for chair in &mut room.chairs {
                chair.is_new = false;
            }
        }
        // A player's first line is free, so nobody loses on time a game that they have not seen.
        let has_begun = room.is_full() && room.mover().is_some_and(|mover| room.has_drawn(mover));
        room.running_since = (matches!(room.pace, Pace::Minutes(_)) && has_begun).then_some(now);
        room
    }

    fn computers_line(&self) -> Option<Line> {
        Strength::nearest(self.played.mover()?.rung()?).choose(self.game(), self.sheet(), self.id)
    }

    pub(super) fn start_waiting(&mut self, now: u64) {
        (self.waiting_since, self.waits) = (now, 0);
    }

    pub(super) fn put(&mut self, seat: usize, occupant: Occupant) {
        let mut seats = self.played.seats().clone();
        (seats[self.ordinal(seat)], self.chairs[seat].vacancy) = occupant.seated(seat);
        self.played = self.played.with_seats(seats);
    }

    /// The name as the seat may show it beside the others.
    pub(super) fn fit_name(&self, seat: usize, name: &str) -> String {
        let others = self.seats().filter(|&other| other != seat).filter_map(|other| match self.occupant(other) {
            Occupant::Person(name) | Occupant::Expected(name) => Some(name),
            Occupant::Nobody | Occupant::Computer(_) => None,
        });
        nickname::among(name, &others.collect::<Vec<_>>())
    }

    pub(super) fn name_person(&mut self, seat: usize, name: &str) {
        let name = if self.chairs[seat].names_shown < MOST_NAMES { self.fit_name(seat, name) } else { String::new() };
        self.chairs[seat].names_shown += u32::from(!name.is_empty());
        self.put(seat, Occupant::Person(&name));
    }

    pub(super) fn seat_person(&mut self, seat: usize, name: &str, now: u64) {
        let name = match self.occupant(seat) {
            Occupant::Expected(known) if !known.is_empty() => known.to_owned(),
            _ => name.to_owned(),
        };
        // Who comes with a game by link is no passer-by.
        let is_kept = self.chairs[seat].vacancy == Some(Vacancy::Kept);
        (self.chairs[seat].is_new, self.chairs[seat].agrees) = (!is_kept && !self.has_drawn(seat), false);
        self.name_person(seat, &name);
        self.start_waiting(now);
    }

    /// Gives the seat to nobody, or to the computer.
    pub(super) fn unseat(&mut self, seat: usize, successor: Occupant, now: u64) {
        self.put(seat, successor);
        self.chairs[seat].is_new = false;
        self.drop_question();
        self.start_waiting(now);
    }

    pub(super) fn draw(&mut self, line: Line) {
        if let Ok(stroke) = self.played.play(line) {
            let times = std::array::from_fn(|seat| self.chairs.get(seat).map_or(0, |chair| chair.time_used));
            let seat = self.seat(stroke.player);
            (self.chairs[seat].times_at_last_line, self.chairs[seat].is_new) = (times, false);
        }
        self.take_step();
    }

    /// Takes back the seat's last line and those after it, with the time that they and the question took.
    pub(super) fn undo(&mut self, seat: usize) {
        self.played.rewind(self.undo_point(seat).unwrap_or(usize::MAX));
        let times = self.chairs[seat].times_at_last_line;
        for (chair, time) in self.chairs.iter_mut().zip(times) {
            chair.time_used = chair.time_used.min(time);
        }
        self.rewinds += 1;
        self.take_step();
    }

    pub(super) fn retire(&mut self, seat: usize, exit: Exit) {
        self.played.retire(self.ordinal(seat), exit);
        self.chairs[seat].is_new = false;
        self.take_step();
    }

    pub(super) fn call_off(&mut self) {
        self.played.call_off();
        self.take_step();
    }

    /// Begins the rematch. The seat of anyone who has not asked for it goes to the computer, or of two, to nobody.
    pub(super) fn begin_again(&mut self) {
        let successor = if self.played.is_duel() { Occupant::Nobody } else { Occupant::Computer(Strength::Normal) };
        for seat in self.seats() {
            if self.has_person(seat) && !self.has_agreed(seat) {
                self.put(seat, successor);
            }
            let Chair { vacancy, is_new, names_shown, .. } = self.chairs[seat];
            self.chairs[seat] = Chair { vacancy, is_new, names_shown, ..Chair::default() };
        }
        let seed = Random::new(u64::from(self.id) << 32 | u64::from(self.number)).next_u64();
        (self.id, self.played) = (seed as u32, self.played.rematch(seed));
        self.rewinds += 1;
        self.take_step();
    }

    pub(super) fn take_step(&mut self) {
        self.step += 1;
        self.undo_declined = None;
        self.drop_question();
    }

    pub(super) fn drop_question(&mut self) {
        self.undo_asker = None;
        for chair in &mut self.chairs {
            chair.agrees = false;
        }
    }
}
