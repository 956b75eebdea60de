//! Whose turn it is and who has what, in a game of two, three or four.

use crate::{Exit, Status};
use dotbox_rules::{Game, Line, Move, Player, Position, Squares};
use serde::{Deserialize, Serialize};

/// A seat's position in the order of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ordinal {
    First,
    Second,
    Third,
    Fourth,
}

impl Ordinal {
    pub const ALL: [Ordinal; 4] = [Ordinal::First, Ordinal::Second, Ordinal::Third, Ordinal::Fourth];

    pub const fn name(self) -> &'static str {
        ["first", "second", "third", "fourth"][self as usize]
    }

    /// The side of a two-sided [`Game`] that this is.
    pub fn player(self) -> Option<Player> {
        Player::BOTH.get(self as usize).copied()
    }
}

impl From<Player> for Ordinal {
    fn from(player: Player) -> Ordinal {
        Ordinal::ALL[player as usize]
    }
}

/// One line, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub line: Line,
    pub player: Ordinal,
    pub closed: Squares,
}

/// A move in a game of two.
impl From<&Move> for Stroke {
    fn from(played: &Move) -> Stroke {
        Stroke { line: played.line, player: played.player.into(), closed: played.closed }
    }
}

/// A [`Game`]'s lines, dealt out among its players. A `Game` has two sides, so with more it only keeps the lines.
///
/// ```
/// use dotbox_party::{Ordinal, Scoresheet};
///
/// let sheet = Scoresheet::new(&"2x1 b1 a2 c2 b3".parse()?, 3, 0);
/// assert_eq!((sheet.boxes(Ordinal::First), sheet.turn()), (1, Some(Ordinal::First)));
/// assert_eq!(sheet.players().map(|it| sheet.place(it)).collect::<Vec<_>>(), [1, 2, 2]);
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    players: usize,
    strokes: Vec<Stroke>,
    given: usize,
    next: Ordinal,
    boxes: [u8; 4],
    is_full: bool,
    exits: [Option<Exit>; 4],
    /// An ending that neither the board nor the exits show.
    declared: Option<Status>,
}

impl Scoresheet {
    /// The first `given` lines are the set-up, which is always dealt as if there were two players.
    pub fn new(game: &Game, players: usize, given: usize) -> Scoresheet {
        let (players, given) = (players.clamp(2, Ordinal::ALL.len()), given.min(game.moves().len()));
        let mut sheet = Scoresheet { players, given, ..Scoresheet::of_position(&Position::new(game.size())) };
        for played in game.moves() {
            sheet.add(played, game.position().is_over());
        }
        sheet
    }

    /// A position of two players whose lines are not known.
    pub fn of_position(position: &Position) -> Scoresheet {
        Scoresheet {
            players: 2,
            strokes: Vec::new(),
            given: 0,
            next: position.turn().into(),
            boxes: [position.score().first, position.score().second, 0, 0],
            is_full: position.is_over(),
            exits: [None; 4],
            declared: None,
        }
    }

    pub(crate) fn add(&mut self, played: &Move, is_full: bool) -> Stroke {
        let stroke = Stroke { line: played.line, player: self.next, closed: played.closed };
        self.boxes[self.next as usize] += played.closed.len() as u8;
        if played.closed.is_empty() {
            let players = if self.strokes.len() < self.given { 2 } else { self.players };
            self.next = Ordinal::ALL[(self.next as usize + 1) % players];
        }
        self.strokes.push(stroke);
        self.is_full = is_full;
        stroke
    }

    /// Marks a player who has left. They come last, and the game ends when one player stays, who cannot leave too.
    pub(crate) fn retire(&mut self, player: Ordinal, exit: Exit) {
        if (player as usize) < self.players && self.staying() > 1 {
            self.exits[player as usize].get_or_insert(exit);
        }
    }

    pub(crate) fn declare(&mut self, ending: Status) {
        self.declared = Some(ending);
    }

    pub fn exit(&self, player: Ordinal) -> Option<Exit> {
        self.exits[player as usize]
    }

    /// Those who have left, in the order of their turns.
    pub fn exits(&self) -> impl Iterator<Item = (Ordinal, Exit)> + '_ {
        self.players().filter_map(|player| Some((player, self.exit(player)?)))
    }

    fn staying(&self) -> usize {
        self.players - self.exits().count()
    }

    pub fn status(&self) -> Status {
        self.declared.unwrap_or_else(|| match self.exits().map(|(_, exit)| exit).min() {
            Some(exit) if self.staying() == 1 => Status::EndedBy(exit),
            _ if self.is_full => Status::PlayedOut,
            _ => Status::GoingOn,
        })
    }

    pub fn players(&self) -> impl ExactSizeIterator<Item = Ordinal> + Clone + use<> {
        Ordinal::ALL.into_iter().take(self.players)
    }

    /// Every line, the set-up's included.
    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    pub fn set_up(&self) -> &[Stroke] {
        &self.strokes[..self.given]
    }

    /// The lines that the players drew.
    pub fn played(&self) -> &[Stroke] {
        &self.strokes[self.given..]
    }

    pub fn is_over(&self) -> bool {
        self.status() != Status::GoingOn
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<Ordinal> {
        (!self.is_over()).then_some(self.next)
    }

    pub fn boxes(&self, player: Ordinal) -> u8 {
        self.boxes[player as usize]
    }

    /// Counted from 1. Ties share a place, and leave the next one empty.
    pub fn place(&self, player: Ordinal) -> usize {
        let merit =
            |player| (self.declared != Some(Status::Drawn)).then(|| (self.exit(player).is_none(), self.boxes(player)));
        1 + self.players().filter(|&other| merit(other) > merit(player)).count()
    }

    /// Whoever has first place in a finished game. Nobody has in one that was called off.
    pub fn winners(&self) -> impl Iterator<Item = Ordinal> {
        self.players().filter(|&player| self.is_over() && self.status() != Status::CalledOff && self.place(player) == 1)
    }

    /// The winner, unless first place is shared.
    pub fn winner(&self) -> Option<Ordinal> {
        self.winners().next().filter(|_| self.winners().count() == 1)
    }

    /// How many lines there were before the last one that any such player drew.
    pub fn before_last_line_of(&self, drew: impl Fn(Ordinal) -> bool) -> Option<usize> {
        Some(self.given + self.played().iter().rposition(|stroke| drew(stroke.player))?)
    }
}
