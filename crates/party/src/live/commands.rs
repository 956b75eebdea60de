//! Which commands a room allows, and what each does.

use super::events::MOST_NAMES;
use super::{Command, Occupant, Presence, Refusal, Room, nickname};
use crate::Exit;
use dotbox_rules::Line;

impl Room {
    /// Whether the command would be carried out. `seat` is `None` for a watcher.
    pub fn allows(&self, seat: Option<usize>, command: &Command, presence: &Presence, now: u64) -> bool {
        if command.revision() > self.revision || self.paired.is_some_and(|paired| !paired.permits(command)) {
            return false;
        }
        let Some(seat) = seat.filter(|&seat| self.has_person(seat)) else {
            return matches!(*command, Command::Sit { seat, .. } if self.is_on_offer(seat, presence, now));
        };
        let (chair, is_playing, is_duel) = (&self.chairs[seat], self.is_playing(seat), self.played.is_duel());
        let is_free = |line: Line| self.game().position().free().contains(line);
        let stalled = self.stalling_seat(presence, now).filter(|&other| other != seat);
        match *command {
            Command::Draw(line) => is_playing && self.mover() == Some(seat) && is_free(line),
            Command::Relay(line) => is_playing && self.mover() == self.kept_seat() && is_free(line),
            Command::AskUndo => {
                let may_ask = self.undo_asker.is_none() && !self.was_undo_declined() && self.kept_seat().is_none();
                is_playing && may_ask && self.has_drawn(seat)
            }
            Command::AnswerUndo(_) => is_playing && self.undo_asker.is_some() && !chair.agrees,
            Command::Resign => is_playing && self.is_full(),
            Command::Rematch => self.played.is_over() && !chair.agrees && self.kept_seat().is_none(),
            Command::Withdraw => chair.agrees && self.undo_asker.is_none_or(|asker| asker == seat),
            Command::StartWithout => chair.agrees && self.is_rematch_held_up_by_absence(presence, now),
            Command::Rename(_) => chair.is_new && chair.names_shown < MOST_NAMES,
            Command::SeatComputer { seat: other, .. } => {
                let is_open = self.seats().contains(&other) && self.occupant(other) == Occupant::Nobody;
                !is_duel && (is_playing && is_open || stalled == Some(other))
            }
            Command::Claim => {
                is_duel && self.gone_seat(presence, now).is_some_and(|gone| gone != seat && self.has_drawn(gone))
            }
            Command::CallOff => is_playing && (is_duel && stalled.is_some() || !self.is_full() && self.is_alone(seat)),
            Command::Leave => self.is_uncommitted(seat) && self.kept_seat().is_none(),
            Command::Free(other) => {
                let may_go = self.is_uncommitted(other) || self.gone_seat(presence, now) == Some(other);
                seat == 0 && other != 0 && may_go
            }
            Command::Sit { .. } => false,
        }
    }

    fn is_alone(&self, seat: usize) -> bool {
        self.people().eq([seat])
    }

    /// Whether a person has the seat, and has put nothing into this game.
    fn is_uncommitted(&self, seat: usize) -> bool {
        self.has_person(seat) && (self.chairs[seat].is_new || self.is_playing(seat) && !self.has_drawn(seat))
    }

    /// The next event, or `None` if the command is a repeat or has been overtaken. One that comes after the mover's
    /// time has run out gives the event of that.
    pub fn after(
        &self,
        seat: Option<usize>,
        step: u32,
        command: &Command,
        presence: &Presence,
        now: u64,
    ) -> Result<Option<Room>, Refusal> {
        if let Some(room) = self.after_time_out(now) {
            return Ok(Some(room));
        }
        if !self.is_current(step, command) {
            return Ok(None);
        }
        if !self.allows(seat, command, presence, now) {
            // The others may be repeats, since they do not move the step on.
            return if matches!(command, Command::Draw(_)) { Err(Refusal::NotAllowed) } else { Ok(None) };
        }
        let seat = if let Command::Sit { seat, .. } = *command { seat } else { seat.ok_or(Refusal::NotSeated)? };
        if let Command::Rename(name) = command
            && (!nickname::is_fit(name) || self.occupant(seat) == Occupant::Person(&self.fit_name(seat, name)))
        {
            return Ok(None);
        }
        Ok(Some(self.next(now, |room| {
            if matches!(command, Command::Draw(_) | Command::Sit { .. }) {
                room.notice_slow_pace(seat, presence, now);
            }
            room.carry_out(seat, command, now);
        })))
    }

    /// The next event, in which someone takes a seat.
    pub(super) fn after_arrival(&self, seat: usize, name: &str, presence: &Presence, now: u64) -> Room {
        self.next(now, |room| {
            room.notice_slow_pace(seat, presence, now);
            room.seat_person(seat, name, now);
        })
    }

    /// Whether a command that was given at `step` still means what it did.
    pub(super) fn is_current(&self, step: u32, command: &Command) -> bool {
        match command {
            Command::Rename(_) | Command::SeatComputer { .. } | Command::Sit { .. } => true,
            _ => step == self.step,
        }
    }

    fn carry_out(&mut self, seat: usize, command: &Command, now: u64) {
        match *command {
            Command::Draw(line) | Command::Relay(line) => self.draw(line),
            Command::AskUndo | Command::AnswerUndo(true) => {
                let asker = *self.undo_asker.get_or_insert(seat);
                self.chairs[seat].agrees = true;
                if self.seats().all(|other| self.has_agreed(other) || !self.is_playing(other)) {
                    self.undo(asker);
                }
            }
            Command::Withdraw if self.undo_asker.is_none() => self.chairs[seat].agrees = false,
            Command::AnswerUndo(false) | Command::Withdraw => {
                self.drop_question();
                self.undo_declined = Some(self.step);
            }
            Command::Resign => self.retire(seat, Exit::Resigned),
            Command::Rematch => {
                if self.rematch_asker().is_none() {
                    self.start_waiting(now);
                }
                self.chairs[seat].agrees = true;
                if self.awaited_for_rematch().next().is_none() {
                    self.begin_again();
                }
            }
            Command::StartWithout => self.begin_again(),
            Command::Rename(ref name) => self.name_person(seat, name),
            Command::SeatComputer { seat, .. } if self.has_person(seat) && self.has_drawn(seat) => {
                self.retire(seat, Exit::Abandoned);
            }
            Command::SeatComputer { seat, strength } => self.unseat(seat, Occupant::Computer(strength), now),
            Command::Claim => self.retire(1 - seat, Exit::Abandoned),
            Command::CallOff => self.call_off(),
            Command::Leave => self.unseat(seat, Occupant::Nobody, now),
            Command::Free(other) => self.unseat(other, Occupant::Nobody, now),
            Command::Sit { ref name, .. } => self.seat_person(seat, name, now),
        }
    }
}
