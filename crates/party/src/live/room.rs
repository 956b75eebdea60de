//! A room, and what can be read from it.

use super::Paired;
use super::wire::WireRoom;
use crate::{Exit, Match, Ordinal, Scoresheet, Seat, Status, Strength};
use dotbox_rules::Game;
use serde::{Deserialize, Serialize};

/// Everything about a room that everyone in it may know. Its times are milliseconds on the server's clock.
///
/// A *seat* is the index of a [`Colour`](crate::Colour). It stays the same from game to game, while its [`Ordinal`]
/// goes round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WireRoom", into = "WireRoom")]
pub struct Room {
    /// Counts the room's events, from 1.
    pub number: u32,
    /// Counts the changes to the match: lines, undos, endings and new games.
    pub step: u32,
    /// The id of the current game.
    pub id: u32,
    pub(super) played: Match,
    pub(super) chairs: Vec<Chair>,
    pub(super) pace: Pace,
    /// When the mover's clock was last read, while it runs.
    pub(super) running_since: Option<u64>,
    pub(super) undo_asker: Option<usize>,
    /// The step at which an undo was turned down. It cannot be asked for again until the next.
    pub(super) undo_declined: Option<u32>,
    /// Since when the room has waited for the mover, or for answers about a rematch.
    pub(super) waiting_since: u64,
    /// How many waits had passed since then, at the last deadline.
    pub(super) waits: u32,
    /// Counts undos and new games, which are the only fair ways for a line to go.
    pub(super) rewinds: u32,
    /// The revision of the protocol in which it was read, or is to be written.
    pub(super) revision: u32,
    pub(super) paired: Option<Paired>,
}

/// What a room knows of a seat, besides what its match does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Chair {
    pub vacancy: Option<Vacancy>,
    /// As of [`Room::running_since`].
    pub time_used: u32,
    /// Everyone's used time when this seat last drew, which an undo goes back to.
    pub times_at_last_line: [u32; 4],
    /// Whether they have said yes to the undo, or once the game is over, to a rematch.
    pub agrees: bool,
    /// Whether they have yet to draw a line or finish a game in this room.
    pub is_new: bool,
    pub names_shown: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Vacancy {
    Open,
    Kept,
}

/// Who has a seat. A nickname may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant<'a> {
    Nobody,
    /// The friend from a game by link, for whom the seat is kept.
    Expected(&'a str),
    Person(&'a str),
    Computer(Strength),
}

/// How long a game is meant to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// One sitting, with no clock.
    Sitting,
    /// Each player's time for the whole game.
    Minutes(u32),
    /// The players come and go between turns.
    Days,
}

impl Room {
    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn game(&self) -> &Game {
        self.played.game()
    }

    pub fn sheet(&self) -> &Scoresheet {
        self.played.sheet()
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.chairs.len()
    }

    pub fn ordinal(&self, seat: usize) -> Ordinal {
        Ordinal::ALL[(seat + self.chairs.len() - self.seat(Ordinal::First)) % self.chairs.len()]
    }

    pub fn seat(&self, ordinal: Ordinal) -> usize {
        self.played.seats()[ordinal].colour as usize
    }

    /// The seat that is to draw, until the game is over.
    pub fn mover(&self) -> Option<usize> {
        self.sheet().turn().map(|turn| self.seat(turn))
    }

