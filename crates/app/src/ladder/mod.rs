//! The person's way up the ladder: a rating for each board, who is next, and the stars. All of it is worked out from
//! the stored games, so imported games and old wins count.

mod rating;
mod scale;

pub use rating::{PLACEMENT_GAMES, RatedGame, Rating};
pub use scale::Scale;

use crate::{
    Opponent, Route, Texts, key,
    services::store::{Store, Wins},
};
use dotbox_engine::ladder::Rung;
use dotbox_party::Mover;
use dotbox_rules::Size;

pub const MOST_STARS: usize = 3;
const WINS_FOR_ALL_STARS: usize = 3;

/// The game that the person is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextGame {
    pub rung: Rung,
    pub size: Size,
}

impl NextGame {
    pub fn route(self) -> Route {
        Route::against(self.rung, Some(self.size))
    }
}

impl Wins {
    /// One for any win, two for a win without help, and three for three of those.
    pub fn stars(self) -> usize {
        [self.total() > 0, self.alone > 0, self.alone >= WINS_FOR_ALL_STARS].into_iter().map(usize::from).sum()
    }

    pub fn total(self) -> usize {
        self.alone + self.helped
    }

    /// What earns the next star, while a first win has left one to earn.
    pub fn next_star(self, texts: &Texts) -> Option<String> {
        match self.stars() {
            1 => Some(texts.get(key::STAR_WITHOUT_HELP)),
            2 => Some(texts.counted(key::STAR_MORE_WINS, WINS_FOR_ALL_STARS - self.alone)),
            _ => None,
        }
    }
}

impl Store {
    pub fn rating(&self, size: Size) -> Rating {
        Rating::of(&self.rated_games(), size, self.settings().has_played_before)
    }

    /// The one rule for who is next. Where the rivals from here up play alike on this board, it is a larger one.
    pub fn next_game(&self, size: Size) -> NextGame {
        let rung = self.rating(size).next_rung();
        if Scale::of(size).is_flat_from(rung) {
            return NextGame { rung: self.rating(Size::MEDIUM).next_rung(), size: Size::MEDIUM };
        }
        NextGame { rung, size }
    }

    /// The next rival, on the board that was last chosen.
    pub fn own_rung(&self) -> Rung {
        self.next_game(self.settings().size).rung
    }

    pub fn wins_against(&self, rung: Rung) -> Wins {
        self.wins(Opponent(Mover::Computer(rung)))
    }
}

/// The ladder as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Staircase {
    /// For each rung, weakest first.
    pub wins: Vec<Wins>,
    /// Where the flag stands.
    pub next: Rung,
}

impl Staircase {
    pub fn of(store: &Store, size: Size) -> Staircase {
        Staircase { wins: store.wins_by_rung(), next: store.next_game(size).rung }
    }

    pub fn steps(&self) -> impl Iterator<Item = (Rung, Wins)> {
        Rung::all().zip(self.wins.iter().copied())
    }

    pub fn stars(&self) -> usize {
        self.wins.iter().map(|wins| wins.stars()).sum()
    }
}
