//! The results that the rating goes by. A shelf's index has its latest, so that no shelved game is read for a rating.

use super::{LoadedEntry, Store};
use crate::{GameId, ladder::RatedGame, route::Ending};
use dotbox_engine::ladder::Rung;
use dotbox_party::Exit;
use dotbox_rules::Size;
use serde::{Deserialize, Serialize};

/// For each board. Over all the shelves that is more than twice as many as a rating reads.
const MOST_IN_AN_INDEX: usize = 8;

/// A game's `order`, its rival, its id, its board, and 1, 0 or -1 for a win, a draw or a loss.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct RatedResult(u64, Rung, GameId, Size, i8);

impl RatedResult {
    /// `None` unless the game was against a rival, from an empty board and without help, and was not walked away from.
    fn of(loaded: &LoadedEntry) -> Option<RatedResult> {
        let entry = &loaded.entry;
        let result = |rung, size, sign| RatedResult(entry.latest_order(), rung, entry.id, size, sign);
        // A win outlives its lines, and an undo after it. The first release stored no board with it.
        if let Some(win) = entry.win_with_size() {
            let rung = win.against.0.rung().filter(|_| !win.helped && !win.set_up)?;
            return Some(result(rung, win.size.unwrap_or(Size::SMALL), 1));
        }
        let (stored, outline) =
            loaded.copies().zip(&loaded.outlines).find_map(|(it, outline)| Some((it, (*outline)?)))?;
        let (session, played) = (stored.session, stored.session.played());
        let was_left = entry.exits.values().any(|&exit| exit == Exit::Abandoned);
        let is_rated = played.is_duel() && played.given() == 0 && !session.helped && !session.is_practice && !was_left;
        let sign = match outline.ending.filter(|_| is_rated)? {
            Ending::Won => 1,
            Ending::Drawn => 0,
            Ending::Lost => -1,
        };
        Some(result(outline.opponent.rung()?, outline.size, sign))
    }

    /// Brings an index's results up to date with one game.
    pub fn note(results: &mut Vec<RatedResult>, loaded: &LoadedEntry) {
        results.retain(|&RatedResult(_, _, id, ..)| id != loaded.entry.id);
        let Some(new @ RatedResult(.., size, _)) = RatedResult::of(loaded) else { return };
        results.insert(results.partition_point(|earlier| *earlier < new), new);
        let on_board = Vec::from_iter((0..results.len()).filter(|&at| results[at].3 == size));
        if on_board.len() > MOST_IN_AN_INDEX {
            results.remove(on_board[0]);
        }
    }
}

impl Store {
    /// The latest on each board, oldest first.
    pub fn rated_games(&self) -> Vec<RatedGame> {
        let shelved = self.shelves.iter().flat_map(|shelf| shelf.index.rated.iter().copied());
        let shelved = shelved.filter(|RatedResult(_, _, id, ..)| !self.unshelved.contains_key(id));
        let mut results = Vec::from_iter(shelved.chain(self.unshelved.values().filter_map(RatedResult::of)));
        results.sort_unstable();
        results
            .iter()
            .map(|&RatedResult(_, rung, _, size, sign)| RatedGame { rung, size, result: sign.cmp(&0) })
            .collect()
    }
}
