//! A game: a position with its history.

use crate::{IllegalLine, Line, ParseNameError, Player, Position, Size, SizeError, Square, Squares};
use std::{fmt, str::FromStr};

/// The lines drawn so far from the empty board, in order. Its text is the size and the lines: `3x3 b1 a2`.
///
/// ```
/// use dotbox_rules::{Game, Outcome, Player};
///
/// let mut game: Game = "1x1 b1 a2 c2 b3".parse()?;
/// assert_eq!(game.position().outcome(), Some(Outcome::Win(Player::Second)));
/// assert_eq!(game.square_owner("b2".parse()?), Some(Player::Second));
/// game.undo();
/// assert_eq!(game.to_string(), "1x1 b1 a2 c2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    position: Position,
    moves: Vec<Move>,
}

/// One line of a game, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    pub line: Line,
    pub player: Player,
    pub closed: Squares,
}

/// Why a text is not a game. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameError {
    #[error("a game starts with its size, as in `3x3 b1 a2`")]
    Empty,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("move {number}: {cause}")]
    Name { number: usize, cause: ParseNameError },
    #[error("move {number}: {cause}")]
    Illegal { number: usize, cause: IllegalLine },
}

impl Game {
    pub fn new(size: Size) -> Game {
        Game { position: Position::new(size), moves: Vec::new() }
    }

    /// Plays `lines` from the empty board.
    pub fn from_lines(size: Size, lines: impl IntoIterator<Item = Line>) -> Result<Game, ParseGameError> {
        let mut game = Game::new(size);
        lines.into_iter().try_for_each(|line| game.play_numbered(line))?;
        Ok(game)
    }

    pub const fn size(&self) -> Size {
        self.position.size()
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = Line> + ExactSizeIterator + '_ {
        self.moves.iter().map(|played| played.line)
    }

    /// The moves, a slice for each turn. The last turn may be unfinished.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Move]> {
        self.moves.chunk_by(|a, b| a.player == b.player)
    }

    /// The position after the first `count` moves, or the current one if there are fewer.
    pub fn position_after(&self, count: usize) -> Position {
        let start = Position::new(self.size());
        // The lines were checked when they were played.
        self.lines().take(count).fold(start, |position, line| position.after(line).unwrap_or(position))
    }

    /// Who drew a line.
    pub fn line_owner(&self, line: Line) -> Option<Player> {
        self.moves.iter().find(|played| played.line == line).map(|played| played.player)
    }

    /// Who closed a box.
    pub fn square_owner(&self, square: Square) -> Option<Player> {
        self.moves.iter().find(|played| played.closed.contains(square)).map(|played| played.player)
    }

    /// Draws a line. An illegal one changes nothing.
    pub fn play(&mut self, line: Line) -> Result<Move, IllegalLine> {
        let player = self.position.turn();
        let played = Move { line, player, closed: self.position.play(line)? };
        self.moves.push(played);
        Ok(played)
    }

    /// Takes back the last line.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves.last()?;
        self.truncate(self.moves.len() - 1);
        Some(last)
    }

    /// Keeps only the first `count` moves.
    pub fn truncate(&mut self, count: usize) {
        self.position = self.position_after(count);
        self.moves.truncate(count);
    }

    fn play_numbered(&mut self, line: Line) -> Result<(), ParseGameError> {
        let number = self.moves.len() + 1;
        self.play(line).map(|_| ()).map_err(|cause| ParseGameError::Illegal { number, cause })
    }
}

impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Game, ParseGameError> {
        let mut words = text.split_whitespace();
        let mut game = Game::new(words.next().ok_or(ParseGameError::Empty)?.parse()?);
        for (word, number) in words.zip(1..) {
            game.play_numbered(word.parse().map_err(|cause| ParseGameError::Name { number, cause })?)?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size())?;
        self.lines().try_for_each(|line| write!(f, " {line}"))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
