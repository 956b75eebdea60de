//! Plays a record's moves one by one, and numbers the one that fails.

use dotbox_rules::{IllegalLine, Line, Player, Position, Size};

use crate::error::quote;
use crate::forms::token::is_name;
use crate::tree::Start;
use crate::{MoveFault, ReadError, Record};

/// A line's midpoint, in steps right of and above the bottom-left dot. It may be off the board.
pub type Point = (i32, i32);

#[derive(Clone)]
pub struct Recorder {
    pub position: Position,
    pub lines: Vec<Line>,
}

impl Recorder {
    pub fn new(position: Position) -> Recorder {
        Recorder { position, lines: Vec::new() }
    }

    pub fn on(size: Size) -> Recorder {
        Recorder::new(Position::new(size))
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// Plays a line by its lower-case name.
    pub fn named(&mut self, name: &str) -> Result<(), ReadError> {
        let line = point_named(name).ok_or(MoveFault::NotAName).and_then(|point| self.line_at(point));
        line.and_then(|line| self.play(line)).map_err(|fault| self.refuse(name, fault))
    }

    /// Plays a move in another notation, which may say whose it is.
    pub fn written(&mut self, written: &str, point: Point, player: Option<Player>) -> Result<(), ReadError> {
        let line = self.line_at(point).map_err(|fault| self.refuse(written, fault))?;
        // A turn that is missing or out of place would otherwise give the boxes to the wrong player.
        let out_of_turn = player == Some(self.position.turn().other()) && self.position.free().contains(line);
        let played = if out_of_turn { Err(MoveFault::OutOfTurn) } else { self.play(line) };
        played.map_err(|fault| self.refuse(&format!("{written} ({line})"), fault))
    }

    /// The error for the next move.
    pub fn refuse(&self, name: &str, fault: MoveFault) -> ReadError {
        ReadError::Move { number: self.lines.len() + 1, name: quote(name), fault }
    }

    /// `start` is the position that this recorder began with.
    pub fn into_record(self, start: Start) -> Record {
        Record::of_legal_lines(start, &self.lines)
    }

    /// For a recorder that began with the empty board.
    pub fn into_game_record(self) -> Record {
        let start = self.size().into();
        self.into_record(start)
    }

    fn line_at(&self, (x, y): Point) -> Result<Line, MoveFault> {
        let size = self.size();
        let within = |steps: i32, boxes: u8| u8::try_from(steps).ok().filter(|&steps| steps <= 2 * boxes);
        let (x, y) = within(x, size.width()).zip(within(y, size.height())).ok_or(MoveFault::OffBoard(size))?;
        Line::at(x, y).ok_or(MoveFault::NotALine)
    }

    fn play(&mut self, line: Line) -> Result<(), MoveFault> {
        self.position.play(line).map_err(|illegal| match illegal {
            IllegalLine::OffBoard(_, size) => MoveFault::OffBoard(size),
            IllegalLine::AlreadyDrawn(_) => MoveFault::AlreadyDrawn,
        })?;
        self.lines.push(line);
        Ok(())
    }
}

/// The column and row of a name such as `b1`, both from 0.
pub fn point_named(name: &str) -> Option<Point> {
    is_name(name).then(|| ((name.as_bytes()[0] - b'a').into(), number(&name[1..]) - 1))
}

/// Reads digits. A huge number becomes one that is merely off every board, so that arithmetic on it is safe.
pub fn number(digits: &str) -> i32 {
    digits.parse::<u16>().unwrap_or(u16::MAX).into()
}
