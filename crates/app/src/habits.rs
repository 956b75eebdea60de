//! What the person gets wrong most often, over their latest games against a rival.

use crate::{Session, services::Services};
use dotbox_coach::{Advice, Tally, Theme};
use dotbox_engine::ladder::Rung;
use dotbox_rules::{Game, Player};
use std::cmp::Reverse;

const GAMES: usize = 12;
/// A drill has this many of the person's own positions, at most.
const OWN_POSITIONS: usize = 5;
/// With fewer chances than this in either half of the games, no trend is told.
const LEAST_CHANCES: usize = 3;

/// One of the latest games, and the side that the person played.
pub(crate) struct OwnGame<'a> {
    pub session: &'a Session,
    pub player: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub theme: Theme,
    pub games: usize,
    pub chances: usize,
    pub slips: usize,
    pub trend: Trend,
}

/// The later half of the games against the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    TooEarly,
    Rarer,
    Same,
    Commoner,
}

impl Trend {
    /// From the slips and the chances of each half. The share of slips has to change by a quarter.
    pub fn of((earlier_slips, earlier): (usize, usize), (later_slips, later): (usize, usize)) -> Trend {
        let (before, now) = (earlier_slips * later, later_slips * earlier);
        if earlier.min(later) < LEAST_CHANCES {
            Trend::TooEarly
        } else if 4 * now < 3 * before {
            Trend::Rarer
        } else if 4 * before < 3 * now {
            Trend::Commoner
        } else {
            Trend::Same
        }
    }
}

/// The latest first.
pub(crate) fn own_games(services: &Services) -> Vec<OwnGame<'_>> {
    let own = |session| {
        let player = Session::seats(session).lone_seat()?.player().filter(|_| session.played().is_duel())?;
        Some(OwnGame { session, player })
    };
    let history = services.store.history().into_iter();
    let against_rivals = history.filter(|it| it.outline.opponent.rung().is_some() && !it.outline.is_practice);
    against_rivals.filter_map(|it| own(it.open()?.session)).take(GAMES).collect()
}

impl OwnGame<'_> {
    pub fn coaching_rung(&self, services: &Services) -> Rung {
        services.store.coaching_rung(self.session.seats().opponent().rung())
    }

    /// What can be counted with no search.
    pub fn tallies_at_sight(&self, services: &Services) -> Vec<Tally> {
        Advice::at_sight(self.session.played(), self.player, self.coaching_rung(services)).tallies()
    }

    /// The coach's count, once it has made one.
    fn tallies(&self, services: &Services) -> Vec<Tally> {
        services.tallies_of(self.session.game()).map_or_else(|| self.tallies_at_sight(services), <[Tally]>::to_vec)
    }
}

impl Services {
    pub(crate) fn tallies_of(&self, game: &Game) -> Option<&[Tally]> {
        self.tallies.iter().find(|(counted, _)| counted == game).map(|(_, tallies)| tallies.as_slice())
    }
}

/// The theme with the most slips; the most basic, among equals.
pub fn commonest_mistake(services: &Services) -> Option<Habit> {
    let games = Vec::from_iter(own_games(services).iter().map(|game| game.tallies(services)));
    let count = |games: &[Vec<Tally>], theme| {
        let tallies = games.iter().flatten().filter(|tally| tally.theme == theme);
        tallies.fold((0, 0), |(slips, chances), tally| (slips + tally.slips.len(), chances + tally.chances))
    };
    let theme = Theme::ALL.iter().copied().min_by_key(|&theme| Reverse(count(&games, theme).0))?;
    let ((slips, chances), (later, earlier)) = (count(&games, theme), games.split_at(games.len() / 2));
    let trend = Trend::of(count(earlier, theme), count(later, theme));
    (slips > 0).then_some(Habit { theme, games: games.len(), chances, slips, trend })
}

/// The position of the last slip on a theme in each game, the latest game first.
pub(crate) fn own_slips(theme: Theme, services: &Services) -> Vec<Game> {
    let last_slip = |game: &OwnGame| {
        let index = *game.tallies(services).iter().find(|tally| tally.theme == theme)?.slips.first()?;
        Some(game.session.played().after(index).game().clone())
    };
    own_games(services).iter().filter_map(last_slip).take(OWN_POSITIONS).collect()
}
