//! The stored games: their lists, the changes to them, and the limits.

use super::{Copy, Entry, Store, entry::LAST_ORDER};
use crate::{GameId, Session, route::StoredAt};
use dotbox_coach::MissedWin;
use dotbox_party::Seats;
use dotbox_rules::{Game, Player};
use std::cmp::Reverse;

/// From here on the person is asked to remove one with each new game. None goes by itself.
pub const MOST_UNFINISHED: usize = 5000;
pub const MOST_FINISHED: usize = 200;
/// How many removed games can be brought back.
pub const MOST_REMOVED: usize = 100;
/// Games with no line of the person's are kept a while, so that a reload still shows them.
const MOST_UNBEGUN: usize = 10;

/// One copy of a stored game.
#[derive(Clone, Copy)]
pub struct Stored<'a> {
    pub at: StoredAt,
    pub session: &'a Session,
    pub copy: &'a Copy,
}

impl Stored<'_> {
    /// The position to win, if this game has become a puzzle.
    pub fn puzzle(&self) -> Option<Game> {
        let (count, mut game) = (
            self.copy.missed_win.filter(|&count| count >= self.session.played().given())?,
            self.session.game().clone(),
        );
        game.truncate(count);
        Some(game).filter(|game| !game.position().is_over())
    }

    /// The loser of a game of two that was played to its end, if that is someone at this screen.
    pub(crate) fn loser_here(&self) -> Option<Player> {
        let winner = self.session.played().winner().filter(|_| self.session.game().position().is_over())?;
        Some(winner.other()).filter(|&loser| self.session.seats().is_here(loser))
    }
}

impl Store {
    fn copies_in<'a>(known: &'a [super::Known]) -> impl Iterator<Item = Stored<'a>> {
        known.iter().flat_map(|known| {
            let copies = known.entry.copies.iter().zip(&known.sessions).enumerate();
            copies.map(|(index, (copy, session))| Stored {
                at: StoredAt { id: session.id, copy: index },
                session,
                copy,
            })
        })
    }

    /// Every copy of every game, in no useful order.
    pub fn games(&self) -> impl Iterator<Item = Stored<'_>> {
        Store::copies_in(&self.known)
    }

    pub(crate) fn copies_of(&self, id: GameId) -> impl Iterator<Item = Stored<'_>> {
        Store::copies_in(self.find(id).map_or(&[], |at| &self.known[at..=at]))
    }

    pub fn game(&self, at: StoredAt) -> Option<Stored<'_>> {
        self.copies_of(at.id).nth(at.copy)
    }

    /// The stored copy that is this session, or goes on from it.
    pub(crate) fn latest_of(&self, session: &Session) -> Option<Stored<'_>> {
        self.game(StoredAt { id: session.id, copy: self.entry(session.id)?.position_of(session.journal())? })
    }

    pub(crate) fn knows(&self, id: GameId) -> bool {
        self.entry(id).is_some()
    }

    /// A game's seats are remembered after its lines are gone.
    pub(crate) fn seats(&self, id: GameId) -> Option<&Seats> {
        self.entry(id)?.seats.as_ref()
    }

    fn latest_first(&self, is_listed: &dyn Fn(&Stored) -> bool) -> Vec<Stored<'_>> {
        let mut listed: Vec<Stored> = self.games().filter(is_listed).collect();
        listed.sort_unstable_by_key(|stored| Reverse((stored.copy.order, stored.at.id, stored.at.copy)));
        listed
    }

    /// The games that can be resumed.
    pub fn in_progress(&self) -> Vec<Stored<'_>> {
        self.latest_first(&|stored| stored.session.is_in_progress() && !stored.copy.is_removed())
    }

    /// The unfinished games that can be brought back.
    pub fn removed(&self) -> Vec<Stored<'_>> {
        self.latest_first(&|stored| stored.copy.is_removed() && !stored.session.is_over())
    }

    /// The history. Practice that only repeats the game it came from is not listed twice.
    pub fn finished(&self) -> Vec<Stored<'_>> {
        let is_original = |game: &Game| self.games().any(|it| !it.session.is_practice && it.session.game() == game);
        self.latest_first(&|it| it.session.is_over() && !(it.session.is_practice && is_original(it.session.game())))
    }

    /// Whether no game was ever started here.
    pub fn is_first_visit(&self) -> bool {
        self.known.is_empty()
    }

    fn next_order(&mut self, id: GameId) -> u64 {
        self.refresh_game(id);
        (self.latest + 1).min(LAST_ORDER)
    }

    /// Stores a game as it now stands.
    pub(crate) fn keep(&mut self, session: &Session, now: u64) {
        let order = self.next_order(session.id);
        let is_new_result = session.is_over() && self.latest_of(session).is_none();
        self.change_game(session.id, &mut |entry| entry.keep(session, order, now));
        self.has_something_to_lose |= session.has_begun();
        if is_new_result {
            self.forget_last(MOST_FINISHED, &|stored| stored.session.is_over());
        }
    }

    /// Makes room for a game that is about to be stored. Returns the oldest unfinished game if there are too many.
    pub(crate) fn make_room(&mut self) -> Option<StoredAt> {
        let is_unbegun = |stored: &Stored| !stored.session.has_begun() && !stored.session.is_over();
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
    fn forget_last(&mut self, most: usize, is_listed: &dyn Fn(&Stored) -> bool) {
        let listed = self.latest_first(is_listed);
        if let Some(last) = listed.last().filter(|_| listed.len() > most) {
            let (id, journal) = (last.at.id, last.copy.journal.clone());
            self.change_game(id, &mut |entry| {
                entry
                    .copies
                    .iter()
                    .position(|copy| copy.journal == journal)
                    .into_iter()
                    .for_each(|at| entry.forget(at));
            });
        }
    }

    fn change_copy(&mut self, at: StoredAt, change: &dyn Fn(&mut Copy)) {
        self.change_game(at.id, &mut |entry| entry.copies.get_mut(at.copy).into_iter().for_each(change));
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
        self.forget_last(MOST_REMOVED, &|stored| stored.copy.is_removed() && !stored.session.is_over());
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