    pub fn occupant(&self, seat: usize) -> Occupant<'_> {
        let Seat { mover, name, .. } = &self.played.seats()[self.ordinal(seat)];
        let name = name.as_deref().unwrap_or_default();
        match (self.chairs[seat].vacancy, mover.rung()) {
            (Some(Vacancy::Open), _) => Occupant::Nobody,
            (Some(Vacancy::Kept), _) => Occupant::Expected(name),
            (None, Some(rung)) => Occupant::Computer(Strength::nearest(rung)),
            (None, None) => Occupant::Person(name),
        }
    }

    pub fn has_person(&self, seat: usize) -> bool {
        self.seats().contains(&seat) && matches!(self.occupant(seat), Occupant::Person(_))
    }

    pub(super) fn people(&self) -> impl Iterator<Item = usize> {
        self.seats().filter(|&seat| self.has_person(seat))
    }

    pub fn exit(&self, seat: usize) -> Option<Exit> {
        self.sheet().exit(self.ordinal(seat))
    }

    /// Whether a person has the seat, in a game that goes on and that they have not left.
    pub fn is_playing(&self, seat: usize) -> bool {
        self.has_person(seat) && self.exit(seat).is_none() && !self.played.is_over()
    }

    /// The first seat that anyone may take.
    pub fn free_seat(&self) -> Option<usize> {
        self.chairs.iter().position(|chair| chair.vacancy == Some(Vacancy::Open))
    }

    /// The seat that is kept for the friend from a game by link.
    pub fn kept_seat(&self) -> Option<usize> {
        self.chairs.iter().position(|chair| chair.vacancy == Some(Vacancy::Kept))
    }

    /// Whether a game by link was brought here, and taken back before the friend came.
    pub fn has_gone_back_to_links(&self) -> bool {
        self.kept_seat().is_some() && self.played.status() == Status::CalledOff
    }

    pub fn is_full(&self) -> bool {
        self.chairs.iter().all(|chair| chair.vacancy.is_none())
    }

    /// Whether they have said yes to the undo, or once the game is over, to a rematch.
    pub fn has_agreed(&self, seat: usize) -> bool {
        self.chairs[seat].agrees
    }

    pub fn undo_asker(&self) -> Option<usize> {
        self.undo_asker
    }

    pub fn was_undo_declined(&self) -> bool {
        self.undo_declined == Some(self.step)
    }

    /// How many lines would stay if the seat took its last one back.
    pub fn undo_point(&self, seat: usize) -> Option<usize> {
        self.sheet().before_last_line_of(|drawer| drawer == self.ordinal(seat))
    }

    pub(super) fn has_drawn(&self, seat: usize) -> bool {
        self.undo_point(seat).is_some()
    }

    /// The first seat that is asking for a rematch.
    pub fn rematch_asker(&self) -> Option<usize> {
        self.seats().find(|&seat| self.has_agreed(seat)).filter(|_| self.played.is_over())
    }

    pub fn running_since(&self) -> Option<u64> {
        self.running_since
    }

    /// What is on a seat's clock, if the room has clocks.
    pub fn time_left(&self, seat: usize, now: u64) -> Option<u64> {
        let Pace::Minutes(minutes) = self.pace else { return None };
        let running = self.running_since.filter(|_| self.mover() == Some(seat)).map_or(0, |it| now.saturating_sub(it));
        Some((u64::from(minutes) * 60_000).saturating_sub(self.chairs[seat].time_used.into()).saturating_sub(running))
    }

    /// When the mover runs out of time.
    pub fn out_of_time_at(&self) -> Option<u64> {
        let since = self.running_since?;
        Some(since.saturating_add(self.time_left(self.mover()?, since)?))
    }

    /// The room as it looked after `count` lines of its game, for showing them one at a time.
    #[must_use]
    pub fn with_first_lines(&self, count: usize) -> Room {
        let mut room = self.clone();
        room.played.rewind(count);
        room
    }

    /// The room as a page of that revision knows it.
    #[must_use]
    pub fn in_revision(self, revision: u32) -> Room {
        Room { revision, ..self }
    }

    /// If the server has forgotten something of `earlier`, which it told before this: how many lines have gone.
    pub fn lost_since(&self, earlier: &Room) -> Option<usize> {
        let is_same_game = self.id == earlier.id;
        let shared = self.game().lines().zip(earlier.game().lines()).take_while(|(one, other)| one == other).count();
        let gone = earlier.game().moves().len() - if is_same_game { shared } else { earlier.played.given() };
        let has_shrunk = !is_same_game || gone > 0 || earlier.played.is_over() && !self.played.is_over();
        // The first revision does not count undos.
        let is_unexplained = self.revision > 1 && earlier.revision > 1 && self.rewinds <= earlier.rewinds;
        (has_shrunk && (is_unexplained || self.number <= earlier.number)).then_some(gone)
    }
}
