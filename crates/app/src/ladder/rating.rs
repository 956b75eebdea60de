//! A player's rating on one board: how likely each place on the ladder is, given the games so far.

use super::scale::{PLACES, Scale, chances_against};
use dotbox_engine::{Level, ladder::Rung};
use dotbox_rules::Size;
use std::cmp::Ordering;

/// After this many games a player has been placed.
pub const PLACEMENT_GAMES: usize = 8;
/// Older games on a board no longer tell, so a rating costs the same however many there are.
const GAMES_THAT_TELL: usize = 100;
/// Until a win in this game or a later one, a beginner is offered rivals that they beat this often.
const GENTLE_GAMES: usize = 10;
const GENTLE_CHANCE: f32 = 0.7;
/// How likely a newcomer is to be at any high place, against the lowest.
const STRONG_NEWCOMERS: f32 = 0.15;
/// The share of each place's likelihood that goes to either neighbour after a game, since players change.
const DRIFT: f32 = 0.1;
/// The share that goes to all places alike, since now and then a player learns something big.
const LEAP: f32 = 0.003;
/// A board that is new to the player is as uncertain as this many games' drift.
const NEW_BOARD_DRIFTS: usize = 20;

/// A game against a rival, from an empty board and without help.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedGame {
    pub rung: Rung,
    pub size: Size,
    /// The player's boxes against the rival's.
    pub result: Ordering,
}

#[derive(Clone, Debug)]
pub struct Rating {
    strengths: [f32; PLACES],
    /// By place. They add up to 1.
    likelihoods: [f32; PLACES],
    has_played_before: bool,
    /// These three include the games on the board that the rating began from.
    games: usize,
    /// The number of the last game that was won.
    last_win: usize,
    highest_beaten: Option<Rung>,
    /// What the last game has earned: its rival again after a win, or the one above after a win over a new highest.
    least_next: Rung,
}

impl Rating {
    /// From the games on every board, oldest first.
    pub fn of(games: &[RatedGame], size: Size, has_played_before: bool) -> Rating {
        Rating::traced(games, size, has_played_before, &mut |_| {})
    }

    /// The same, and shows `trace` the rating after each game that tells.
    pub fn traced(games: &[RatedGame], size: Size, has_played_before: bool, trace: &mut dyn FnMut(&Rating)) -> Rating {
        let earlier = &games[..games.iter().position(|game| game.size == size).unwrap_or(games.len())];
        let mut rating = match earlier.last() {
            Some(last) => Rating::of(earlier, last.size, has_played_before).carried_to(size),
            None => Rating::unknown(size, has_played_before),
        };
        let here = || games.iter().filter(|game| game.size == size);
        let too_old = here().count().saturating_sub(GAMES_THAT_TELL);
        if too_old > 0 {
            rating.likelihoods = [1.0; PLACES];
        }
        for (index, game) in here().enumerate() {
            rating.count(game);
            if index >= too_old {
                rating.learn_from(game);
                trace(&rating);
            }
        }
        rating
    }

    fn unknown(size: Size, has_played_before: bool) -> Rating {
        let (mut likelihoods, mut beginners) = ([0.0; PLACES], if has_played_before { 0.0 } else { 1.0 });
        for likelihood in &mut likelihoods {
            *likelihood = STRONG_NEWCOMERS + beginners;
            beginners /= 2.0;
        }
        let strengths = Scale::of(size).strengths();
        let mut rating = Rating {
            strengths,
            likelihoods,
            has_played_before,
            games: 0,
            last_win: 0,
            highest_beaten: None,
            least_next: Rung::FIRST,
        };
        rating.drift();
        rating
    }

    fn carried_to(mut self, size: Size) -> Rating {
        self.strengths = Scale::of(size).strengths();
        for _ in 0..NEW_BOARD_DRIFTS {
            self.drift();
        }
        self
    }

    fn count(&mut self, game: &RatedGame) {
        self.games += 1;
        self.least_next = Rung::FIRST;
        if game.result.is_gt() {
            let is_new_highest = Some(game.rung) > self.highest_beaten;
            self.least_next = game.rung.above().filter(|_| is_new_highest).unwrap_or(game.rung);
            (self.last_win, self.highest_beaten) = (self.games, self.highest_beaten.max(Some(game.rung)));
        }
    }

    fn learn_from(&mut self, game: &RatedGame) {
        for (likelihood, chance) in self.likelihoods.iter_mut().zip(chances_against(game.rung, &self.strengths)) {
            *likelihood *= match game.result {
                Ordering::Greater => chance,
                Ordering::Equal => (chance * (1.0 - chance)).sqrt(),
                Ordering::Less => 1.0 - chance,
            };
        }
        self.drift();
    }

    fn drift(&mut self) {
        let (before, total) = (self.likelihoods, self.likelihoods.iter().sum::<f32>());
        for (place, likelihood) in self.likelihoods.iter_mut().enumerate() {
            let neighbours = before[place.saturating_sub(1)] + before[(place + 1).min(PLACES - 1)];
            let drifted = (before[place] * (1.0 - 2.0 * DRIFT) + neighbours * DRIFT) / total;
            *likelihood = drifted * (1.0 - LEAP) + LEAP / PLACES as f32;
        }
    }

    /// The rung that the player beats about this often.
    fn rung_beaten(&self, wanted: f32) -> Rung {
        let miss = |rung| {
            let chances = chances_against(rung, &self.strengths);
            (chances.iter().zip(&self.likelihoods).map(|(chance, it)| chance * it).sum::<f32>() - wanted).abs()
        };
        // Someone who has not asked to be placed starts at the bottom, and at most doubles their rung with a win.
        let reach = self.highest_beaten.map_or(1, |rung| 2 * rung.number());
        let in_reach = Rung::all().filter(|rung| self.has_played_before || rung.number() <= reach);
        in_reach.map(|rung| (rung, miss(rung))).min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Rung::FIRST, |it| it.0)
    }

    /// The rung that the player is a match for.
    pub fn rung(&self) -> Rung {
        self.rung_beaten(0.5)
    }

    /// The rival to play next.
    pub fn next_rung(&self) -> Rung {
        let even = self.rung();
        let is_beginner = !self.has_played_before && self.last_win < GENTLE_GAMES && even < Rung::of(Level::Normal);
        let next = if is_beginner { self.rung_beaten(GENTLE_CHANCE) } else { even };
        next.max(self.least_next)
    }

    /// How many games it has come from.
    pub fn games(&self) -> usize {
        self.games
    }
}
