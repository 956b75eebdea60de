//! This browser's places in tournaments and among strangers. Like seats in rooms, they are left out of an exported file.

use super::{PREFIX, Store};
use dotbox_party::{
    live::{Code, IDLE_DAYS, Secret},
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
/// A place that has not been used for so many days is forgotten. Its tournament has long been deleted by then.
const KEPT_DAYS: u32 = 90;

impl Store {
    /// A secret, and the day on which it was last used.
    fn read_place(&self, key: &str) -> Option<(Secret, u32)> {
        let text = self.disk.get(key)?;
        let (secret, day) = text.split_once(' ')?;
        Some((secret.to_owned().try_into().ok()?, day.parse().ok()?))
    }

    /// The places of one kind, each with the days since it was used, the latest first.
    fn places(&self, kind: fn(Pin) -> Place, today: u32) -> Vec<(u32, Pin)> {
        let place = |key: &String| {
            let pin = key.rsplit('/').next()?.parse().ok().filter(|&pin| kind(pin).key() == *key)?;
            Some((today.saturating_sub(self.read_place(key)?.1), pin))
        };
        let mut places: Vec<_> = self.disk.keys().iter().filter_map(place).collect();
        places.sort();
        places
    }

    pub(crate) fn place_secret(&self, place: Place) -> Option<Secret> {
        self.read_place(&place.key()).map(|(secret, _)| secret)
    }

    pub(crate) fn keep_place(&mut self, place: Place, secret: &Secret, today: u32) {
        self.write(&place.key(), format!("{} {today}", secret.as_str()));
        for kind in [Place::Host, Place::Member] {
            for (_, pin) in self.places(kind, today).into_iter().filter(|&(days, _)| days > KEPT_DAYS) {
                self.forget_place(kind(pin));
            }
        }
    }

    pub(crate) fn forget_place(&mut self, place: Place) {
        _ = self.remove_key(&place.key());
    }

    /// The tournaments that were hosted here and may still be on their server.
    pub(crate) fn hosted(&self, today: u32) -> Vec<Pin> {
        self.places(Place::Host, today).into_iter().filter(|&(days, _)| days <= IDLE_DAYS).map(|(_, pin)| pin).collect()
    }

    /// The room in which a stranger was last met.
    pub(crate) fn last_meeting(&self) -> Option<Code> {
        self.disk.get(LAST_MEETING)?.parse().ok()
    }

    pub(crate) fn keep_last_meeting(&mut self, code: Code) {
        self.write(LAST_MEETING, code.to_string());
    }
}
