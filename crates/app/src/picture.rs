//! The pictures that a player can have on their stamp, in place of a name.

use crate::{
    icon::{self, Icon},
    key,
    text::Key,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Star,
    Heart,
    Flower,
    Rocket,
    Fish,
}

impl Picture {
    pub const ALL: [Picture; 5] = [Picture::Star, Picture::Heart, Picture::Flower, Picture::Rocket, Picture::Fish];

    pub const fn icon(self) -> Icon {
        match self {
            Picture::Star => icon::STAR,
            Picture::Heart => Icon("M12 21C-4 10 6-1 12 8c6-9 16 2 0 13z"),
            Picture::Flower => {
                Icon("M9 8C6 0 18 0 15 8c8-2 10 8 2 7 4 7-5 9-5 2 0 7-9 5-5-2-8 1-6-9 2-7zM12 10a2.3 2.3 0 1 0 .1 0")
            }
            Picture::Rocket => {
                Icon("M8.5 17Q6 7 12 2q6 5 3.5 15zM8 12l-3.5 7 4-2M16 12l3.5 7-4-2M12 19v3.5M12 8a1.5 1.5 0 1 0 .1 0")
            }
            Picture::Fish => Icon("M2 12c4-8 12-7 15-1l5-4v10l-5-4c-3 6-11 7-15-1zM6.5 11v.3M10 8q2 4 0 8"),
        }
    }

    /// It needs the texts of the path.
    pub const fn label(self) -> Key {
        [key::PICTURE_STAR, key::PICTURE_HEART, key::PICTURE_FLOWER, key::PICTURE_ROCKET, key::PICTURE_FISH]
            [self as usize]
    }
}
