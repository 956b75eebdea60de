//! The stored games: their lists, the changes to them, and the limits.

use super::{Entry, GameCopy, LoadedEntry, Store, StoredGame, copy::LAST_ORDER, order::latest_first, shelf::shelf_of};
use crate::{GameId, Session, route::StoredAt};
use dotbox_coach::MissedWin;
use dotbox_party::Seats;

/// From here on the person is asked to remove one with each new game. None goes by itself.
pub const MOST_UNFINISHED: usize = 5000;
/// How many removed games can be brought back.
pub const MOST_REMOVED: usize = 100;
/// Games with no line of the person's are kept a while, so that a reload still shows them.
const MOST_UNBEGUN: usize = 10;

impl Store {
    /// Every copy of the games that have keys of their own, as all unfinished ones do.
    pub(super) fn unshelved_games(&self) -> impl Iterator<Item = StoredGame<'_>> {
        self.unshelved.values().flat_map(LoadedEntry::copies)
    }

    pub(crate) fn copies_of(&self, id: GameId) -> impl Iterator<Item = StoredGame<'_>> {
        self.loaded(id).into_iter().flat_map(LoadedEntry::copies)
    }

    pub fn game(&self, at: StoredAt) -> Option<StoredGame<'_>> {
        self.copies_of(at.id).nth(at.copy)
    }

    /// The stored copy that is this session, or goes on from it.
    pub(crate) fn latest_of(&self, session: &Session) -> Option<StoredGame<'_>> {
        self.game(StoredAt { id: session.id, copy: self.entry(session.id)?.position_of(session.journal())? })
    }

    pub(crate) fn knows(&self, id: GameId) -> bool {
        self.unshelved.contains_key(&id) || self.shelves[shelf_of(id)].index.win_in(id).is_some()
    }

    /// A game's seats are remembered after its lines are gone.
    pub(crate) fn seats(&self, id: GameId) -> Option<&Seats> {
        self.entry(id)?.seats.as_ref()
    }

    fn latest_first(&self, is_listed: &dyn Fn(&StoredGame) -> bool) -> Vec<StoredGame<'_>> {
        latest_first(self.unshelved_games().filter(is_listed), |stored| (stored.copy.order, stored.at.id))
    }

    /// The games that can be resumed.
    pub fn in_progress(&self) -> Vec<StoredGame<'_>> {
        self.latest_first(&|stored| stored.can_be_resumed())
    }

    /// The unfinished games that can be brought back.
    pub fn removed(&self) -> Vec<StoredGame<'_>> {
        self.latest_first(&|stored| stored.copy.is_removed() && !stored.session.is_over())
    }

    /// Whether no game was ever started here.
    pub fn is_first_visit(&self) -> bool {
        self.unshelved.is_empty() && !self.has_unread_games && self.shelves.iter().all(|shelf| shelf.keys.is_empty())
    }

    fn next_order(&mut self, id: GameId) -> u64 {
        self.read_every_game();
        self.refresh_game(id);
        (self.latest + 1).min(LAST_ORDER)
    }

    /// Stores a game as it now stands.
    pub(crate) fn keep(&mut self, session: &Session, now: u64) {
        let order = self.next_order(session.id);
        self.change_game(session.id, &mut |entry| entry.keep(session, order, now));
        self.has_something_to_lose |= session.has_begun();
        if session.is_over() {
            self.plan_tidying();
        }
    }

    /// Shelved games have their names already.
    pub(super) fn write_names_into_games(&mut self) {
        self.read_every_game();
        let settings = self.settings.clone();
        let unshelved = Vec::from_iter(self.unshelved.iter().map(|(&id, loaded)| (id, loaded.is_over())));
        for (id, is_over) in unshelved {
            self.change_game(id, &mut |entry| entry.write_names(&settings, is_over));
        }
    }

    /// Makes room for a game that is about to be stored. Returns the oldest unfinished game if there are too many.
    pub(crate) fn make_room(&mut self) -> Option<StoredAt> {
        let is_unbegun = |stored: &StoredGame| !stored.session.has_begun() && !stored.session.is_over();
        let stale: Vec<StoredAt> = self.latest_first(&is_unbegun).iter().skip(MOST_UNBEGUN).map(|it| it.at).collect();
        for at in stale {
            // Another tab may have drawn in it since.
            self.refresh_game(at.id);
            if self.game(at).is_some_and(|stored| is_unbegun(&stored)) {
                self.change_game(at.id, &mut |entry| {
                    entry.forget(at.copy);
                    if entry.copies.is_empty() && entry.win.is_none() && entry.floor <= entry.fixed {
                        *entry = Entry::new(at.id);
                    }
                });
            }
        }
        let unfinished = self.in_progress();
        unfinished.last().map(|oldest| oldest.at).filter(|_| unfinished.len() >= MOST_UNFINISHED)
    }

    /// One game goes for one that comes, so a list that an import made longer stays that long.
    fn forget_oldest_removed(&mut self) {
        let removed = self.removed();
        if let Some(last) = removed.last().filter(|_| removed.len() > MOST_REMOVED) {
            let (id, journal) = (last.at.id, last.copy.journal.clone());
            self.change_game(id, &mut |entry| {
                if let Some(at) = entry.copies.iter().position(|copy| copy.journal == journal) {
                    entry.forget(at);
                }
            });
        }
    }

    fn change_copy(&mut self, at: StoredAt, change: &dyn Fn(&mut GameCopy)) {
        self.change_game(at.id, &mut |entry| {
            if let Some(copy) = entry.copies.get_mut(at.copy) {
                change(copy);
            }
        });
        self.plan_tidying();
    }

    fn set_removed(&mut self, at: StoredAt, removed: bool) {
        let order = self.next_order(at.id);
        self.change_copy(at, &|copy| {
            copy.set_removed(removed);
            if !copy.journal.game().position().is_over() {
                copy.order = order;
            }
        });
    }

    /// Takes a game off the menu. A finished one stays in the history.
    pub(crate) fn remove(&mut self, at: StoredAt) {
        self.set_removed(at, true);
        self.forget_oldest_removed();
    }

    pub(crate) fn bring_back(&mut self, at: StoredAt) {
        self.set_removed(at, false);
    }

    pub(crate) fn note_search(&mut self, at: StoredAt, found: Option<MissedWin>) {
        self.change_copy(at, &|copy| {
            copy.searched = true;
            if let Some(MissedWin { index, winning_lines, .. }) = found {
                (copy.missed_win, copy.winning_lines) = (Some(index), winning_lines);
            }
        });
    }
}
