//! What the stored games say of the person's place on the ladder.

use super::{Store, Stored, Win};
use crate::Opponent;
use dotbox_engine::{Level, ladder::Rung};

/// Wins against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub alone: usize,
    /// With an undo, a hint or the warning.
    pub helped: usize,
}

impl Store {
    /// The wins from an empty board. The first release stored no board with a win, but the game may still be here.
    pub fn every_win(&self) -> impl Iterator<Item = Win> {
        self.known.iter().filter_map(|known| {
            let (win, played_on) = (
                known.entry.win.filter(|win| !win.set_up)?,
                known.sessions.first().map(|session| session.game().size()),
            );
            Some(Win { size: win.size.or(played_on), ..win })
        })
    }

    pub fn wins(&self, opponent: Opponent) -> Wins {
        let wins = || self.every_win().filter(|win| win.against == opponent);
        let helped = wins().filter(|win| win.helped).count();
        Wins { alone: wins().count() - helped, helped }
    }

    /// Wins with a handicap or a quick start, over any rung. They climb no ladder.
    pub fn wins_with_set_up(&self) -> usize {
        self.known.iter().filter(|known| known.entry.win.is_some_and(|win| win.set_up)).count()
    }

    /// The rung that the person plays on: the one above the highest that they have beaten with no help.
    pub fn own_rung(&self) -> Rung {
        let highest = self.every_win().filter(|win| !win.helped).filter_map(|win| win.against.0.rung()).max();
        highest.map_or(Rung::FIRST, |rung| rung.above().unwrap_or(rung))
    }

    /// The rung that advice is picked for. A strong rival is no sign of a strong player, so it counts only up to Normal.
    pub(crate) fn coaching_rung(&self, rival: Option<Rung>) -> Rung {
        self.own_rung().max(rival.unwrap_or(Rung::LAST).min(Rung::of(Level::Normal)))
    }

    /// The games lost to the computer since the last that was not, the latest first.
    pub(crate) fn losing_run(&self) -> Vec<Stored<'_>> {
        let counts =
            |stored: &Stored| stored.session.seats().opponent().rung().is_some() && !stored.session.is_practice;
        self.finished().into_iter().filter(counts).take_while(|stored| stored.loser_here().is_some()).collect()
    }
}
