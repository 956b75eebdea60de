//! This browser's places in tournaments and among strangers. Like seats in rooms, they are left out of an exported file.

use super::{PREFIX, Store};
use dotbox_party::{
    live::{Code, Secret},
    tournament::Pin,
};

/// What a secret is kept for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Host(Pin),
    Member(Pin),
    Stranger,
}

impl Place {
    fn key(self) -> String {
        match self {
            Place::Host(pin) => format!("{PREFIX}host/{pin}"),
            Place::Member(pin) => format!("{PREFIX}member/{pin}"),
            Place::Stranger => format!("{PREFIX}stranger"),
        }
    }
}

const LAST_MEETING: &str = "dotbox-v2/last-meeting";

impl Store {
    pub(crate) fn place_secret(&self, place: Place) -> Option<Secret> {
        self.disk.get(&place.key())?.try_into().ok()
    }

    pub(crate) fn keep_place(&mut self, place: Place, secret: &Secret) {
        if self.place_secret(place).as_ref() != Some(secret) {
            self.write(&place.key(), secret.as_str().to_owned());
        }
    }

    pub(crate) fn forget_place(&mut self, place: Place) {
        _ = self.remove_key(&place.key());
    }

    pub(crate) fn hosted(&self) -> Vec<Pin> {
        let start = format!("{PREFIX}host/");
        self.disk.keys().iter().filter_map(|key| key.strip_prefix(&start)?.parse().ok()).collect()
    }

    /// The room in which a stranger was last met.
    pub(crate) fn last_meeting(&self) -> Option<Code> {
        self.disk.get(LAST_MEETING)?.parse().ok()
    }

    pub(crate) fn keep_last_meeting(&mut self, code: Code) {
        self.write(LAST_MEETING, code.to_string());
    }
}
