//! The list of puzzles, and the search of lost games for more.

use super::{Detour, Leave, Screen};
use crate::{
    Route, ScreenMessage, Texts,
    board::size_label,
    cards::{Card, Cards, to_solve},
    collection::{Collection, Origin, Problem},
    key,
    route::{Daily, Pick, Shelf, StoredAt},
    services::{
        News, Services,
        jobs::Job,
        store::{FinishedGame, OwnPuzzle},
    },
};
use dotbox_coach::{Grade, Puzzle, PuzzleId};
use dotbox_worker::coach::{Reply, Request};

const SEARCH_MILLIS: u32 = 4000;
/// Proofs are quick once no more than this many more lines are free than the board has boxes. A review goes deeper.
const REACH: usize = 13;

pub struct Puzzles {
    pub all: Collection,
    pub shelf: Shelf,
    pages: usize,
    job: Option<Job>,
    /// The lost games looked at on this visit, the current one last. One whose search ran out of time is tried again on
    /// the next, which may be less busy.
    searched: Vec<StoredAt>,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    /// Lists this many pages of the person's own.
    List(usize),
    Browse(Shelf),
}

impl ScreenMessage for Message {}

#[derive(Clone, Copy, PartialEq)]
pub struct Chip {
    pub number: usize,
    pub id: PuzzleId,
    pub is_solved: bool,
}

pub fn grade_name(grade: Grade, texts: &Texts) -> String {
    texts.get(match grade {
        Grade::First => key::GRADE_1,
        Grade::Second => key::GRADE_2,
        Grade::Third => key::GRADE_3,
    })
}

impl Puzzles {
    pub(super) fn new(shelf: Shelf, pages: usize, services: &mut Services) -> Result<Puzzles, Detour> {
        let mut puzzles = Puzzles { all: Collection::read(services)?, shelf, pages, job: None, searched: Vec::new() };
        puzzles.all.keep_streak(services);
        puzzles.search_next_loss(services);
        Ok(puzzles)
    }

    fn search_next_loss(&mut self, services: &mut Services) -> Option<()> {
        let is_due =
            |it: &FinishedGame| it.outline.puzzle == OwnPuzzle::NotSearchedFor && !self.searched.contains(&it.at);
        let stored = services.store.history().into_iter().filter(is_due).find_map(FinishedGame::open)?;
        let player = stored.loser_here()?;
        self.searched.push(stored.at);
        let (played, game) = (stored.session.played().clone(), stored.session.game());
        let most_free = Puzzle::most_free_lines(game.size()).max(game.size().squares().len() + REACH);
        let earliest = game.moves().len().saturating_sub(most_free);
        self.job = services.ask_coach(Request::MissedWin { played, player, earliest }, SEARCH_MILLIS);
        Some(())
    }

    pub fn own(&self, services: &Services) -> Cards {
        let card = |problem| card(problem, None, services.texts().get(key::PUZZLES_OWN_ONE), services);
        Cards::first(Collection::own(services, |_| true).map(card), self.pages)
    }

    pub fn todays(&self, services: &Services) -> Vec<Card> {
        let daily = |(daily, key)| {
            let pick = Pick::Today(daily);
            Some(card(self.all.pick(pick, services)?, Some(pick), services.texts().get(key), services))
        };
        [(Daily::Easy, key::PUZZLE_TODAY), (Daily::Hard, key::PUZZLE_TODAY_HARD)]
            .into_iter()
            .filter_map(daily)
            .collect()
    }

    /// The first few that have come back, and one at the person's own level.
    pub fn for_you(&self, services: &Services) -> Vec<Card> {
        const MOST_DUE: usize = 3;
        let (due, texts) = (self.all.due(services), services.texts());
        let pick = due.is_empty().then_some(Pick::Next);
        let fresh = self.all.at_own_level(services).filter(|fresh| due.iter().all(|again| again.id != fresh.id));
        let fresh = fresh.map(|problem| card(problem, pick, texts.get(key::PUZZLES_OWN_LEVEL), services));
        let again = |problem| Card { is_done: false, ..card(problem, None, texts.get(key::PUZZLES_AGAIN), services) };
        due.into_iter().take(MOST_DUE).map(again).chain(fresh).collect()
    }

    /// The puzzles of one grade on the chosen shelf.
    pub fn chips(&self, grade: Grade, services: &Services) -> Vec<Chip> {
        let Shelf { size, theme } = self.shelf;
        let is_listed =
            |it: &Puzzle| (it.game.size(), it.grade) == (size, grade) && theme.is_none_or(|theme| theme == it.theme);
        let listed = self.all.numbered().filter(|(.., puzzle)| is_listed(puzzle));
        listed.map(|(number, id, _)| Chip { number, id, is_solved: services.store.progress().has_solved(id) }).collect()
    }
}

fn card(Problem { id, game, origin }: Problem, pick: Option<Pick>, label: String, services: &Services) -> Card {
    let (detail, time) = match origin {
        Origin::Mined { grade, .. } => {
            (format!("{} · {}", size_label(game.size()), grade_name(grade, services.texts())), None)
        }
        Origin::Own { time, .. } => (size_label(game.size()), Some(time)),
        Origin::Slip(_) => (size_label(game.size()), None),
    };
    let (route, is_done) = (Route::Puzzle(pick.unwrap_or(Pick::Id(id))), services.store.progress().has_solved(id));
    Card { route, view: to_solve(&game, services), label, detail, time, is_done }
}

impl Screen for Puzzles {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Puzzles { shelf: self.shelf, pages: self.pages }
    }

    fn update(&mut self, message: Message, _: &mut Services) -> Option<Leave> {
        match message {
            Message::List(pages) => self.pages = pages,
            Message::Browse(shelf) => self.shelf = shelf,
        }
        None
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if let News::Answer(answer) = news
            && answer.ends(&mut self.job)
        {
            if let Some(Reply::MissedWin(found)) = answer.of_coach() {
                services.store.note_search(*self.searched.last()?, found);
            }
            self.search_next_loss(services);
        }
        None
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::PUZZLES)
    }
}
