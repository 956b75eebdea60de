//! Friendly names for those who have not chosen one. None is an animal, since the computer's rivals are.

use serde::{Deserialize, Serialize};

/// The language of a made-up name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tongue {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
}

const WORDS: u32 = 32;
/// So many numbers in a row give different names.
pub const COUNT: u32 = WORDS * WORDS;

const ENGLISH: [&str; 2] = [
    "Sunny Brave Happy Lucky Jolly Merry Swift Calm Kind Bold Wise Keen Cosy Zippy Shiny Witty \
     Proud Noble Quick Super Magic Royal Grand Fresh Handy Peppy Plush Snowy Warm Gold Epic Cool",
    "Apple Lemon Mango Berry Olive Maple Acorn Tulip Clover Cloud Comet Star Moon River Breeze Pebble \
     Rocket Kite Drum Bell Piano Crayon Pencil Button Waffle Muffin Noodle Cookie Bubble Planet Island Violin",
];
const JAPANESE: [&str; 2] = [
    "にこにこ きらきら わくわく ふわふわ ぽかぽか すいすい のびのび ぴかぴか うきうき るんるん ころころ さらさら \
     すくすく てくてく ほかほか もこもこ どきどき はきはき ぐんぐん ゆらゆら こつこつ のんびり にっこり ほっこり \
     きらり ふわり さわやか げんき なかよし まんまる ごきげん はりきり",
    "りんご みかん いちご ぶどう レモン メロン さくら もみじ わかば つくし どんぐり たんぽぽ ひまわり あさがお ほし \
     つき にじ くも そよかぜ ロケット ふうせん たいこ ピアノ クレヨン えんぴつ おにぎり だんご プリン クッキー \
     ドーナツ ラムネ ヨット",
];

/// ```
/// use dotbox_party::made_up::{Tongue, name};
///
/// assert_eq!([name(0, Tongue::English), name(0, Tongue::Japanese)], ["Sunny Apple", "にこにこ りんご"]);
/// ```
pub fn name(number: u32, tongue: Tongue) -> String {
    let [manners, things] = if tongue == Tongue::Japanese { JAPANESE } else { ENGLISH };
    let word = |words: &'static str, index: u32| words.split(' ').nth((index % WORDS) as usize).unwrap_or_default();
    // Both words change from one number to the next, so that neighbours are told apart at a glance.
    format!("{} {}", word(manners, number), word(things, number % WORDS + number / WORDS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn every_name_is_different_and_is_kept_whole() {
        for tongue in [Tongue::English, Tongue::Japanese] {
            let names: BTreeSet<String> = (0..COUNT).map(|number| name(u32::MAX - number, tongue)).collect();
            assert_eq!(names.len(), COUNT as usize);
            assert_eq!(names.iter().find(|name| crate::name::tidy(name) != **name), None);
        }
    }
}
