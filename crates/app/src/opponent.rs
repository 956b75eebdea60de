//! Who can be played against, as `#/new` and the settings name them.

use crate::{Texts, key, rival::Rival};
use dotbox_engine::Level;
use dotbox_party::Mover;
use std::{fmt, str::FromStr};

/// Who plays red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent(pub Mover);

impl Opponent {
    pub const PEOPLE: [Opponent; 2] = [Opponent(Mover::Here), Opponent(Mover::Link)];

    pub fn levels() -> impl Iterator<Item = Opponent> {
        Level::ALL.iter().map(|&level| Opponent(Mover::level(level)))
    }

    /// A level goes by the name of the level here, and not by that of its robot.
    pub fn label(self, texts: &Texts) -> String {
        texts.get(match self.0 {
            Mover::Computer(rung) => match rung.level() {
                None => Rival::on(rung).name,
                Some(Level::Easy) => key::OPPONENT_EASY,
                Some(Level::Normal) => key::OPPONENT_NORMAL,
                Some(Level::Hard) => key::OPPONENT_HARD,
                Some(_) => key::OPPONENT_MASTER,
            },
            Mover::Here => key::OPPONENT_TWO,
            Mover::Link => key::OPPONENT_FRIEND,
            Mover::Live => key::OPPONENT_LIVE,
        })
    }
}

impl FromStr for Opponent {
    type Err = ();

    fn from_str(name: &str) -> Result<Opponent, ()> {
        let person = Opponent::PEOPLE.into_iter().find(|person| person.to_string().eq_ignore_ascii_case(name));
        person.or_else(|| name.parse::<Mover>().ok().filter(|mover| mover.rung().is_some()).map(Opponent)).ok_or(())
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Mover::Here => f.write_str("two"),
            Mover::Link => f.write_str("friend"),
            computer => computer.fmt(f),
        }
    }
}
