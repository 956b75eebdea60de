//! The choices under "Play against", as the menu, `#/new` and the settings name them.

use crate::{Texts, icon::Icon, key, rival::Rival, text::Key};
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

    pub fn label(self, texts: &Texts) -> String {
        texts.get(self.keys()[0])
    }

    /// One line for the menu.
    pub fn about(self, texts: &Texts) -> String {
        texts.get(self.keys()[1])
    }

    pub fn face(self) -> Option<Icon> {
        self.0.rung().map(|rung| Rival::on(rung).face)
    }

    fn keys(self) -> [Key; 2] {
        match self.0 {
            Mover::Computer(rung) => [Rival::on(rung).name, Rival::on(rung).about],
            Mover::Here => [key::OPPONENT_TWO, key::ABOUT_TWO],
            Mover::Link => [key::OPPONENT_FRIEND, key::ABOUT_FRIEND],
            Mover::Live => [key::OPPONENT_LIVE, key::PLAY_ONLINE],
        }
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
