//! The token's two older types, which the page still uses.

use std::{fmt, str::FromStr};

use dotbox_rules::{Game, Player};

use crate::{LinkError, envelope};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub id: u32,
    pub sender: Player,
    pub name: String,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub letter: Letter,
    pub given: usize,
}

impl Envelope {
    pub fn new(letter: Letter, given: usize) -> Envelope {
        Envelope { letter, given }
    }
}

impl From<Letter> for Envelope {
    fn from(letter: Letter) -> Envelope {
        Envelope::new(letter, 0)
    }
}

impl fmt::Display for Envelope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Letter { id, sender, name, game } = self.letter.clone();
        envelope::Envelope { id, sender, name, game, given: self.given }.fmt(f)
    }
}

impl FromStr for Envelope {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Envelope, LinkError> {
        let envelope::Envelope { id, sender, name, game, given } = text.parse()?;
        Ok(Envelope { letter: Letter { id, sender, name, game }, given })
    }
}

impl FromStr for Letter {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Letter, LinkError> {
        text.parse().map(|envelope: Envelope| envelope.letter)
    }
}
