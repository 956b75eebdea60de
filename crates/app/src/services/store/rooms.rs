//! This browser's seats in live rooms. Their secrets are left out of an exported file, which may be passed on.

use super::{PREFIX, Store};
use crate::{GameId, Session};
use dotbox_party::live::{Code, Secret};

/// For so long after a game's last line, the others may well ask for a rematch.
const REMATCH_MILLIS: u64 = 30 * 60_000;

fn key(code: Code) -> String {
    format!("{PREFIX}room/{code}")
}

impl Store {
    /// Even if it was removed.
    pub(crate) fn last_game_in(&self, code: Code) -> Option<&Session> {
        let in_room = |session: &&Session| session.live.is_some_and(|live| live.code == code);
        self.games().map(|stored| stored.session).filter(in_room).max_by_key(|session| session.live)
    }

    /// The rooms in which it may become the person's turn, or a rematch may be asked for. An imported game has no
    /// secret, and so is not among them.
    pub(crate) fn awaited_rooms(&self, now: u64) -> impl Iterator<Item = (Code, Secret)> {
        self.games().filter(|stored| !stored.copy.is_removed()).filter_map(move |stored| {
            let live = stored.session.live?;
            let may_go_on = live.asked_rematch || now.abs_diff(stored.copy.time) < REMATCH_MILLIS;
            let awaits_rematch = may_go_on && self.last_game_in(live.code)?.id == stored.session.id;
            Some((live.code, (!stored.session.is_over() || awaits_rematch).then(|| self.secret(live.code))??))
        })
    }

    /// Makes a game that was brought to a room one by link again.
    pub(crate) fn leave_room(&mut self, id: GameId) {
        self.change_game(id, &mut |entry| entry.live = None);
    }

    pub(crate) fn secret(&self, code: Code) -> Option<Secret> {
        self.disk.get(&key(code))?.try_into().ok()
    }

    pub(crate) fn keep_secret(&mut self, code: Code, secret: &Secret) {
        if self.secret(code).as_ref() != Some(secret) {
            self.write(&key(code), secret.as_str().to_owned());
        }
    }

    pub(crate) fn forget_secret(&mut self, code: Code) {
        _ = self.disk.remove(&key(code));
    }
}
