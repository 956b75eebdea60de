//! The seats at a game.

use crate::name;
use dotbox_engine::{Level, ladder::Rung};
use dotbox_rules::Player;
use std::{fmt, ops, str::FromStr};

/// A seat's ink. Each has a stamp of its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Blue,
    Red,
}

/// Who draws a seat's lines. Its text is `here`, `link`, a level, or a rung that has no level, as in `rung7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mover {
    /// Someone at this screen.
    Here,
    /// A friend who is sent a link after each turn.
    Link,
    Computer(Rung),
}

/// One side of a game. Its text is its name, colour and mover, with commas between: `Aiko,blue,here`. A seat with no name
/// of its own leaves out the first comma too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat {
    pub colour: Colour,
    pub mover: Mover,
    /// What the stamp is carved from. It may be empty. `None` is whatever this screen calls the player of this colour.
    pub name: Option<String>,
}

/// Something for each seat of a game, in the order of their turns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seats<T = Seat>([T; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seat looks like `Aiko,blue,here`")]
pub struct ParseSeatError;

impl Colour {
    /// In the order in which scores are shown.
    pub const ALL: [Colour; 2] = [Colour::Blue, Colour::Red];

    pub const fn name(self) -> &'static str {
        match self {
            Colour::Blue => "blue",
            Colour::Red => "red",
        }
    }
}

impl Mover {
    pub fn level(level: Level) -> Mover {
        Mover::Computer(Rung::of(level))
    }

    pub const fn rung(self) -> Option<Rung> {
        if let Mover::Computer(rung) = self { Some(rung) } else { None }
    }
}

impl FromStr for Mover {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Mover, ParseSeatError> {
        let mut all = Rung::all().map(Mover::Computer).chain([Mover::Here, Mover::Link]);
        all.find(|mover| mover.to_string().eq_ignore_ascii_case(text)).ok_or(ParseSeatError)
    }
}

impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mover::Here => f.write_str("here"),
            Mover::Link => f.write_str("link"),
            Mover::Computer(rung) => match rung.level() {
                Some(level) => f.write_str(level.name()),
                None => write!(f, "rung{rung}"),
            },
        }
    }
}

impl<T> Seats<T> {
    pub const fn new(first: T, second: T) -> Seats<T> {
        Seats([first, second])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Player, &T)> {
        Player::BOTH.into_iter().zip(&self.0)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Seats<U> {
        Seats(self.0.each_ref().map(change))
    }

    /// The first player whose seat fits.
    pub fn find(&self, fits: impl Fn(&T) -> bool) -> Option<Player> {
        self.iter().find(|(_, seat)| fits(seat)).map(|(player, _)| player)
    }

    /// The same seats for a rematch, in which the next one starts.
    #[must_use]
    pub fn rotated(mut self) -> Seats<T> {
        self.0.rotate_left(1);
        self
    }
}

impl Seats {
    /// Someone at this screen, in blue and on the side of `player`, against `opponent` in red.
    pub fn against(opponent: Mover, player: Player) -> Seats {
        let seat = |colour, mover| Seat { colour, mover, name: None };
        let seats = Seats::new(seat(Colour::Blue, Mover::Here), seat(Colour::Red, opponent));
        if player == Player::First { seats } else { seats.rotated() }
    }

    /// Blue and Red, for a game that may be anybody's.
    pub fn nameless() -> Seats {
        Seats::against(Mover::Here, Player::First).map(|seat| Seat { name: Some(String::new()), ..*seat })
    }

    /// Whether no two seats share a colour, and someone sits at this screen.
    pub fn are_sound(&self) -> bool {
        let has = |colour| self.find(|seat| seat.colour == colour).is_some();
        Colour::ALL.into_iter().all(has) && self.find(|seat| seat.mover == Mover::Here).is_some()
    }

    /// Who moves for the seat that is played from elsewhere, or [`Mover::Here`] if there is none.
    pub fn opponent(&self) -> Mover {
        self.0.iter().map(|seat| seat.mover).max().unwrap_or(Mover::Here)
    }

    pub fn is_here(&self, player: Player) -> bool {
        self[player].mover == Mover::Here
    }

    /// The one player at this screen, unless all are.
    pub fn lone_player(&self) -> Option<Player> {
        self.find(|seat| seat.mover == Mover::Here).filter(|_| self.opponent() != Mover::Here)
    }
}

impl<T> ops::Index<Player> for Seats<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> ops::IndexMut<Player> for Seats<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}

impl FromStr for Seat {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Seat, ParseSeatError> {
        let mut parts = text.rsplitn(3, ',');
        let (mover, colour) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        Ok(Seat {
            colour: Colour::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(colour)).ok_or(ParseSeatError)?,
            mover: mover.parse()?,
            name: parts.next().map(name::tidy),
        })
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.iter().try_for_each(|name| write!(f, "{name},"))?;
        write!(f, "{},{}", self.colour.name(), self.mover)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_reads_back_whatever_its_name() {
        for text in ["blue,here", ",red,link", "red,rung7", "a,red,b,red,master"] {
            assert_eq!(text.parse::<Seat>().unwrap().to_string(), text);
        }
        assert_eq!("a,red,b,red,master".parse::<Seat>().unwrap().name.unwrap(), "a,red,b");
        for text in ["", "blue", "Ken,green,here", "Ken,red,god", "red,rung0", "red,rung99"] {
            assert_eq!(text.parse::<Seat>(), Err(ParseSeatError));
        }
    }
}
