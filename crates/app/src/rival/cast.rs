//! Every rival's face. The first stroke of a head is its outline.

use super::{Rival, mood::Features};
use crate::{icon::Icon, key};
use dotbox_engine::ladder::Rung;

macro_rules! rival {
    ($id:literal, $name:ident, $crayon:literal, $head:expr, eyes $left:literal $right:literal $(, mouth $mouth:literal)?) => {
        Rival {
            id: $id,
            name: key::$name,
            face: Icon(concat!($head, "M", $left, "v.4M", $right, "v.4" $(, "M", $mouth, "m-2.3 0q2.3 1.8 4.6 0")?)),
            crayon: $crayon,
            features: Features { head_length: $head.len(), eyes: [$left, $right], mouth: concat!($($mouth)?) },
        }
    };
}

macro_rules! round {
    ($strokes:literal) => {
        concat!("M12 6.5c10.5 0 10.5 15 0 15s-10.5-15 0-15z", $strokes)
    };
}

macro_rules! robot {
    ($strokes:literal) => {
        concat!("M4.5 8 19.5 7.7l.2 13.3-15 .2zM2.5 12.5v4M21.5 12.5v4", $strokes)
    };
}

/// Weakest first.
#[rustfmt::skip]
pub(super) const CAST: [Rival; Rung::LAST.number() as usize] = [
    rival!("chick", RIVAL_CHICK, "#ffd92e", round!("M12 6.5v-4M12 6.5 9.3 3.5M12 6.5l2.7-3M9.8 16.3 12 15l2.2 1.3L12 18.3z"), eyes "9 13" "15 13"),
    rival!("mouse", RIVAL_MOUSE, "#c3bccb", round!("M6 9.7A3.6 3.6 0 1 1 9 7M18 9.7A3.6 3.6 0 1 0 15 7M12 15.5v.4M7 16l-5-1M7 17.3 2.5 19M17 16l5-1M17 17.3l4.5 1.7"), eyes "9 13" "15 13", mouth "12 17.8"),
    rival!("frog", RIVAL_FROG, "#86d05e", "M4.5 11a3.7 3.7 0 1 1 6.3-2h2.4a3.7 3.7 0 1 1 6.3 2c5 6 0 9.5-7.5 9.5S-.5 17 4.5 11zM11 12.5v.1M13 12.5v.1", eyes "7.2 8" "16.8 8", mouth "12 15.3"),
    rival!("rabbit", RIVAL_RABBIT, "#ffd9e3", "M8 11C3 0 12-3 11 10h2C12-3 21 0 16 11c6 3 5 11.5-4 11.5S2 14 8 11zM12 17v.2", eyes "9.3 15" "14.7 15", mouth "12 18.8"),
    rival!("easy", RIVAL_EASY, "#8fdccb", robot!("M12 8c0-3 1-4 3.5-4"), eyes "9 13" "15 13", mouth "12 17"),
    rival!("pig", RIVAL_PIG, "#ffaab4", round!("M5.5 10 4 4.5 9 7M18.5 10 20 4.5 15 7M12 15c4 0 4 4.3 0 4.3S8 15 12 15zM11 17v.3M13 17v.3"), eyes "9 12.5" "15 12.5"),
    rival!("cat", RIVAL_CAT, "#ffc27a", round!("M5 11 4.5 3 10 6.7M19 11l.5-8L14 6.7M9.5 17c1 1.3 2.5.5 2.5-1 0 1.5 1.5 2.3 2.5 1M6.5 15.5l-5-.5M6.5 17.3 2 18.5M17.5 15.5l5-.5M17.5 17.3l4.5 1.2"), eyes "9 13" "15 13"),
    rival!("dog", RIVAL_DOG, "#e0b583", round!("M8.5 7C2 4 0 14 2.5 15.5 5 16 6 11 8.5 7M15.5 7C22 4 24 14 21.5 15.5 19 16 18 11 15.5 7M11 15.5h2L12 16.7zM9.5 18c1.5 1 2.5 0 2.5-1.3 0 1.3 1 2.3 2.5 1.3"), eyes "9 13" "15 13"),
    rival!("normal", RIVAL_NORMAL, "#93c2f5", robot!("M12 8V4.5a1.2 1.2 0 1 0-.1 0"), eyes "9 13" "15 13", mouth "12 17"),
    rival!("monkey", RIVAL_MONKEY, "#d99a6c", round!("M4.3 12C0 11 0 17 4.5 16.5M19.7 12c4.3-1 4.3 5-.2 4.5M7 16C4.5 10 10 8 12 11c2-3 7.5-1 5 5"), eyes "9 13" "15 13", mouth "12 17.3"),
    rival!("tanuki", RIVAL_TANUKI, "#c2a074", round!("M6 9.7C2.5 5 7 3 9 7M18 9.7C21.5 5 17 3 15 7M5 16c1-7 7.5-6 5.5-1.5zM19 16c-1-7-7.5-6-5.5-1.5zM12 16.3v.3M12 6.5C10 3 12 2 14 1.5c.5 2.5 0 4-2 5"), eyes "8.7 13" "15.3 13", mouth "12 18.3"),
    rival!("fox", RIVAL_FOX, "#ffa94d", "M4.5 11 4 2l6 5.5h4L20 2l-.5 9 2.5 4-10 7-10-7zM12 18.5v.6M2 15q7 0 9 4M22 15q-7 0-9 4", eyes "8.5 12.7" "15.5 12.7"),
    rival!("panda", RIVAL_PANDA, "#dfe6dc", round!("M6 9.7A2.7 2.7 0 1 1 9 7M18 9.7A2.7 2.7 0 1 0 15 7M6 7h.4M17.6 7h.4M10 11c-4.5-.5-5 5.5-1.5 4.5 1.8-.5 3-3.5 1.5-4.5zM14 11c4.5-.5 5 5.5 1.5 4.5-1.8-.5-3-3.5-1.5-4.5zM11.5 16.5h1"), eyes "8.5 13" "15.5 13", mouth "12 18.3"),
    rival!("bear", RIVAL_BEAR, "#bd8a5c", round!("M6 9.7A2.5 2.5 0 1 1 9 7M18 9.7A2.5 2.5 0 1 0 15 7M12 14.7c4.5 0 4.5 5.3 0 5.3s-4.5-5.3 0-5.3zM11.3 16.5h1.4M12 16.5V18"), eyes "9 12.5" "15 12.5"),
    rival!("owl", RIVAL_OWL, "#cdb08f", "M4 3l4 3h8l4-3c4 15-2 18.5-8 18.5S0 18 4 3zM12 12a3.2 3.2 0 1 0 0 .1M12 12a3.2 3.2 0 1 1 0 .1M10.7 15.5 12 18l1.3-2.5", eyes "8.8 12" "15.2 12"),
    rival!("hard", RIVAL_HARD, "#ff9b85", robot!("M9 8 7 3M15 8l2-5M7 10.2l3.5 1M17 10.2l-3.5 1"), eyes "9 13.3" "15 13.3", mouth "12 17.3"),
    rival!("wolf", RIVAL_WOLF, "#a5b1c2", "M5 10 5.5 2 10 7h4l4.5-5 .5 8 3 3.5-2.5.5 1.5 3-5 1-4 4-4-4-5-1 1.5-3L2 13.5zM7.5 9.8l3 1.2M16.5 9.8l-3 1.2M10.8 17h2.4L12 18.5z", eyes "9 12.8" "15 12.8"),
    rival!("tiger", RIVAL_TIGER, "#ffb52e", round!("M6 9.7A2.5 2.5 0 1 1 9 7M18 9.7A2.5 2.5 0 1 0 15 7M12 6.5V11M10 8.5h4M10.3 10.3h3.4M4.2 14h2.3M4.7 16.7l2.3-.5M19.8 14h-2.3M19.3 16.7l-2.3-.5M9.5 17.5c1 1.3 2.5.5 2.5-1.3 0 1.8 1.5 2.6 2.5 1.3"), eyes "9 13" "15 13"),
    rival!("lion", RIVAL_LION, "#f5bd4f", "M12 1l2.5 2.7 3.8-.7.5 3.7L22.5 8.5 21 12l1.5 3.5-3.7 1.8-.5 3.7-3.8-.7L12 23l-2.5-2.7-3.8.7-.5-3.7-3.7-1.8L3 12 1.5 8.5l3.7-1.8.5-3.7 3.8.7zM12 6.3a5.7 5.7 0 1 0 .1 0M11.2 12.8h1.6l-.8 1z", eyes "9.7 10.5" "14.3 10.5", mouth "12 15"),
    rival!("elephant", RIVAL_ELEPHANT, "#b0c4de", "M10 16C3 13 6 4.5 12 4.5S21 13 14 16c0 3 1 4 3 3.5V22c-5 1-7-1.5-7-6zM8 6C0 1-1 17 7.5 14M16 6c8-5 9 11 .5 8", eyes "9.6 10" "14.4 10"),
    rival!("eagle", RIVAL_EAGLE, "#d8c39a", "M12 3c7 0 8 7 9 17l-3.5-2-2.5 4-3-3-3 3-2.5-4L3 20C4 10 5 3 12 3zM9.5 12.5q2.5-2.5 5 0L12 17.5zM6.5 7l4 1.5M17.5 7l-4 1.5", eyes "8.7 10" "15.3 10"),
    rival!("ogre", RIVAL_OGRE, "#ff8577", round!("M6.5 9 6 2.5 10 6.7M17.5 9l.5-6.5-4 4.2M7 10.2l3.5 1.3M17 10.2l-3.5 1.3M7.7 18l.3-2.2 1.2 1.7M16.3 18l-.3-2.2-1.2 1.7"), eyes "9 13.2" "15 13.2", mouth "12 17.5"),
    rival!("dragon", RIVAL_DRAGON, "#5fc79b", "M7 7.5h10l1.5 5-2.5 2.5.5 6.5h-9L8 15l-2.5-2.5zM9 7.5 6.5 1.5M7.7 4.5 4.5 4M15 7.5l2.5-6M16.3 4.5 19.5 4M10.5 16.3v.3M13.5 16.3v.3M7.7 17C3 14 4 21 1 19M16.3 17c4.7-3 3.7 4 6.7 2", eyes "9.5 11.3" "14.5 11.3", mouth "12 18.5"),
    rival!("master", RIVAL_MASTER, "#c9a6f5", robot!("M7 8 6 2.5 9.5 5 12 1.5 14.5 5 18 2.5 17 8"), eyes "9 13" "15 13", mouth "12 17"),
];
