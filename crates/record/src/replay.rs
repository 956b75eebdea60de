//! Plays a record's moves one by one, and numbers the one that fails.

use dotbox_rules::{Game, IllegalLine, Line, Size};

use crate::token::is_name;
use crate::{MoveFault, ReadError};

/// The most characters of a bad move that an error quotes.
const LONGEST_QUOTE: usize = 24;

pub struct Replay {
    pub game: Game,
}

impl Replay {
    pub fn new(size: Size) -> Replay {
        Replay { game: Game::new(size) }
    }

    /// Plays a line by its lower-case name.
    pub fn named(&mut self, name: &str) -> Result<(), ReadError> {
        if !is_name(name) {
            return Err(self.refuse(name, MoveFault::NotAName));
        }
        let row: i32 = name[1..].parse().unwrap_or(i32::MAX);
        let line = self.line_at((name.as_bytes()[0] - b'a').into(), row - 1);
        line.and_then(|line| self.play(line)).map_err(|fault| self.refuse(name, fault))
    }

    /// The line whose midpoint is this many steps right of and above the bottom-left dot.
    pub fn line_at(&self, x: i32, y: i32) -> Result<Line, MoveFault> {
        let size = self.game.size();
        let within = |steps: i32, boxes: u8| u8::try_from(steps).ok().filter(|&steps| steps <= 2 * boxes);
        let (x, y) = within(x, size.width()).zip(within(y, size.height())).ok_or(MoveFault::OffBoard(size))?;
        Line::at(x, y).ok_or(MoveFault::NotALine)
    }

    pub fn play(&mut self, line: Line) -> Result<(), MoveFault> {
        self.game.play(line).map(drop).map_err(|illegal| match illegal {
            IllegalLine::OffBoard(_, size) => MoveFault::OffBoard(size),
            IllegalLine::AlreadyDrawn(_) => MoveFault::AlreadyDrawn,
        })
    }

    /// The error for the next move.
    pub fn refuse(&self, name: &str, fault: MoveFault) -> ReadError {
        let name = name.chars().filter(|c| !c.is_control()).take(LONGEST_QUOTE).collect();
        ReadError::Move { number: self.game.moves().len() + 1, name, fault }
    }
}
