//! Finished games, and progress in lessons and puzzles.

use crate::{GameId, Opponent, Session};
use dotbox_coach::PuzzleId;
use dotbox_rules::{Game, Player};
use serde::{Deserialize, Serialize};

pub const MOST_FINISHED: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// Latest first.
    finished: Vec<Finished>,
    /// The ids of the lessons done, in order.
    lessons: Vec<String>,
    /// The ids of the puzzles solved, in order.
    puzzles: Vec<PuzzleId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    id: GameId,
    /// Kept as text: stored data is read at every move, and replaying 200 games each time would be felt.
    game: String,
    pub opponent: Opponent,
    pub blue: Player,
    /// Milliseconds since 1970.
    pub ended: u64,
    /// Whether the game has been searched for a missed win.
    searched: bool,
    /// How many lines were drawn when the loser last had a win.
    missed_win: Option<usize>,
}

impl Finished {
    pub(super) fn new(table: &Session, ended: u64) -> Finished {
        let Session { id, opponent, blue, .. } = *table;
        Finished { id, game: table.game.to_string(), opponent, blue, ended, searched: false, missed_win: None }
    }

    pub fn game(&self) -> Option<Game> {
        self.game.parse().ok()
    }

    /// The position to win, if this game has become a puzzle.
    pub fn puzzle(&self) -> Option<Game> {
        let (count, mut game) = (self.missed_win?, self.game()?);
        game.truncate(count);
        Some(game).filter(|game| !game.position().is_over())
    }

    /// The game and its loser, if someone at this screen lost it and it has yet to be searched.
    pub(super) fn unsearched_loss(&self) -> Option<(Game, Player)> {
        let game = Some(self).filter(|finished| !finished.searched)?.game()?;
        let loser = game.position().outcome()?.winner()?.other();
        (loser == self.blue || self.opponent == Opponent::Two).then_some((game, loser))
    }

    fn order(&self) -> (u64, GameId, &str) {
        (self.ended, self.id, &self.game)
    }
}

impl Saved {
    pub fn finished(&self) -> &[Finished] {
        &self.finished
    }

    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|done| done == lesson)
    }

    pub fn has_done_any_lesson(&self) -> bool {
        !self.lessons.is_empty()
    }

    pub fn has_solved(&self, puzzle: PuzzleId) -> bool {
        self.puzzles.binary_search(&puzzle).is_ok()
    }

    pub(super) fn record_of(&self, game: &Game) -> Option<&Finished> {
        let text = game.to_string();
        self.finished.iter().find(|finished| finished.game == text)
    }

    /// Stores a game. One that is undone and ends the same way again is still one game.
    pub(super) fn keep(&mut self, mut new: Finished) {
        if let Some(at) = self.finished.iter().position(|old| old.id == new.id && old.game == new.game) {
            let old = self.finished.remove(at);
            new.ended = new.ended.max(old.ended);
            new.searched |= old.searched;
            new.missed_win = new.missed_win.max(old.missed_win);
        }
        let at = self.finished.partition_point(|kept| kept.order() > new.order());
        self.finished.insert(at, new);
        self.finished.truncate(MOST_FINISHED);
    }

    pub(super) fn note_search(&mut self, game: &Game, missed_win: Option<usize>) {
        let text = game.to_string();
        for finished in self.finished.iter_mut().filter(|it| it.game == text && it.unsearched_loss().is_some()) {
            (finished.searched, finished.missed_win) = (true, missed_win);
        }
    }

    pub(super) fn finish_lesson(&mut self, id: String) {
        insert_sorted(&mut self.lessons, id);
    }

    pub(super) fn solve_puzzle(&mut self, id: PuzzleId) {
        insert_sorted(&mut self.puzzles, id);
    }

    /// Takes in another tab's or an imported copy. The result does not depend on which is merged into which.
    pub(crate) fn merge(&mut self, other: Saved) {
        other.finished.into_iter().for_each(|finished| self.keep(finished));
        other.lessons.into_iter().for_each(|id| self.finish_lesson(id));
        other.puzzles.into_iter().for_each(|id| self.solve_puzzle(id));
    }
}

fn insert_sorted<T: Ord>(set: &mut Vec<T>, item: T) {
    if let Err(at) = set.binary_search(&item) {
        set.insert(at, item);
    }
}
