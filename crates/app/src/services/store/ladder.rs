//! What the stored games say of the person's place on the ladder.

use super::{
    FinishedGame, Store, StoredGame,
    json::{as_text, is_default},
    shelf::shelf_of,
};
use crate::Opponent;
use dotbox_engine::{Level, ladder::Rung};
use dotbox_rules::Size;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    #[serde(with = "as_text")]
    pub against: Opponent,
    #[serde(default)]
    pub helped: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub size: Option<Size>,
    /// Whether the game had a handicap or a quick start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub set_up: bool,
}

/// Wins against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub alone: usize,
    /// With an undo, a hint or the warning.
    pub helped: usize,
}

impl Store {
    /// Wins, each with the number of games that it stands for. No shelved game is read for it.
    fn counted_wins(&self) -> impl Iterator<Item = (Win, usize)> {
        let shelved = self.shelves.iter().flat_map(|shelf| &shelf.index.games);
        let uncounted = self.unshelved.iter().filter_map(|(&id, loaded)| {
            loaded.entry.win_with_size().filter(|_| self.shelves[shelf_of(id)].index.win_in(id).flatten().is_none())
        });
        shelved.filter_map(|(win, ids)| Some(((*win)?, ids.len()))).chain(uncounted.map(|win| (win, 1)))
    }

    fn count_wins(&self, counts: impl Fn(&Win) -> bool) -> usize {
        self.counted_wins().filter(|(win, _)| counts(win)).map(|(_, count)| count).sum()
    }

    pub fn wins(&self, opponent: Opponent) -> Wins {
        let count = |helped| self.count_wins(|win| !win.set_up && win.against == opponent && win.helped == helped);
        Wins { alone: count(false), helped: count(true) }
    }

    /// The same for every rung at once, weakest first.
    pub fn wins_by_rung(&self) -> Vec<Wins> {
        let mut all = vec![Wins::default(); Rung::all().len()];
        for (win, count) in self.counted_wins().filter(|(win, _)| !win.set_up) {
            let Some(rung) = win.against.0.rung() else { continue };
            let wins = &mut all[usize::from(rung.number() - 1)];
            *if win.helped { &mut wins.helped } else { &mut wins.alone } += count;
        }
        all
    }

    /// Wins with a handicap or a quick start, over any rung. They climb no ladder.
    pub fn wins_with_set_up(&self) -> usize {
        self.count_wins(|win| win.set_up)
    }

    /// The rung that advice is picked for. A strong rival is no sign of a strong player, so it counts only up to Normal.
    pub(crate) fn coaching_rung(&self, rival: Option<Rung>) -> Rung {
        self.own_rung().max(rival.unwrap_or(Rung::LAST).min(Rung::of(Level::Normal)))
    }

    /// The games lost to the computer since the last that was not, the latest first, and no more than `most`.
    pub(crate) fn losing_run(&self, most: usize) -> Vec<StoredGame<'_>> {
        let counts = |it: &FinishedGame| it.outline.opponent.rung().is_some() && !it.outline.is_practice;
        let games = self.history().into_iter().filter(counts).filter_map(FinishedGame::open);
        games.take_while(|stored| stored.loser_here().is_some()).take(most).collect()
    }
}
