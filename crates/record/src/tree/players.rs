//! Who plays in a record, which lines nobody drew, and whose turn each move is.

use dotbox_rules::{Line, Position};

use super::Record;
use crate::tags::{GIVEN, NAMES, PLAYERS};

/// A place in a record: whose turn it is there, and the number that the next move has in PGN and in a move list.
///
/// ```
/// let record = dotbox_record::Record::from(&"2x1 b1 a2 c2 b3 d1".parse()?);
/// let lines = record.main_line();
/// let turns = (0..=5).map(|count| record.turn(&lines[..count]).unwrap().to_string());
/// assert!(turns.eq(["1.", "1...", "2.", "2...", "2...", "3."]));
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Counted from 1. One number covers a turn of each player.
    pub number: usize,
    /// The player to move, counted from 0 in the order of turns.
    pub seat: usize,
    position: Position,
    players: usize,
    /// The set-up's lines that are still to come. Those are dealt between two seats, however many there are.
    given: usize,
}

impl Turn {
    /// The place after a line. An illegal one changes nothing.
    #[must_use]
    pub fn after(self, line: Line) -> Turn {
        let Ok(position) = self.position.after(line) else { return self };
        let passes = position.turn() != self.position.turn();
        let seat = (self.seat + usize::from(passes)) % if self.given > 0 { 2 } else { self.players };
        let number = self.number + usize::from(passes && seat == 0);
        Turn { number, seat, position, given: self.given.saturating_sub(1), ..self }
    }

    fn closed(&self) -> u8 {
        self.position.score().first + self.position.score().second
    }
}

/// `3.` for the first player, and `3...` for a later one.
impl std::fmt::Display for Turn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.number, if self.seat == 0 { "." } else { "..." })
    }
}

impl Record {
    /// The most players that a game may have.
    pub const MOST_PLAYERS: usize = NAMES.len();

    /// 2, 3 or 4. A [`Position`] has two sides, so with more only [`Record::turn`] and [`Record::boxes`] are right.
    pub fn players(&self) -> usize {
        let count = self.tag(PLAYERS).and_then(|text| text.parse().ok());
        count.filter(|count| (2..=Record::MOST_PLAYERS).contains(count)).unwrap_or(2)
    }

    pub fn set_players(&mut self, count: usize) {
        self.put_tag(PLAYERS, &if count > 2 { count.min(Record::MOST_PLAYERS).to_string() } else { String::new() });
    }

    /// How many of the main line's first lines are a handicap or a quick start, and were drawn by nobody.
    pub fn given(&self) -> usize {
        self.tag(GIVEN).and_then(|text| text.parse().ok()).map_or(0, |count: usize| count.min(self.main_line().len()))
    }

    pub fn set_given(&mut self, count: usize) {
        self.put_tag(GIVEN, &if count > 0 { count.to_string() } else { String::new() });
    }

    /// A player's name, by the place in the order of turns, from 0.
    pub fn seat_name(&self, seat: usize) -> Option<&str> {
        self.tag(NAMES.get(seat)?)
    }

    pub fn set_seat_name(&mut self, seat: usize, name: &str) {
        if let Some(tag) = NAMES.get(seat) {
            self.put_tag(tag, name);
        }
    }

    /// The turn after `path`, if the record has those lines.
    pub fn turn(&self, path: &[Line]) -> Option<Turn> {
        self.node(path).map(|_| path.iter().copied().fold(self.first_turn(), Turn::after))
    }

    pub(crate) fn first_turn(&self) -> Turn {
        let position = *self.start();
        Turn { number: 1, seat: position.turn() as usize, position, players: self.players(), given: self.given() }
    }

    /// Each player's boxes at the end of the main line.
    pub fn boxes(&self) -> Vec<u8> {
        let (mut turn, mut boxes) = (self.first_turn(), vec![self.start().score().first, self.start().score().second]);
        boxes.resize(self.players(), 0);
        for line in self.main_line() {
            let next = turn.after(line);
            boxes[turn.seat] += next.closed() - turn.closed();
            turn = next;
        }
        boxes
    }
}
