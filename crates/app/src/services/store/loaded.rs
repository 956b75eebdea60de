//! A stored game as the screens see it.

use super::{Entry, GameCopy, Outline};
use crate::{Session, route::StoredAt};
use dotbox_rules::{Game, Player};

/// An entry, with each of its copies as a game to play.
pub(super) struct LoadedEntry {
    pub entry: Entry,
    sessions: Vec<Session>,
    /// One for each copy, if it is finished.
    pub outlines: Vec<Option<Outline>>,
}

/// One copy of a stored game.
#[derive(Clone, Copy)]
pub struct StoredGame<'a> {
    pub at: StoredAt,
    pub session: &'a Session,
    pub copy: &'a GameCopy,
}

impl From<Entry> for LoadedEntry {
    fn from(entry: Entry) -> LoadedEntry {
        let loaded = LoadedEntry { sessions: entry.sessions(), entry, outlines: Vec::new() };
        LoadedEntry { outlines: loaded.copies().map(Outline::of).collect(), ..loaded }
    }
}

impl LoadedEntry {
    pub fn copies(&self) -> impl Iterator<Item = StoredGame<'_>> {
        self.entry.copies.iter().zip(&self.sessions).enumerate().map(|(index, (copy, session))| StoredGame {
            at: StoredAt { id: session.id, copy: index },
            session,
            copy,
        })
    }

    pub fn is_over(&self) -> bool {
        self.sessions.iter().all(Session::is_over)
    }

    /// Whether the menu has no use for it, neither to resume nor to bring back.
    pub fn is_done(&self) -> bool {
        self.is_over() && !self.copies().any(|stored| stored.can_be_resumed())
    }
}

impl StoredGame<'_> {
    pub(super) fn can_be_resumed(&self) -> bool {
        self.session.is_in_progress() && !self.copy.is_removed()
    }

    /// The position to win, if this game has become a puzzle.
    pub fn puzzle(&self) -> Option<Game> {
        let count = self.copy.missed_win.filter(|&count| count >= self.session.played().given())?;
        let mut game = self.session.game().clone();
        game.truncate(count);
        Some(game).filter(|game| !game.position().is_over())
    }

    /// The loser of a game of two that was played to its end, if that is someone at this screen.
    pub(crate) fn loser_here(&self) -> Option<Player> {
        let winner = self.session.played().winner().filter(|_| self.session.game().position().is_over())?;
        Some(winner.other()).filter(|&loser| self.session.seats().is_here(loser))
    }
}
