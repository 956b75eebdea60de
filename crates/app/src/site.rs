//! The pages of the site. A chat app that previews a link fetches its page and never sees its fragment, so each kind
//! of invitation has a page in each language, which only leads on to the game.

use crate::{
    key,
    text::{Key, Language},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SitePage {
    Home,
    Guide,
    Invitation(Invitation),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Invitation {
    Room,
    Tournament,
    /// Of a game by link.
    Turn,
}

impl SitePage {
    pub const ALL: [SitePage; 5] = [
        SitePage::Home,
        SitePage::Guide,
        SitePage::Invitation(Invitation::Room),
        SitePage::Invitation(Invitation::Tournament),
        SitePage::Invitation(Invitation::Turn),
    ];

    /// Below the top of the site, with its closing slash.
    pub fn folder(self, language: Language) -> String {
        let name = match self {
            SitePage::Home => "",
            SitePage::Guide => "guide/",
            SitePage::Invitation(Invitation::Room) => "room/",
            SitePage::Invitation(Invitation::Tournament) => "class/",
            SitePage::Invitation(Invitation::Turn) => "turn/",
        };
        if language == Language::English { name.to_owned() } else { format!("{}/{name}", language.tag()) }
    }

    /// Its title and its description, which are in `site.ftl`.
    pub const fn words(self) -> [Key; 2] {
        match self {
            SitePage::Home => [key::SITE_HOME, key::SITE_HOME_ABOUT],
            SitePage::Guide => [key::SITE_GUIDE, key::SITE_GUIDE_ABOUT],
            SitePage::Invitation(Invitation::Room) => [key::SITE_ROOM, key::SITE_ROOM_ABOUT],
            SitePage::Invitation(Invitation::Tournament) => [key::SITE_CLASS, key::SITE_CLASS_ABOUT],
            SitePage::Invitation(Invitation::Turn) => [key::SITE_TURN, key::SITE_TURN_ABOUT],
        }
    }
}
