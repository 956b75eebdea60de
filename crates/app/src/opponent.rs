//! The choices under "Play against", as the menu, `#/new` and the settings name them.

use crate::{Texts, key, text::Key};
use dotbox_engine::Level;
use dotbox_party::Mover;
use std::str::FromStr;

/// Who plays red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent(pub Mover);

impl Opponent {
    pub fn all() -> impl Iterator<Item = Opponent> {
        Mover::all().map(Opponent)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Mover::Computer(level) => level.name(),
            Mover::Here => "two",
            Mover::Link => "friend",
        }
    }

    pub fn label(self, texts: &Texts) -> String {
        texts.get(self.keys()[0])
    }

    /// One line for the menu.
    pub fn about(self, texts: &Texts) -> String {
        texts.get(self.keys()[1])
    }

    /// A paragraph for the how-to-play page.
    pub fn description(self, texts: &Texts) -> String {
        texts.get(self.keys()[2])
    }

    fn keys(self) -> [Key; 3] {
        match self.0 {
            Mover::Computer(Level::Easy) => [key::OPPONENT_EASY, key::ABOUT_EASY, key::HELP_LEVEL_EASY],
            Mover::Computer(Level::Normal) => [key::OPPONENT_NORMAL, key::ABOUT_NORMAL, key::HELP_LEVEL_NORMAL],
            Mover::Computer(Level::Hard) => [key::OPPONENT_HARD, key::ABOUT_HARD, key::HELP_LEVEL_HARD],
            Mover::Computer(_) => [key::OPPONENT_MASTER, key::ABOUT_MASTER, key::HELP_LEVEL_MASTER],
            Mover::Here => [key::OPPONENT_TWO, key::ABOUT_TWO, key::HELP_LEVEL_TWO],
            Mover::Link => [key::OPPONENT_FRIEND, key::ABOUT_FRIEND, key::HELP_LEVEL_FRIEND],
        }
    }
}

impl FromStr for Opponent {
    type Err = ();

    fn from_str(name: &str) -> Result<Opponent, ()> {
        Opponent::all().find(|opponent| opponent.name().eq_ignore_ascii_case(name)).ok_or(())
    }
}
