//! One game as it is played: its journal, its seats, and what may be taken back.

use crate::{Opponent, Texts, board::size_label, key};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Exit, Journal, Match, Mover, Ordinal, Scoresheet, Seats, live::Code};
use dotbox_rules::{Game, Player};

/// The tags of a record that say how many played, and how many of its lines are a set-up.
pub(crate) const PLAYERS_TAG: &str = "Players";
pub(crate) const GIVEN_TAG: &str = "Given";

/// Tells games apart across tabs, devices and links.
pub type GameId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub id: GameId,
    pub journal: Journal,
    pub seats: Seats,
    /// Whether an undo, a hint or the warning came into it.
    pub helped: bool,
    /// How many lines can no longer be undone: they were given, received or sent.
    pub fixed: usize,
    /// Whether it began from a review. Such a game is never counted.
    pub is_practice: bool,
    /// How many of its lines are a handicap or a quick start.
    pub given: usize,
    /// Set for a game that is played in a room. It changes only there.
    pub live: Option<InRoom>,
}

/// What a live game has besides its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct InRoom {
    /// The latest of the room's events that this copy has.
    pub event: u32,
    pub code: Code,
    /// A bit for each player, in the order of their turns, who has resigned or run out of time.
    pub retired: u8,
    /// Whether the person is waiting for a rematch, which may begin while they are away.
    pub asked_rematch: bool,
}

impl Session {
    pub fn new(id: GameId, game: Game, seats: Seats) -> Session {
        Session { id, journal: game.into(), seats, helped: false, fixed: 0, is_practice: false, given: 0, live: None }
    }

    /// A game whose lines so far are its set-up.
    pub fn set_up(id: GameId, game: Game, seats: Seats) -> Session {
        let given = game.moves().len();
        Session { given, fixed: given, ..Session::new(id, game, seats) }
    }

    pub fn game(&self) -> &Game {
        self.journal.game()
    }

    pub fn is_over(&self) -> bool {
        self.game().position().is_over() || self.retired().count_ones() as usize + 1 >= self.seats.count()
    }

    fn retired(&self) -> u8 {
        self.live.map_or(0, |live| live.retired & ((1 << self.seats.count()) - 1))
    }

    pub fn sheet(&self) -> Scoresheet {
        let left = Ordinal::ALL.into_iter().filter(|&it| self.retired() >> it as u8 & 1 == 1);
        let played = Match::new(self.game().clone(), self.given, self.seats.clone());
        played.with_exits(left.map(|it| (it, Exit::Resigned))).sheet().clone()
    }

    /// The room in which it is still being played.
    pub(crate) fn open_room(&self) -> Option<Code> {
        self.live.filter(|_| !self.is_over()).map(|live| live.code)
    }

    pub fn is_by_link(&self) -> bool {
        self.seats.opponent() == Mover::Link
    }

    /// What kind of game it is.
    pub fn kind(&self, texts: &Texts) -> String {
        match self.seats.count() {
            _ if self.live.is_some() => Opponent(Mover::Live).label(texts),
            2 => Opponent(self.seats.opponent()).label(texts),
            count => texts.counted(key::PLAYERS, count),
        }
    }

    /// Its kind and its size.
    pub fn caption(&self, texts: &Texts) -> String {
        format!("{} {}", self.kind(texts), size_label(self.game().size()))
    }

    /// The game as text. Tags before it say what its lines alone do not.
    pub fn record(&self) -> String {
        match (self.seats.count(), self.given) {
            (2, 0) => self.game().to_string(),
            (players, given) => format!("[{PLAYERS_TAG} \"{players}\"]\n[{GIVEN_TAG} \"{given}\"]\n{}", self.game()),
        }
    }

    fn mover(&self) -> Option<Mover> {
        self.sheet().turn().map(|turn| self.seats[turn].mover)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.mover() == Some(Mover::Here)
    }

    /// The rung that has to move now, if any.
    pub(crate) fn computer_to_move(&self) -> Option<Rung> {
        self.mover()?.rung()
    }

    /// Whether the friend has yet to answer, or to see, the person's last turn.
    pub fn has_turn_to_send(&self) -> bool {
        let drew_last = self.game().moves()[self.given..].last().is_none_or(|played| self.seats.is_here(played.player));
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
        self.sheet()
            .before_last_line_of(|player| self.seats.is_here(player))
            .filter(|&at| at >= self.fixed && self.live.is_none())
    }

    /// The winner of a game of two.
    pub fn winner(&self) -> Option<Player> {
        (self.seats.count() == 2 && self.is_over()).then(|| self.sheet().winner().and_then(Ordinal::player))?
    }
}
