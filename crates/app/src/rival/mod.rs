//! The ladder's rungs as characters: the four levels are robots, and the rest are animals.

mod cast;
mod mood;

pub use mood::{Expression, Mood};

use crate::{Texts, icon::Icon, key, text::Key};
use dotbox_engine::ladder::Rung;

#[derive(Clone, Copy)]
pub struct Rival {
    /// Picks its variant of each message that differs by rival.
    id: &'static str,
    pub name: Key,
    /// Its calm face, which is also on its stamp.
    pub face: Icon,
    /// The colour that the face is coloured in with.
    pub crayon: &'static str,
    features: mood::Features,
}

impl Rival {
    pub fn on(rung: Rung) -> Rival {
        cast::CAST[usize::from(rung.number() - 1)]
    }

    /// One line on what it knows. It needs the texts of the path.
    pub fn about(self, texts: &Texts) -> String {
        self.own_words(key::RIVAL_ABOUT, texts)
    }

    pub fn greeting(self, texts: &Texts) -> String {
        self.own_words(key::RIVAL_GREETING, texts)
    }

    /// What it says at the end of a game that leaves it in this mood.
    pub fn parting(self, mood: Mood, texts: &Texts) -> String {
        match mood {
            Mood::Pleased => self.own_words(key::RIVAL_WON, texts),
            Mood::Dismayed => self.own_words(key::RIVAL_LOST, texts),
            Mood::Calm | Mood::Thinking => texts.get(key::RIVAL_DREW),
        }
    }

    /// A message whose one argument is this rival's `$name`.
    pub fn named_in(self, message: Key, texts: &Texts) -> String {
        texts.with(message, &[("name", texts.get(self.name).into())])
    }

    fn own_words(self, message: Key, texts: &Texts) -> String {
        texts.with(message, &[("rival", self.id.into())])
    }
}
