//! The finished games. They are listed by their outlines, and replayed only when they are opened.

use super::{
    Outline, Store, StoredGame,
    order::{latest_first, sorted},
    outline::checksum,
    row::Row,
};
use crate::{GameId, route::StoredAt};
use dotbox_rules::Game;
use std::cell::OnceCell;

#[derive(Clone, Copy)]
pub struct FinishedGame<'a> {
    pub at: StoredAt,
    pub outline: &'a Outline,
    store: &'a Store,
}

impl<'a> FinishedGame<'a> {
    /// `None` if it turns out to be damaged.
    pub fn open(self) -> Option<StoredGame<'a>> {
        self.store.game(self.at)
    }

    fn game(self) -> Option<&'a Game> {
        Some(self.open()?.session.game())
    }
}

impl Store {
    /// The shelved games that have no newer entry under a key of their own.
    pub(super) fn rows(&self) -> impl Iterator<Item = &Row> {
        let rows = self.shelves.iter().flat_map(|shelf| shelf.rows(&self.disk).iter());
        rows.filter(|row| !self.unshelved.contains_key(&row.id))
    }

    fn outlined(&self) -> impl Iterator<Item = FinishedGame<'_>> {
        let unshelved = self.unshelved.iter().map(|(&id, loaded)| (id, &loaded.outlines));
        unshelved.chain(self.rows().map(|row| (row.id, &row.outlines))).flat_map(move |(id, outlines): (GameId, _)| {
            outlines.iter().enumerate().filter_map(move |(copy, outline)| {
                Some(FinishedGame { at: StoredAt { id, copy }, outline: outline.as_ref()?, store: self })
            })
        })
    }

    /// The latest first. Practice that only repeats the game it came from is not listed twice.
    pub fn history(&self) -> Vec<FinishedGame<'_>> {
        let by_checksum = |it: &FinishedGame| (it.outline.checksum.into(), 0);
        let originals = OnceCell::new();
        let is_repeat = |practice: &FinishedGame| {
            let all =
                originals.get_or_init(|| sorted(self.outlined().filter(|it| !it.outline.is_practice), by_checksum));
            let from = all.partition_point(|it| by_checksum(it) < by_checksum(practice));
            let mut alike = all[from..].iter().take_while(|it| by_checksum(it) == by_checksum(practice));
            alike.any(|it| it.game() == practice.game())
        };
        let listed = self.outlined().filter(|it| !(it.outline.is_practice && is_repeat(it)));
        latest_first(listed, |it| (it.outline.order, it.at.id))
    }

    /// The whole history, replayed. That is slow if it is long, so a screen opens only the games that it shows.
    pub fn finished(&self) -> Vec<StoredGame<'_>> {
        self.history().into_iter().filter_map(FinishedGame::open).collect()
    }

    /// The copies, finished or not, that have just these lines.
    pub(crate) fn games_like<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = StoredGame<'a>> {
        let wanted = checksum(game);
        let finished = self.outlined().filter(move |it| it.outline.checksum == wanted).filter_map(FinishedGame::open);
        let unfinished = self.unshelved_games().filter(|stored| !stored.session.is_over());
        unfinished.chain(finished).filter(move |stored| stored.session.game() == game)
    }
}
