//! "My progress": the rating over time, and the commonest mistake with its drill.

use super::{Leave, Screen};
use crate::{
    NoMessage, Route,
    board::size_label,
    coaching::words::idea_name,
    habits::{self, Habit, Trend},
    key,
    ladder::{PLACEMENT_GAMES, Rating},
    rival::Rival,
    route::Pick,
    services::{News, Services, jobs::Job},
};
use dotbox_engine::ladder::Rung;
use dotbox_rules::{Game, Size};
use dotbox_worker::coach::{Reply, Request};

const MILLIS_A_GAME: u32 = 1000;
const MOST_BOARDS: usize = 3;

#[derive(Default)]
pub struct Progress {
    job: Option<Job>,
    /// The game that the coach is counting.
    counting: Option<Game>,
}

/// The rating on one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// After each game, the latest last. There is at least one.
    pub rungs: Vec<Rung>,
    pub headline: String,
    pub caption: String,
}

/// What the coach has to say.
#[derive(Clone, PartialEq)]
pub struct Coaching {
    pub idea: Option<String>,
    pub sentences: Vec<String>,
    pub drill: Option<Route>,
}

impl Progress {
    pub(super) fn new(services: &mut Services) -> Progress {
        let mut progress = Progress::default();
        progress.count_next_game(services);
        progress
    }

    fn count_next_game(&mut self, services: &mut Services) {
        let games = habits::own_games(services);
        let Some(game) = games.iter().find(|game| services.tallies_of(game.session.game()).is_none()) else {
            return self.counting = None;
        };
        let (played, player, rung) = (game.session.played().clone(), game.player, game.coaching_rung(services));
        self.counting = Some(played.game().clone());
        self.job = services.ask_coach(Request::Advise { played, player, rung }, MILLIS_A_GAME);
    }

    fn receive(&mut self, reply: Option<Reply>, services: &mut Services) -> Option<()> {
        let game = self.counting.take()?;
        let tallies = match reply {
            Some(Reply::Advice(advice)) => advice.tallies(),
            _ => habits::own_games(services).iter().find(|it| *it.session.game() == game)?.tallies_at_sight(services),
        };
        services.tallies.push((game, tallies));
        Some(())
    }

    /// For the boards that were played last.
    pub fn curves(&self, services: &Services) -> Vec<Curve> {
        let (games, texts, mut sizes) = (services.store.rated_games(), services.texts(), Vec::<Size>::new());
        for game in games.iter().rev() {
            if !sizes.contains(&game.size) && sizes.len() < MOST_BOARDS {
                sizes.push(game.size);
            }
        }
        let curve = |size| {
            let (mut rungs, has_played_before) = (Vec::new(), services.settings().has_played_before);
            let rating = Rating::traced(&games, size, has_played_before, &mut |rating| rungs.push(rating.rung()));
            let name = |rung| texts.get(Rival::on(rung).name).into();
            let headline =
                texts.with(key::PROGRESS_LIKE, &[("name", name(rating.rung())), ("size", size_label(size).into())]);
            let caption = if rating.games() < PLACEMENT_GAMES || rungs.len() < 2 {
                texts.get(key::PROGRESS_UNSURE)
            } else {
                texts.with(key::PROGRESS_SINCE, &[("count", (rungs.len() - 1).into()), ("name", name(rungs[0]))])
            };
            Curve { rungs, headline, caption }
        };
        sizes.into_iter().map(curve).collect()
    }

    /// `None` if there is no game to go by.
    pub fn coaching(&self, services: &Services) -> Option<Coaching> {
        let texts = services.texts();
        let saying = |key| Coaching { idea: None, sentences: vec![texts.get(key)], drill: None };
        if self.counting.is_some() {
            return Some(saying(key::CONSOLE_THINKING));
        }
        let Some(Habit { theme, games, chances, slips, trend }) = habits::commonest_mistake(services) else {
            return (!habits::own_games(services).is_empty()).then(|| saying(key::HABIT_NONE));
        };
        let counts = [("theme", theme.name().into()), ("count", (chances - slips).into()), ("all", chances.into())];
        let trend = match trend {
            Trend::TooEarly => key::TREND_TOO_EARLY,
            Trend::Rarer => key::TREND_RARER,
            Trend::Same => key::TREND_SAME,
            Trend::Commoner => key::TREND_COMMONER,
        };
        let count = texts.with(key::HABIT_COUNT, &counts);
        Some(Coaching {
            idea: Some(idea_name(Some(theme), texts)),
            sentences: vec![
                texts.with(key::HABIT_GAMES, &[("count", games.into()), ("rest", count.into())]),
                texts.get(trend),
            ],
            drill: Some(Route::Puzzle(Pick::Drill(theme))),
        })
    }
}

impl Screen for Progress {
    type Message = NoMessage;

    fn route(&self) -> Route {
        Route::Progress
    }

    fn update(&mut self, message: NoMessage, _: &mut Services) -> Option<Leave> {
        match message {}
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if let News::Answer(answer) = news
            && answer.ends(&mut self.job)
        {
            self.receive(answer.of_coach(), services);
            self.count_next_game(services);
            if let Some(coaching) = self.coaching(services).filter(|_| self.counting.is_none()) {
                services.announce(&coaching.sentences);
            }
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::PROGRESS)
    }
}
