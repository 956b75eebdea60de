//! What a new game may have besides a board and an opponent.

use dotbox_party::{Colour, Handicap, Mover, QuickStart, Seat, Seats, SetUp, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub players: usize,
    /// By colour, in a game of three or four.
    pub computers: [Option<Strength>; 4],
    /// The boxes that `ahead` starts with, in a game of two.
    pub handicap: usize,
    pub ahead: Colour,
    pub quick: Option<QuickStart>,
    /// Each player's time, in a room.
    pub minutes: Option<u32>,
    /// Whether a game in a room, with no clock, is meant to last days.
    pub days: bool,
}

impl Terms {
    /// Two players and an empty board.
    pub const PLAIN: Terms = Terms {
        players: 2,
        computers: [None; 4],
        handicap: 0,
        ahead: Colour::Blue,
        quick: None,
        minutes: None,
        days: false,
    };

    /// Blue's seat first, unless red starts. `opponent` plays red in a game of two.
    pub(crate) fn seats(&self, opponent: Mover, blue_starts: bool) -> Seats {
        let seat = |(colour, computer): (Colour, Option<Strength>)| {
            let person = if self.players == 2 && colour == Colour::Red { opponent } else { Mover::Here };
            Seat { colour, mover: computer.map_or(person, Strength::mover), name: None }
        };
        let seats = Seats::of(Colour::ALL.into_iter().zip(self.computers).take(self.players).map(seat).collect());
        let seats = seats.unwrap_or_else(Seats::nameless);
        if blue_starts { seats } else { seats.rotated() }
    }

    pub(crate) fn set_up(&self, seats: &Seats) -> SetUp {
        let player = seats.find(|seat| seat.colour == self.ahead).filter(|_| self.handicap > 0);
        SetUp { handicap: player.map(|player| Handicap { player, boxes: self.handicap }), quick: self.quick }
    }
}
