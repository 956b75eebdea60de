//! A room, and the rules by which it changes.

use super::{Command, LONGEST_CLOCK, Opening, Refusal};
use crate::{Exit, Ordinal, Scoresheet, SetUp, Strength, name};
use dotbox_engine::Random;
use dotbox_rules::{Game, Line};
use serde::{Deserialize, Serialize};

/// Everything about a room that everyone in it may know.
///
/// A *seat* is an index into `chairs`. It stays the same from game to game, while its [`Ordinal`] goes round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Counts the room's events, from 1.
    pub number: u32,
    /// Counts the changes to the board: lines, undos and new games.
    pub step: u32,
    /// The id of the current game.
    pub id: u32,
    pub game: Game,
    /// How many of its lines are the set-up.
    pub given: usize,
    pub chairs: Vec<Chair>,
    /// The seat that has the first turn.
    pub starter: usize,
    pub minutes: Option<u32>,
    /// When the mover's clock was last read, while it runs.
    pub running_since: Option<u64>,
    /// The seat that is asking to take its last line back.
    pub undo_asker: Option<usize>,
    /// The step at which an undo was turned down. It cannot be asked for again until the next.
    pub undo_declined: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chair {
    pub sitter: Sitter,
    /// Milliseconds, as of [`Room::running_since`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_used: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exit: Option<Exit>,
    /// Whether they have said yes to the undo, or once the game is over, to a rematch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub agrees: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sitter {
    #[default]
    Nobody,
    /// With a nickname, which may be empty.
    Person(String),
    Computer(Strength),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Chair {
    pub fn has_person(&self) -> bool {
        matches!(self.sitter, Sitter::Person(_))
    }

    fn is_playing_person(&self) -> bool {
        self.has_person() && self.exit.is_none()
    }
}

impl Room {
    /// A room with its opener in seat 0.
    pub fn open(opening: Opening, name: &str, now: u64) -> Result<Room, Refusal> {
        let Opening { id, game, given, players, starter, minutes, computers } = opening;
        if players > computers.len() || players == 2 && computers != [None; 4] {
            return Err(Refusal::NotAllowed);
        }
        let guests = computers.into_iter().skip(1).map(|it| it.map_or(Sitter::Nobody, Sitter::Computer));
        let sitters = [Sitter::Person(name::tidy(name))].into_iter().chain(guests).take(players);
        let chairs = sitters.map(|sitter| Chair { sitter, ..Chair::default() }).collect();
        let (running_since, undo_asker, undo_declined) = (None, None, None);
        let room = Room {
            number: 0,
            step: 0,
            id,
            game,
            given,
            chairs,
            starter,
            minutes,
            running_since,
            undo_asker,
            undo_declined,
        };
        if room.is_sound() && !room.game.position().is_over() {
            Ok(room.next(now, |_| {}))
        } else {
            Err(Refusal::NotAllowed)
        }
    }

    /// Whether its parts fit together. The other methods count on it.
    pub fn is_sound(&self) -> bool {
        let seats = self.chairs.len();
        (2..=Ordinal::ALL.len()).contains(&seats)
            && self.starter < seats
            && self.undo_asker < Some(seats)
            && self.given <= self.game.moves().len()
            && self.minutes.is_none_or(|minutes| (1..=LONGEST_CLOCK).contains(&minutes))
            && self.number.max(self.step) < u32::MAX / 2
    }

    pub fn ordinal(&self, seat: usize) -> Ordinal {
        Ordinal::ALL[(seat + self.chairs.len() - self.starter) % self.chairs.len()]
    }

    pub fn seat(&self, ordinal: Ordinal) -> usize {
        (ordinal as usize + self.starter) % self.chairs.len()
    }

    pub fn sheet(&self) -> Scoresheet {
        let mut sheet = Scoresheet::new(&self.game, self.chairs.len(), self.given);
        for (seat, chair) in self.chairs.iter().enumerate() {
            if let Some(exit) = chair.exit {
                sheet.retire(self.ordinal(seat), exit);
            }
        }
        sheet
    }

    /// The seat that is to draw, until the game is over.
    pub fn mover(&self) -> Option<usize> {
        self.sheet().turn().map(|turn| self.seat(turn))
    }

    pub fn free_seat(&self) -> Option<usize> {
        self.chairs.iter().position(|chair| chair.sitter == Sitter::Nobody)
    }

    /// Milliseconds on a seat's clock, if the room has clocks.
    pub fn time_left(&self, seat: usize, now: u64) -> Option<u64> {
        let running = self.running_since.filter(|_| self.mover() == Some(seat)).map_or(0, |it| now.saturating_sub(it));
        let allowed = u64::from(self.minutes?) * 60_000;
        Some(allowed.saturating_sub(self.chairs[seat].time_used.into()).saturating_sub(running))
    }

    /// When the mover runs out of time.
    pub fn deadline(&self) -> Option<u64> {
        let since = self.running_since?;
        Some(since.saturating_add(self.time_left(self.mover()?, since)?))
    }

    /// Whether the command would be carried out, as far as that does not depend on the time.
    pub fn allows(&self, seat: usize, command: &Command) -> bool {
        let (chair, mover) = (&self.chairs[seat], self.mover());
        let is_playing = chair.is_playing_person() && mover.is_some();
        match *command {
            Command::Draw(line) => is_playing && mover == Some(seat) && self.game.position().free().contains(line),
            Command::AskUndo => {
                let may_ask = self.undo_asker.is_none() && self.undo_declined != Some(self.step);
                is_playing && may_ask && self.undo_point(seat).is_some()
            }
            Command::AnswerUndo(_) => is_playing && self.undo_asker.is_some() && !chair.agrees,
            Command::Resign => is_playing && self.free_seat().is_none(),
            Command::Rematch => chair.has_person() && mover.is_none() && !chair.agrees,
            Command::Rename(_) => chair.has_person(),
            Command::SeatComputer { seat, .. } => {
                let is_free = self.chairs.get(seat).is_some_and(|chair| chair.sitter == Sitter::Nobody);
                is_playing && is_free && self.chairs.len() > 2
            }
        }
    }

    /// The next event, in which someone takes the first free seat. Returns that seat too.
    pub fn after_arrival(&self, name: &str, now: u64) -> Option<(Room, usize)> {
        let seat = self.free_seat()?;
        Some((self.next(now, |room| room.chairs[seat].sitter = Sitter::Person(name::tidy(name))), seat))
    }

    /// The next event, if the mover's time has run out.
    pub fn after_deadline(&self, now: u64) -> Option<Room> {
        let mover = self.mover().filter(|_| self.deadline().is_some_and(|deadline| deadline <= now))?;
        Some(self.next(now, |room| room.retire(mover, Exit::OutOfTime)))
    }

    /// The next event, or `None` if the command is a repeat or has been overtaken. One that comes after the deadline
    /// gives the event of that.
    pub fn after(&self, seat: usize, step: u32, command: &Command, now: u64) -> Result<Option<Room>, Refusal> {
        if let Some(room) = self.after_deadline(now) {
            return Ok(Some(room));
        }
        if !self.is_current(step, command) {
            return Ok(None);
        }
        if !self.allows(seat, command) {
            // The others may be repeats, since they do not move the step on.
            return if matches!(command, Command::Draw(_)) { Err(Refusal::NotAllowed) } else { Ok(None) };
        }
        let next = self.next(now, |room| room.carry_out(seat, command));
        let is_same_name =
            matches!(command, Command::Rename(_)) && next.chairs[seat].sitter == self.chairs[seat].sitter;
        Ok(Some(next).filter(|_| !is_same_name))
    }

    /// Whether a command that was given at `step` still means what it did.
    pub(super) fn is_current(&self, step: u32, command: &Command) -> bool {
        match command {
            Command::Rename(_) | Command::SeatComputer { .. } => true,
            _ => step == self.step,
        }
    }

    fn undo_point(&self, seat: usize) -> Option<usize> {
        self.sheet().before_last_line_of(|drawer| drawer == self.ordinal(seat))
    }

    /// Stops the clock, makes the change, lets the computer draw, and starts the clock again.
    fn next(&self, now: u64, change: impl FnOnce(&mut Room)) -> Room {
        let mut room = Room { number: self.number + 1, ..self.clone() };
        if let Some((since, mover)) = self.running_since.and_then(|since| Some((since, self.mover()?))) {
            let spent = u32::try_from(now.saturating_sub(since)).unwrap_or(u32::MAX);
            room.chairs[mover].time_used = self.chairs[mover].time_used.saturating_add(spent);
        }
        change(&mut room);
        while let Some(line) = room.computers_line() {
            room.draw(line);
        }
        // A player's first line is free, so nobody loses on time a game that they have not seen.
        let has_begun = room.free_seat().is_none() && room.mover().and_then(|mover| room.undo_point(mover)).is_some();
        room.running_since = (room.minutes.is_some() && has_begun).then_some(now);
        room
    }

    fn computers_line(&self) -> Option<Line> {
        let sheet = (self.chairs.len() > 2).then(|| self.sheet())?;
        let strength = match self.chairs[self.seat(sheet.turn()?)] {
            Chair { sitter: Sitter::Computer(strength), .. } => strength,
            Chair { exit, .. } => exit.map(|_| Strength::Normal)?,
        };
        strength.choose(&self.game, &sheet, self.id)
    }

    fn carry_out(&mut self, seat: usize, command: &Command) {
        match *command {
            Command::Draw(line) => self.draw(line),
            Command::AskUndo | Command::AnswerUndo(true) => {
                let asker = *self.undo_asker.get_or_insert(seat);
                self.chairs[seat].agrees = true;
                if self.chairs.iter().all(|chair| chair.agrees || !chair.is_playing_person()) {
                    self.game.truncate(self.undo_point(asker).unwrap_or(usize::MAX));
                    self.take_step();
                }
            }
            Command::AnswerUndo(false) => {
                self.drop_question();
                self.undo_declined = Some(self.step);
            }
            Command::Resign => self.retire(seat, Exit::Resigned),
            Command::Rematch => {
                self.chairs[seat].agrees = true;
                // Among three or four, someone who left the game early may have left the room too.
                let is_needed = |chair: &Chair| chair.has_person() && (chair.exit.is_none() || self.chairs.len() == 2);
                if self.chairs.iter().all(|chair| chair.agrees || !is_needed(chair)) {
                    self.begin_again();
                }
            }
            Command::Rename(ref name) => self.chairs[seat].sitter = Sitter::Person(name::tidy(name)),
            Command::SeatComputer { seat, strength } => self.chairs[seat].sitter = Sitter::Computer(strength),
        }
    }

    pub(super) fn draw(&mut self, line: Line) {
        _ = self.game.play(line);
        self.take_step();
    }

    fn retire(&mut self, seat: usize, exit: Exit) {
        self.chairs[seat].exit = Some(exit);
        self.take_step();
    }

    fn begin_again(&mut self) {
        let seed = Random::new(u64::from(self.id) << 32 | u64::from(self.number)).next_u64();
        self.game = SetUp::of(&self.game, self.given).swapped().lay_out(self.game.size(), seed);
        (self.id, self.given) = (seed as u32, self.game.moves().len());
        self.starter = (self.starter + 1) % self.chairs.len();
        for chair in &mut self.chairs {
            let has_gone = chair.has_person() && !chair.agrees;
            let sitter = if has_gone { Sitter::Computer(Strength::Normal) } else { chair.sitter.clone() };
            *chair = Chair { sitter, ..Chair::default() };
        }
        self.take_step();
    }

    fn take_step(&mut self) {
        self.step += 1;
        self.undo_declined = None;
        self.drop_question();
    }

    fn drop_question(&mut self) {
        self.undo_asker = None;
        self.chairs.iter_mut().for_each(|chair| chair.agrees = false);
    }
}
