//! A match as this browser plays it: every change to it, and what may be taken back.

use crate::{Opponent, Texts, board::size_label, key};
use dotbox_party::{Journal, Match, Mover, PlayError, Scoresheet, Seats, Stroke, live::Code};
use dotbox_rules::{Game, Line};

/// Tells games apart across tabs, devices and links.
pub type GameId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: GameId,
    played: Match,
    /// How the lines of `played` came about.
    journal: Journal,
    /// Whether an undo, a hint or the warning came into it.
    pub helped: bool,
    /// How many lines can no longer be undone: they were given, received or sent.
    pub fixed: usize,
    /// Whether it began from a review. Such a game is never counted.
    pub is_practice: bool,
    /// Set for a game that is played in a room. It changes only there.
    pub live: Option<InRoom>,
}

/// What a live game has besides its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct InRoom {
    /// The latest of the room's events that this copy has.
    pub event: u32,
    pub code: Code,
    /// Whether the person is waiting for a rematch, which may begin while they are away.
    pub asked_rematch: bool,
}

impl Session {
    pub fn new(id: GameId, played: Match) -> Session {
        let (journal, fixed) = (played.game().clone().into(), played.given());
        Session { id, played, journal, helped: false, fixed, is_practice: false, live: None }
    }

    /// The same session, with its lines reached by going on from an earlier journal. The store then takes it for the
    /// same copy of the game.
    #[must_use]
    pub fn continuing(mut self, mut earlier: Journal) -> Session {
        let shared = earlier.game().lines().zip(self.game().lines()).take_while(|(then, now)| then == now).count();
        if shared < earlier.game().moves().len() {
            earlier.rewind(shared);
        }
        let is_legal = self.game().lines().skip(shared).all(|line| earlier.play(line).is_ok());
        if is_legal && earlier.game() == self.game() {
            self.journal = earlier;
        }
        self
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn game(&self) -> &Game {
        self.played.game()
    }

    pub fn seats(&self) -> &Seats {
        self.played.seats()
    }

    pub fn sheet(&self) -> &Scoresheet {
        self.played.sheet()
    }

    pub fn is_over(&self) -> bool {
        self.played.is_over()
    }

    pub(crate) fn play(&mut self, line: Line) -> Result<Stroke, PlayError> {
        let stroke = self.played.play(line)?;
        self.journal.play(line)?;
        Ok(stroke)
    }

    pub(crate) fn rewind(&mut self, count: usize) {
        self.played.rewind(count);
        self.journal.rewind(self.game().moves().len());
    }

    pub(crate) fn reseat(&mut self, seats: Seats) {
        if seats != *self.seats() {
            self.played = self.played.with_seats(seats);
        }
    }

    /// The room in which it is still being played.
    pub(crate) fn open_room(&self) -> Option<Code> {
        self.live.filter(|_| !self.is_over()).map(|live| live.code)
    }

    pub fn is_by_link(&self) -> bool {
        self.seats().opponent() == Mover::Link
    }

    /// What kind of game it is.
    pub fn kind(&self, texts: &Texts) -> String {
        match self.seats().count() {
            _ if self.live.is_some() => Opponent(Mover::Live).label(texts),
            2 => Opponent(self.seats().opponent()).label(texts),
            count => texts.counted(key::PLAYERS, count),
        }
    }

    /// Its kind and its size.
    pub fn caption(&self, texts: &Texts) -> String {
        format!("{} {}", self.kind(texts), size_label(self.played.size()))
    }

    pub fn is_persons_turn(&self) -> bool {
        self.played.mover() == Some(Mover::Here)
    }

    /// Whether the friend has yet to answer, or to see, the person's last turn.
    pub fn has_turn_to_send(&self) -> bool {
        let drew_last = self.sheet().played().last().is_none_or(|stroke| self.seats().is_here(stroke.player));
        self.is_by_link() && drew_last && !self.is_persons_turn()
    }

    /// Whether anything would be lost with it.
    pub fn has_begun(&self) -> bool {
        self.is_by_link() || self.live.is_some() || self.undo_point().is_some()
    }

    /// Whether there is something to come back to: a line to draw or wait for, or a last link that was never shown.
    pub fn is_in_progress(&self) -> bool {
        if self.is_over() {
            self.has_turn_to_send() && self.fixed < self.game().moves().len()
        } else {
            self.has_begun()
        }
    }

    /// How many lines are left after an undo: all before the person's last.
    pub fn undo_point(&self) -> Option<usize> {
        let is_persons = |player| self.seats().is_here(player) && self.sheet().exit(player).is_none();
        self.sheet().before_last_line_of(is_persons).filter(|&at| at >= self.fixed && self.live.is_none())
    }
}
