//! The seats at a game.

use crate::{Ordinal, name};
use dotbox_engine::{Level, ladder::Rung};
use dotbox_rules::Player;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{fmt, ops, str::FromStr};

/// A seat's ink. Each has a stamp of its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Blue,
    Red,
    Green,
    Purple,
}

/// Who draws a seat's lines. Its text is `here`, `link`, `live`, a level, or a rung that has no level, as in `rung7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mover {
    /// Someone at this screen.
    Here,
    /// A friend who is sent a link after each turn.
    Link,
    /// Someone else in a live room.
    Live,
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

/// Something for each of a game's two to four seats, in the order of their turns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seats<T = Seat>(Vec<T>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seat looks like `Aiko,blue,here`")]
pub struct ParseSeatError;

impl Colour {
    /// In the order in which scores are shown.
    pub const ALL: [Colour; 4] = [Colour::Blue, Colour::Red, Colour::Green, Colour::Purple];

    pub const fn name(self) -> &'static str {
        ["blue", "red", "green", "purple"][self as usize]
    }

    pub fn named(name: &str) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name))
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
        let mut all = Rung::all().map(Mover::Computer).chain([Mover::Here, Mover::Link, Mover::Live]);
        all.find(|mover| mover.to_string().eq_ignore_ascii_case(text)).ok_or(ParseSeatError)
    }
}

impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mover::Here => f.write_str("here"),
            Mover::Link => f.write_str("link"),
            Mover::Live => f.write_str("live"),
            Mover::Computer(rung) => match rung.level() {
                Some(level) => f.write_str(level.name()),
                None => write!(f, "rung{rung}"),
            },
        }
    }
}

impl<T> Seats<T> {
    pub fn new(first: T, second: T) -> Seats<T> {
        Seats(vec![first, second])
    }

    /// `None` unless there are two to four.
    pub fn of(seats: Vec<T>) -> Option<Seats<T>> {
        (2..=Ordinal::ALL.len()).contains(&seats.len()).then_some(Seats(seats))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Ordinal, &T)> {
        Ordinal::ALL.into_iter().zip(&self.0)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Seats<U> {
        Seats(self.0.iter().map(change).collect())
    }

    /// The first seat that fits.
    pub fn position(&self, fits: impl Fn(&T) -> bool) -> Option<Ordinal> {
        self.iter().find(|(_, seat)| fits(seat)).map(|(ordinal, _)| ordinal)
    }

    /// The first player whose seat fits, in a game of two.
    pub fn find(&self, fits: impl Fn(&T) -> bool) -> Option<Player> {
        self.position(fits)?.player().filter(|_| self.count() == 2)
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

    /// Whether the seats have the first colours, one each, and someone sits at this screen. Only two play by link.
    pub fn are_sound(&self) -> bool {
        let has = |&colour: &Colour| self.position(|seat| seat.colour == colour).is_some();
        Colour::ALL[..self.count()].iter().all(has)
            && self.has(Mover::Here)
            && !(self.has(Mover::Link) && self.count() > 2)
    }

    fn has(&self, mover: Mover) -> bool {
        self.position(|seat| seat.mover == mover).is_some()
    }

    /// Who the game is against, or [`Mover::Here`] if it is among those at this screen. A computer among three or four
    /// is nobody's opponent.
    pub fn opponent(&self) -> Mover {
        let movers = self.0.iter().map(|seat| seat.mover);
        movers.filter(|mover| self.count() == 2 || mover.rung().is_none()).max().unwrap_or(Mover::Here)
    }

    pub fn is_here(&self, player: impl Into<Ordinal>) -> bool {
        self[player].mover == Mover::Here
    }

    /// The one seat at this screen, unless there are more.
    pub fn lone_seat(&self) -> Option<Ordinal> {
        let mut here = self.iter().filter(|(_, seat)| seat.mover == Mover::Here).map(|(ordinal, _)| ordinal);
        here.next().filter(|_| here.next().is_none())
    }

    /// The one player at this screen in a game of two.
    pub fn lone_player(&self) -> Option<Player> {
        self.lone_seat()?.player().filter(|_| self.count() == 2)
    }
}

impl<T, Who: Into<Ordinal>> ops::Index<Who> for Seats<T> {
    type Output = T;

    fn index(&self, player: Who) -> &T {
        &self.0[player.into() as usize]
    }
}

impl<T, Who: Into<Ordinal>> ops::IndexMut<Who> for Seats<T> {
    fn index_mut(&mut self, player: Who) -> &mut T {
        &mut self.0[player.into() as usize]
    }
}

impl FromStr for Seat {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Seat, ParseSeatError> {
        let mut parts = text.rsplitn(3, ',');
        let (mover, colour) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        Ok(Seat {
            colour: Colour::named(colour).ok_or(ParseSeatError)?,
            mover: mover.parse()?,
            name: parts.next().map(name::tidy),
        })
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            write!(f, "{name},")?;
        }
        write!(f, "{},{}", self.colour.name(), self.mover)
    }
}

/// A list of the seats' texts.
impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Seat::to_string))
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seats, D::Error> {
        let seats = Vec::<String>::deserialize(deserializer)?.iter().map(|text| text.parse()).collect::<Result<_, _>>();
        Seats::of(seats.map_err(D::Error::custom)?).ok_or_else(|| D::Error::custom("a game has two to four seats"))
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
        for text in ["", "blue", "Ken,pink,here", "Ken,red,god", "red,rung0", "red,rung99"] {
            assert_eq!(text.parse::<Seat>(), Err(ParseSeatError));
        }
    }
}
