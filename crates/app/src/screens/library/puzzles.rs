//! The list of puzzles, and the search of lost games for more.

use super::{Card, Cards, to_solve};
use crate::{
    Action, Route, Texts,
    board::size_label,
    key,
    route::{Shelf, StoredAt},
    screens::{Leave, News, Screen},
    services::{Services, jobs::Job, store::Stored},
};
use dotbox_coach::{Grade, Puzzle, PuzzleId, Theme};
use dotbox_worker::study::{Reply, Request};

/// A lost game that takes longer than this to search would not make a puzzle that is answered at once.
const SEARCH_MILLIS: u32 = 1000;

pub struct Puzzles {
    pub all: Vec<Puzzle>,
    pub shelf: Shelf,
    ids: Vec<PuzzleId>,
    pages: usize,
    job: Option<Job>,
    /// The lost games looked at on this visit, the current one last. One whose search ran out of time is tried again on
    /// the next, which may be less busy.
    searched: Vec<StoredAt>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Chip {
    pub number: usize,
    pub id: PuzzleId,
    pub is_solved: bool,
}

/// Every puzzle with its number, from 1.
pub(crate) fn numbered(puzzles: &[Puzzle]) -> impl Iterator<Item = (usize, &Puzzle)> {
    (1..).zip(puzzles)
}

pub fn grade_name(grade: Grade, texts: &Texts) -> String {
    texts.get(match grade {
        Grade::First => key::GRADE_1,
        Grade::Second => key::GRADE_2,
        Grade::Third => key::GRADE_3,
    })
}

pub fn idea_name(theme: Option<Theme>, texts: &Texts) -> String {
    texts.get(match theme {
        Some(Theme::TakeBox) => key::IDEA_TAKE_BOX,
        Some(Theme::SafeLine) => key::IDEA_SAFE_LINE,
        Some(Theme::GiveLeast) => key::IDEA_GIVE_LEAST,
        Some(Theme::TakeAll) => key::IDEA_TAKE_ALL,
        Some(Theme::LeaveTwo) => key::IDEA_LEAVE_TWO,
        Some(Theme::LeaveFour) => key::IDEA_LEAVE_FOUR,
        Some(Theme::OpenMiddle) => key::IDEA_OPEN_MIDDLE,
        Some(Theme::OpenLoop) => key::IDEA_OPEN_LOOP,
        Some(Theme::ChainCount) => key::IDEA_CHAIN_COUNT,
        Some(Theme::Sacrifice) => key::IDEA_SACRIFICE,
        _ => key::IDEA_ANY,
    })
}

impl Puzzles {
    pub(super) fn new(all: Vec<Puzzle>, shelf: Shelf, pages: usize, services: &mut Services) -> Puzzles {
        let ids = all.iter().map(Puzzle::id).collect();
        let mut puzzles = Puzzles { all, shelf, ids, pages, job: None, searched: Vec::new() };
        puzzles.search_next_loss(services);
        puzzles
    }

    fn search_next_loss(&mut self, services: &mut Services) -> Option<()> {
        let mut finished = services.store.finished().into_iter().filter(|stored| !self.searched.contains(&stored.at));
        let (stored, player) = finished.find_map(|stored| Some((stored, stored.unsearched_loser()?)))?;
        self.searched.push(stored.at);
        self.job =
            services.ask_coach(Request::MissedWin { game: stored.session.game().clone(), player }, SEARCH_MILLIS);
        Some(())
    }

    pub fn todays(&self, services: &Services) -> Vec<Card> {
        let card = |puzzle: &Puzzle| Card {
            route: Route::Puzzle(None),
            view: to_solve(&puzzle.game, services),
            label: services.texts().get(key::PUZZLE_TODAY),
            detail: format!("{} · {}", size_label(puzzle.game.size()), grade_name(puzzle.grade, services.texts())),
            time: None,
            is_done: services.store.progress().has_solved(puzzle.id()),
        };
        Puzzle::of_the_day(&self.all, services.today()).into_iter().map(card).collect()
    }

    /// The puzzles made from the person's own games, each once.
    pub fn own(&self, services: &Services) -> Cards {
        let mut listed = Vec::new();
        let card = |stored: Stored| {
            let game = stored.puzzle()?;
            let id = Some(PuzzleId::of(&game)).filter(|id| !listed.contains(id))?;
            listed.push(id);
            Some(Card {
                route: Route::Puzzle(Some(id)),
                view: to_solve(&game, services),
                label: services.texts().get(key::PUZZLES_OWN_ONE),
                detail: size_label(game.size()),
                time: Some(stored.copy.time),
                is_done: services.store.progress().has_solved(id),
            })
        };
        Cards::first(services.store.finished().into_iter().filter_map(card), self.pages)
    }

    /// The puzzles of one grade on the chosen shelf.
    pub fn chips(&self, grade: Grade, services: &Services) -> Vec<Chip> {
        let Shelf { size, theme } = self.shelf;
        let is_listed =
            |it: &Puzzle| (it.game.size(), it.grade) == (size, grade) && theme.is_none_or(|theme| theme == it.theme);
        let listed = numbered(&self.all).zip(&self.ids).filter(|((_, puzzle), _)| is_listed(puzzle));
        listed
            .map(|((number, _), &id)| Chip { number, id, is_solved: services.store.progress().has_solved(id) })
            .collect()
    }
}

impl Screen for Puzzles {
    fn route(&self) -> Route {
        Route::Puzzles { shelf: self.shelf, pages: self.pages }
    }

    fn update(&mut self, action: Action, _: &mut Services) -> Option<Leave> {
        match action {
            Action::List(pages) => self.pages = pages,
            Action::Browse(shelf) => self.shelf = shelf,
            _ => {}
        }
        None
    }

    fn hear(&mut self, news: News, services: &mut Services) -> Option<Leave> {
        if let News::Answer(answer) = news
            && answer.ends(&mut self.job)
        {
            if let Reply::MissedWin(found) = answer.of_coach() {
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
