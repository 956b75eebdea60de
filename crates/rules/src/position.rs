//! A position: the free lines, the turn and the score.

use crate::{ByPlayer, Line, Lines, Outcome, Player, Size, Square, Squares};

/// Everything that bears on the rest of a game, without its history.
///
/// Its text, as [`Display`](std::fmt::Display) writes and [`FromStr`](std::str::FromStr) reads it, is the size, the
/// lines drawn (or `-`), the player to move and the score.
///
/// ```
/// use dotbox_rules::Position;
///
/// let position: Position = "2x1 b1,a2,c2 2 0-0".parse()?;
/// assert_eq!(position.captures().to_string(), "b3");
/// assert_eq!(position.after("b3".parse()?)?.to_string(), "2x1 b1,b3,a2,c2 2 0-1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    free: Lines,
    turn: Player,
    score: ByPlayer<u8>,
}

/// Why a line cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalLine {
    #[error("`{0}` is not on the {1} board")]
    OffBoard(Line, Size),
    #[error("`{0}` is already drawn")]
    AlreadyDrawn(Line),
}

/// Why a position cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error(transparent)]
    Line(#[from] IllegalLine),
    #[error("the scores add up to {scored}, but the number of closed boxes is {closed}")]
    Score { scored: usize, closed: usize },
}

impl Position {
    /// The empty board.
    pub fn new(size: Size) -> Position {
        Position { size, free: size.lines(), turn: Player::First, score: ByPlayer::default() }
    }

    /// Any position whose lines are on the board and whose scores add up to its closed boxes.
    pub fn set_up(size: Size, drawn: Lines, turn: Player, score: ByPlayer<u8>) -> Result<Position, SetupError> {
        if let Some(line) = (drawn - size.lines()).first() {
            return Err(IllegalLine::OffBoard(line, size).into());
        }
        let position = Position { size, free: size.lines() - drawn, turn, score };
        let scored = usize::from(score.first) + usize::from(score.second);
        let closed = position.squares_with_sides(4).len();
        if scored == closed { Ok(position) } else { Err(SetupError::Score { scored, closed }) }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The lines that can still be drawn. Each is legal.
    pub const fn free(&self) -> Lines {
        self.free
    }

    pub fn drawn(&self) -> Lines {
        self.size.lines() - self.free
    }

    pub const fn turn(&self) -> Player {
        self.turn
    }

    pub const fn score(&self) -> ByPlayer<u8> {
        self.score
    }

    /// The mover's boxes minus the opponent's, so far.
    pub fn lead(&self) -> i32 {
        i32::from(self.score[self.turn]) - i32::from(self.score[self.turn.other()])
    }

    pub const fn is_over(&self) -> bool {
        self.free.is_empty()
    }

    /// `None` until every line is drawn.
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::by_margin(self.turn, self.lead()))
    }

    /// The boxes that nobody owns yet.
    pub const fn open_squares(&self) -> Squares {
        self.size.touching(self.free)
    }

    /// How many of a box's sides are drawn.
    pub fn sides_drawn(&self, square: Square) -> usize {
        (square.sides() & self.drawn()).len()
    }

    /// The boxes with exactly this many sides drawn.
    pub fn squares_with_sides(&self, sides: usize) -> Squares {
        // `exactly[n]` holds the boxes with n drawn among the sides counted so far.
        let mut exactly = [self.size.squares().bits(), 0, 0, 0, 0];
        for drawn in self.drawn().by_side() {
            for n in (1..exactly.len()).rev() {
                exactly[n] = exactly[n] & !drawn | exactly[n - 1] & drawn;
            }
            exactly[0] &= !drawn;
        }
        Squares::from_bits(exactly.get(sides).copied().unwrap_or(0))
    }

    /// The lines that close a box.
    pub fn captures(&self) -> Lines {
        self.free & self.squares_with_sides(3).sides()
    }

    /// The lines that close nothing and give no box its third side.
    pub fn safe_lines(&self) -> Lines {
        self.free - (self.squares_with_sides(2) | self.squares_with_sides(3)).sides()
    }

    /// The boxes that drawing `line` would close: none, one or two.
    pub fn closed_by(&self, line: Line) -> Squares {
        self.open_squares() - self.size.touching(self.free.without(line))
    }

    /// How many boxes the mover can take one after another, right now.
    pub fn boxes_on_offer(&self) -> usize {
        let mut rest = *self;
        while !rest.captures().is_empty() {
            rest.free -= rest.captures();
        }
        (self.open_squares() - rest.open_squares()).len()
    }

    /// Draws a line and returns the boxes that it closed. The turn passes only if there are none.
    pub fn play(&mut self, line: Line) -> Result<Squares, IllegalLine> {
        if !self.size.lines().contains(line) {
            return Err(IllegalLine::OffBoard(line, self.size));
        }
        if !self.free.contains(line) {
            return Err(IllegalLine::AlreadyDrawn(line));
        }
        let closed = self.closed_by(line);
        self.free = self.free.without(line);
        self.score[self.turn] += closed.len() as u8;
        if closed.is_empty() {
            self.turn = self.turn.other();
        }
        Ok(closed)
    }

    /// The position after `line`, leaving this one as it is.
    pub fn after(&self, line: Line) -> Result<Position, IllegalLine> {
        let mut next = *self;
        next.play(line).map(|_| next)
    }

    /// Every free line, with the position that it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Line, Position)> + use<> {
        let position = *self;
        self.free.iter().filter_map(move |line| Some((line, position.after(line).ok()?)))
    }
}
