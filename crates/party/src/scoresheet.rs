//! Whose turn it is and who has what, in a game of two, three or four.

use dotbox_rules::{Game, Line, Move, Player, Position, Squares};

/// A seat's position in the order of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    retired: [bool; 4],
}

impl Scoresheet {
    /// The first `given` lines are the set-up, which is always dealt as if there were two players.
    pub fn new(game: &Game, players: usize, given: usize) -> Scoresheet {
        let (players, given) = (players.clamp(2, Ordinal::ALL.len()), given.min(game.moves().len()));
        let (mut next, mut boxes, mut strokes) = (Ordinal::First, [0; 4], Vec::with_capacity(game.moves().len()));
        for (index, played) in game.moves().iter().enumerate() {
            strokes.push(Stroke { line: played.line, player: next, closed: played.closed });
            boxes[next as usize] += played.closed.len() as u8;
            if played.closed.is_empty() {
                next = Ordinal::ALL[(next as usize + 1) % if index < given { 2 } else { players }];
            }
        }
        Scoresheet { players, strokes, given, next, boxes, is_full: game.position().is_over(), retired: [false; 4] }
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
            retired: [false; 4],
        }
    }

    /// Marks a player who resigned or ran out of time. They come last, and the game ends when one player is left.
    pub fn retire(&mut self, player: Ordinal) {
        self.retired[player as usize] = true;
    }

    pub fn has_retired(&self, player: Ordinal) -> bool {
        self.retired[player as usize]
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
        self.is_full || self.players().filter(|&player| !self.has_retired(player)).count() < 2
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
        let merit = |player| (!self.has_retired(player), self.boxes(player));
        1 + self.players().filter(|&other| merit(other) > merit(player)).count()
    }

    /// Whoever has first place in a finished game.
    pub fn winners(&self) -> impl Iterator<Item = Ordinal> {
        self.players().filter(|&player| self.is_over() && self.place(player) == 1)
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
