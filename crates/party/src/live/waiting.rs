//! How long a room waits for someone, and what it does then.

use super::{Occupant, Pace, Presence, Room};
use crate::Exit;

/// How long someone is waited for in one sitting, in milliseconds.
pub const SHORT_WAIT: u64 = 30_000;
const HOUR: u64 = 3_600_000;
/// How long they are waited for in a game that is meant to last days.
const LONG_WAIT: u64 = 72 * HOUR;
/// How long a mover who is there, and whose clock does not run, can hold up the others.
const LONGEST_THOUGHT: u64 = 600_000;
/// After this many waits a rematch lapses, and a game on the clock that has not begun is called off.
const MOST_WAITS: u32 = 4;

impl Room {
    fn wait(&self) -> u64 {
        if self.pace == Pace::Days { LONG_WAIT } else { SHORT_WAIT }
    }

    fn has_waited(&self, millis: u64, now: u64) -> bool {
        now.saturating_sub(self.waiting_since) >= millis
    }

    fn awaited_mover(&self) -> Option<usize> {
        self.mover().filter(|&mover| self.has_person(mover))
    }

    /// The mover, if they have gone and the others have waited long enough.
    pub fn gone_seat(&self, presence: &Presence, now: u64) -> Option<usize> {
        let has_gone = |&mover: &usize| presence.has_been_away(mover, SHORT_WAIT, now);
        self.awaited_mover().filter(has_gone).filter(|_| self.has_waited(self.wait(), now))
    }

    /// The mover, if they have gone, or are there but have long stopped playing.
    pub fn stalling_seat(&self, presence: &Presence, now: u64) -> Option<usize> {
        let is_idle = self.running_since.is_none() && self.has_waited(self.wait().max(LONGEST_THOUGHT), now);
        self.gone_seat(presence, now).or(self.awaited_mover().filter(|_| is_idle))
    }

    /// The first seat whose visitor has gone without drawing. It gives way to a newcomer, unless it is the opener's.
    pub fn yielding_seat(&self, presence: &Presence, now: u64) -> Option<usize> {
        self.visitors().find(|&seat| presence.has_been_away(seat, 0, now))
    }

    pub(super) fn visitors(&self) -> impl Iterator<Item = usize> {
        self.people().filter(|&seat| seat != 0 && self.chairs[seat].is_new)
    }

    /// Whether a watcher could take the seat.
    pub(super) fn is_on_offer(&self, seat: usize, presence: &Presence, now: u64) -> bool {
        self.seats().contains(&seat) && self.occupant(seat) == Occupant::Nobody
            || self.kept_seat() == Some(seat) && !self.played.is_over()
            || self.yielding_seat(presence, now) == Some(seat)
    }

    /// Among three or four, someone who left the game early is not waited for.
    pub fn awaited_for_rematch(&self) -> impl Iterator<Item = usize> {
        self.people().filter(|&seat| !self.has_agreed(seat) && (self.played.is_duel() || self.exit(seat).is_none()))
    }

    pub(super) fn is_rematch_held_up_by_absence(&self, presence: &Presence, now: u64) -> bool {
        self.rematch_asker().is_some()
            && self.has_waited(self.wait(), now)
            && self.awaited_for_rematch().all(|seat| presence.has_left(seat, now))
    }

    pub fn has_rematch_lapsed(&self) -> bool {
        self.played.is_over() && self.waits >= MOST_WAITS
    }

    /// The mover of a game on the clock, while the clock stands still for their first line.
    fn awaited_starter(&self) -> Option<usize> {
        let stands_still = matches!(self.pace, Pace::Minutes(_)) && self.is_full() && self.running_since.is_none();
        self.awaited_mover().filter(|_| stands_still)
    }

    /// When the room next changes by itself.
    pub fn deadline(&self) -> Option<u64> {
        let is_waiting = self.awaited_starter().is_some() || self.rematch_asker().is_some();
        let wait_end = self.waiting_since.saturating_add(self.wait() * (u64::from(self.waits) + 1));
        self.paired_deadline().or(self.out_of_time_at()).or(is_waiting.then_some(wait_end))
    }

    /// The next moment at which a wait of the room's, or someone's absence, may allow something new.
    pub fn next_chance(&self, presence: &Presence, now: u64) -> Option<u64> {
        let absences = presence.away_since.into_iter().flatten();
        let absences = absences.flat_map(|since| [0, Presence::RELOAD, SHORT_WAIT].map(|it| since.saturating_add(it)));
        let waits = [self.wait(), LONGEST_THOUGHT].map(|it| self.waiting_since.saturating_add(it));
        absences.chain(waits).filter(|&time| time > now).min()
    }

    pub(super) fn after_time_out(&self, now: u64) -> Option<Room> {
        let mover = self.mover().filter(|_| self.out_of_time_at().is_some_and(|time| time <= now))?;
        Some(self.next(now, |room| room.retire(mover, Exit::OutOfTime)))
    }

    /// The next event, if the deadline has passed.
    pub fn after_deadline(&self, presence: &Presence, now: u64) -> Option<Room> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        self.after_time_out(now).or_else(|| Some(self.next(now, |room| room.end_wait(presence, now))))
    }

    fn end_wait(&mut self, presence: &Presence, now: u64) {
        self.waits = u32::try_from(now.saturating_sub(self.waiting_since) / self.wait()).unwrap_or(u32::MAX);
        let is_last = self.waits >= MOST_WAITS;
        if let Some(mover) = self.paired.and(self.mover()) {
            self.end_paired_wait(mover, presence, now);
        } else if let Some(starter) = self.awaited_starter() {
            // The opener may be in another app, sending the invitation. Three or four may want a computer.
            let is_due = is_last || self.played.is_duel() && starter != 0;
            if is_due && presence.has_left(starter, now) || self.has_waited(LONGEST_THOUGHT, now) {
                self.call_off();
            }
        } else if self.is_rematch_held_up_by_absence(presence, now)
            && self.people().filter(|&seat| self.has_agreed(seat)).count() > 1
        {
            self.begin_again();
        } else if is_last {
            self.drop_question();
        }
    }

    /// Two people who take turns hours apart mean their game to last days, whatever they chose for it.
    pub(super) fn notice_slow_pace(&mut self, seat: usize, presence: &Presence, now: u64) {
        let is_apart = self.played.is_duel() && self.has_person(1 - seat) && !presence.seats[1 - seat];
        if self.pace == Pace::Sitting && is_apart && self.has_waited(HOUR, now) {
            self.pace = Pace::Days;
        }
    }
}
