//! This browser's seats in live rooms. Their secrets are left out of an exported file, which may be passed on.

use super::{PREFIX, Store, StoredGame};
use crate::{GameId, Session};
use dotbox_party::live::{Code, Secret};

/// For so long after a game's last line, the others may well ask for a rematch.
const REMATCH_MILLIS: u64 = 30 * 60_000;

fn key(code: Code) -> String {
    format!("{PREFIX}room/{code}")
}

fn last_in<'a>(code: Code, sessions: impl Iterator<Item = &'a Session>) -> Option<&'a Session> {
    sessions.filter(|session| session.live.is_some_and(|live| live.code == code)).max_by_key(|session| session.live)
}

impl Store {
    /// Even if it was removed.
    pub(crate) fn last_game_in(&self, code: Code) -> Option<&Session> {
        // A room's code stands in a row as it is, so no other row has to be replayed.
        let text = code.to_string();
        let shelved = self.rows().filter(|row| row.text.contains(&text)).flat_map(|row| self.copies_of(row.id));
        last_in(code, self.unshelved_games().chain(shelved).map(|stored| stored.session))
    }

    /// The live games that go on, or may have a rematch. An imported game has no secret, and so is not among them.
    /// Without the time, a rematch counts only if the person has asked for it.
    pub(super) fn awaited_games(&self, now: Option<u64>) -> impl Iterator<Item = &Session> {
        let listed = self.unshelved_games().filter(|stored| !stored.copy.is_removed());
        listed.filter_map(move |StoredGame { session, copy, .. }| {
            let live = session.live?;
            let may_go_on = live.asked_rematch || now.is_some_and(|now| now.abs_diff(copy.time) < REMATCH_MILLIS);
            let last = || last_in(live.code, self.unshelved_games().map(|stored| stored.session));
            let awaits_rematch = may_go_on && last()?.id == session.id;
            ((!session.is_over() || awaits_rematch) && self.secret(live.code).is_some()).then_some(session)
        })
    }

    /// The rooms in which it may become the person's turn, or a rematch may be asked for.
    pub(crate) fn awaited_rooms(&self, now: u64) -> impl Iterator<Item = (Code, Secret)> {
        let codes = self.awaited_games(Some(now)).filter_map(|session| Some(session.live?.code));
        codes.filter_map(|code| Some((code, self.secret(code)?)))
    }

    /// Makes a game that was brought to a room one by link again.
    pub(crate) fn leave_room(&mut self, id: GameId) {
        self.change_game(id, &mut |entry| (entry.room, entry.exits, entry.called_off) = Default::default());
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
        _ = self.remove_key(&key(code));
    }
}
