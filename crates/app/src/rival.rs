//! The ladder's rungs as characters: the four levels are robots, and the rest are animals.

use crate::{icon::Icon, key, text::Key};
use dotbox_engine::{Level, ladder::Rung};

#[derive(Clone, Copy)]
pub struct Rival {
    pub name: Key,
    /// One line on what it knows.
    pub about: Key,
    pub face: Icon,
}

/// A round head with eyes, and these strokes.
macro_rules! round {
    ($strokes:literal) => {
        Icon(concat!("M12 6.5c10.5 0 10.5 15 0 15s-10.5-15 0-15zM9 13v.4M15 13v.4", $strokes))
    };
}

macro_rules! robot {
    ($strokes:literal) => {
        Icon(concat!("M4.5 8 19.5 7.7l.2 13.3-15 .2zM2 12.5v4M22 12.5v4M9 13v.6M15 13v.6", $strokes))
    };
}

/// For the rungs that have no level, weakest first.
#[rustfmt::skip]
const ANIMALS: &[Rival] = &[
    Rival { name: key::RIVAL_CHICK, about: key::ABOUT_CHICK, face: round!("M12 6.5v-4M12 6.5 9.3 3.5M12 6.5l2.7-3M9.8 16.3 12 15l2.2 1.3L12 18.3z") },
    Rival { name: key::RIVAL_MOUSE, about: key::ABOUT_MOUSE, face: round!("M6 9.7A3.6 3.6 0 1 1 9 7M18 9.7A3.6 3.6 0 1 0 15 7M12 16.5v.4M8 16.5l-6-1M8 17.7 2.5 19.5M16 16.5l6-1M16 17.7l5.5 1.8") },
    Rival { name: key::RIVAL_FROG, about: key::ABOUT_FROG, face: Icon("M4.5 11a3.7 3.7 0 1 1 6.3-2h2.4a3.7 3.7 0 1 1 6.3 2c5 6 0 9.5-7.5 9.5S-.5 17 4.5 11zM7.2 8v.4M16.8 8v.4M7 14.5c2.5 3.5 7.5 3.5 10 0") },
    Rival { name: key::RIVAL_RABBIT, about: key::ABOUT_RABBIT, face: Icon("M8 11C3 0 12-3 11 10h2C12-3 21 0 16 11c6 3 5 11.5-4 11.5S2 14 8 11zM9.3 15.5v.4M14.7 15.5v.4M11 18l2 1.7M13 18l-2 1.7") },
    Rival { name: key::RIVAL_PIG, about: key::ABOUT_PIG, face: round!("M5.5 10 4 4.5 9 7M18.5 10 20 4.5 15 7M12 15c4 0 4 4.3 0 4.3S8 15 12 15zM11 17v.3M13 17v.3") },
    Rival { name: key::RIVAL_CAT, about: key::ABOUT_CAT, face: round!("M5 11 4.5 3 10 6.7M19 11l.5-8L14 6.7M9.5 17c1 1.3 2.5.5 2.5-1 0 1.5 1.5 2.3 2.5 1M6.5 15.5l-5-.5M6.5 17.3 2 18.5M17.5 15.5l5-.5M17.5 17.3l4.5 1.2") },
    Rival { name: key::RIVAL_DOG, about: key::ABOUT_DOG, face: round!("M8.5 7C2 4 0 14 2.5 15.5 5 16 6 11 8.5 7M15.5 7C22 4 24 14 21.5 15.5 19 16 18 11 15.5 7M11 15.5h2L12 16.7zM9.5 18c1.5 1 2.5 0 2.5-1.3 0 1.3 1 2.3 2.5 1.3") },
    Rival { name: key::RIVAL_MONKEY, about: key::ABOUT_MONKEY, face: round!("M4.3 12C0 11 0 17 4.5 16.5M19.7 12c4.3-1 4.3 5-.2 4.5M7 16C4.5 10 10 8 12 11c2-3 7.5-1 5 5M9 17.3c2 2 4 2 6 0") },
    Rival { name: key::RIVAL_TANUKI, about: key::ABOUT_TANUKI, face: round!("M6 9.7C2.5 5 7 3 9 7M18 9.7C21.5 5 17 3 15 7M5 16c1-7 7.5-6 5.5-1.5zM19 16c-1-7-7.5-6-5.5-1.5zM12 17v.5M12 6.5C10 3 12 2 14 1.5c.5 2.5 0 4-2 5") },
    Rival { name: key::RIVAL_FOX, about: key::ABOUT_FOX, face: Icon("M4.5 11 4 2l6 5.5h4L20 2l-.5 9 2.5 4-10 7-10-7zM7 12.5l3 1.3M17 12.5l-3 1.3M12 18.5v.6") },
    Rival { name: key::RIVAL_PANDA, about: key::ABOUT_PANDA, face: round!("M6 9.7A2.7 2.7 0 1 1 9 7M18 9.7A2.7 2.7 0 1 0 15 7M6 7h.4M17.6 7h.4M10 11.5c-4-.5-4.5 5-1.5 4 1.5-.5 2.7-3 1.5-4zM14 11.5c4-.5 4.5 5 1.5 4-1.5-.5-2.7-3-1.5-4zM11 17.3h2L12 18.3z") },
    Rival { name: key::RIVAL_BEAR, about: key::ABOUT_BEAR, face: round!("M6 9.7A2.5 2.5 0 1 1 9 7M18 9.7A2.5 2.5 0 1 0 15 7M12 14.7c4.5 0 4.5 5.3 0 5.3s-4.5-5.3 0-5.3zM11.3 16.5h1.4M12 16.5V18") },
    Rival { name: key::RIVAL_OWL, about: key::ABOUT_OWL, face: Icon("M4 3l4 3h8l4-3c4 15-2 18.5-8 18.5S0 18 4 3zM12 12a3.2 3.2 0 1 0 0 .1M12 12a3.2 3.2 0 1 1 0 .1M8.8 12v.3M15.2 12v.3M10.7 15.5 12 18l1.3-2.5") },
    Rival { name: key::RIVAL_WOLF, about: key::ABOUT_WOLF, face: Icon("M5 10 5.5 2 10 7h4l4.5-5 .5 8 3 3.5-2.5.5 1.5 3-5 1-4 4-4-4-5-1 1.5-3L2 13.5zM7.5 11l3 1.5M16.5 11l-3 1.5M10.8 17h2.4L12 18.5z") },
    Rival { name: key::RIVAL_TIGER, about: key::ABOUT_TIGER, face: round!("M6 9.7A2.5 2.5 0 1 1 9 7M18 9.7A2.5 2.5 0 1 0 15 7M12 6.5V11M10 8.5h4M10.3 10.3h3.4M4.2 14h2.3M4.7 16.7l2.3-.5M19.8 14h-2.3M19.3 16.7l-2.3-.5M9.5 17.5c1 1.3 2.5.5 2.5-1.3 0 1.8 1.5 2.6 2.5 1.3") },
    Rival { name: key::RIVAL_LION, about: key::ABOUT_LION, face: Icon("M12 1l2.5 2.7 3.8-.7.5 3.7L22.5 8.5 21 12l1.5 3.5-3.7 1.8-.5 3.7-3.8-.7L12 23l-2.5-2.7-3.8.7-.5-3.7-3.7-1.8L3 12 1.5 8.5l3.7-1.8.5-3.7 3.8.7zM12 6.3a5.7 5.7 0 1 0 .1 0M9.8 10.7v.3M14.2 10.7v.3M11 13h2l-1 1.3V16") },
    Rival { name: key::RIVAL_ELEPHANT, about: key::ABOUT_ELEPHANT, face: Icon("M10 16C3 13 6 4.5 12 4.5S21 13 14 16c0 3 1 4 3 3.5V22c-5 1-7-1.5-7-6zM8 6C0 1-1 17 7.5 14M16 6c8-5 9 11 .5 8M9.7 10v.4M14.3 10v.4") },
    Rival { name: key::RIVAL_EAGLE, about: key::ABOUT_EAGLE, face: Icon("M3 21C3 8 6 3.5 12 3.5c4 0 5.5 2 6 4 4 .5 5 4 3.5 7-1-2-4-2-6.5-1.5l1.5 8-4-2-2.5 3-3-3zM18 7.5 14 11l1 2M10.5 7l4 1M12.3 9v.3") },
    Rival { name: key::RIVAL_OGRE, about: key::ABOUT_OGRE, face: round!("M6.5 9 6 2.5 10 6.7M17.5 9l.5-6.5-4 4.2M7 10.7l3.5 1.3M17 10.7 13.5 12M8 18h8M9 18l.7-2 .8 2M15 18l-.7-2-.8 2") },
    Rival { name: key::RIVAL_DRAGON, about: key::ABOUT_DRAGON, face: Icon("M7 7.5h10l1.5 5-2.5 2.5.5 6.5h-9L8 15l-2.5-2.5zM9 7.5 6.5 1.5M7.7 4.5 4.5 4M15 7.5l2.5-6M16.3 4.5 19.5 4M8.5 10.5l2.2 1M15.5 10.5l-2.2 1M10.5 18.3v.3M13.5 18.3v.3M7.7 17C3 14 4 21 1 19M16.3 17c4.7-3 3.7 4 6.7 2") },
];

impl Rival {
    pub fn on(rung: Rung) -> Rival {
        let (name, about, face) = match rung.level() {
            None => return ANIMALS[Rung::all().filter(|below| *below < rung && below.level().is_none()).count()],
            Some(Level::Easy) => (key::OPPONENT_EASY, key::ABOUT_EASY, robot!("M12 8c0-3 1-4 3.5-4M9 17c2 2 4 2 6 0")),
            Some(Level::Normal) => (key::OPPONENT_NORMAL, key::ABOUT_NORMAL, robot!("M12 8V3M9 17.5h6")),
            Some(Level::Hard) => {
                (key::OPPONENT_HARD, key::ABOUT_HARD, robot!("M9 8 7 3M15 8l2-5M7 10.5l3.5 1M17 10.5l-3.5 1M8 17.5h8"))
            }
            Some(_) => {
                (key::OPPONENT_MASTER, key::ABOUT_MASTER, robot!("M7 8 6 2.5 9.5 5 12 1.5 14.5 5 18 2.5 17 8M9 18l6-1"))
            }
        };
        Rival { name, about, face }
    }
}
