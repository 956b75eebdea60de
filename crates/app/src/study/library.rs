//! The lessons and puzzles, which are fetched when first needed, and the puzzles made from lost games.

use super::{Event, Finished, Route, jobs, reopen};
use crate::App;
use dotbox_coach::{Lesson, Puzzle, PuzzleId, Theme};
use dotbox_rules::{Game, Size};
use dotbox_worker::study::{Reply, Request};

/// A lost game that takes longer than this to search would not make a puzzle that is answered at once.
const SEARCH_MILLIS: u32 = 1000;
const GAMES_AT_A_TIME: usize = 12;

#[derive(Default)]
pub struct Library {
    pub lessons: Content<Lesson>,
    pub puzzles: Content<Puzzle>,
    /// The id of each of `puzzles`.
    ids: Vec<PuzzleId>,
    pub shelf: Shelf,
    extra_games: usize,
    /// Lost games whose search ran out of time. A less busy visit may do better, so this is not stored.
    too_slow: Vec<Game>,
}

#[derive(Default)]
pub enum Content<T> {
    #[default]
    Absent,
    Waiting,
    Ready(Vec<T>),
    Failed,
}

/// Which puzzles are listed.
#[derive(Clone, Copy, PartialEq)]
pub struct Shelf {
    pub size: Size,
    pub theme: Option<Theme>,
}

impl Default for Shelf {
    fn default() -> Shelf {
        Shelf { size: Size::SMALL, theme: None }
    }
}

impl<T> Content<T> {
    pub fn items(&self) -> &[T] {
        if let Content::Ready(items) = self { items } else { &[] }
    }

    /// Whether it has to be fetched, which it then is taken to be.
    fn begin_fetch(&mut self) -> bool {
        let is_missing = matches!(self, Content::Absent | Content::Failed);
        if is_missing {
            *self = Content::Waiting;
        }
        is_missing
    }

    fn of(items: Option<Vec<T>>) -> Content<T> {
        items.filter(|items| !items.is_empty()).map_or(Content::Failed, Content::Ready)
    }
}

impl Library {
    /// Every mined puzzle with its number, from 1, and its id.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, PuzzleId, &Puzzle)> + Clone {
        (1..).zip(&self.ids).zip(self.puzzles.items()).map(|((number, &id), puzzle)| (number, id, puzzle))
    }

    /// How many finished games, or puzzles made from them, are listed.
    pub fn games_shown(&self) -> usize {
        GAMES_AT_A_TIME + self.extra_games
    }

    pub(super) fn show_more_games(&mut self) {
        self.extra_games += GAMES_AT_A_TIME;
    }
}

pub(super) fn need_lessons(app: &mut App) {
    if app.study.library.lessons.begin_fetch() {
        app.fetch("content/lessons.json".into(), |text| Event::LessonsArrived(text).into());
    }
}

pub(super) fn need_puzzles(app: &mut App) {
    if app.study.library.puzzles.begin_fetch() {
        app.fetch("content/puzzles.tsv".into(), |text| Event::PuzzlesArrived(text).into());
    }
}

pub(super) fn lessons_arrived(app: &mut App, text: Option<String>) {
    app.study.library.lessons = Content::of(text.and_then(|text| serde_json::from_str(&text).ok()));
    if matches!(app.route, crate::Route::Study(Route::Lesson(_))) && !app.study.library.lessons.items().is_empty() {
        reopen(app);
    }
}

pub(super) fn puzzles_arrived(app: &mut App, text: Option<String>) {
    let library = &mut app.study.library;
    library.puzzles = Content::of(text.and_then(|text| text.lines().map(|row| row.parse().ok()).collect()));
    library.ids = library.puzzles.items().iter().map(Puzzle::id).collect();
    if matches!(app.route, crate::Route::Study(Route::Puzzle(_))) && !library.ids.is_empty() {
        reopen(app);
    }
}

pub(super) fn open_puzzles(app: &mut App) {
    need_puzzles(app);
    search_next_loss(app);
}

fn search_next_loss(app: &mut App) -> bool {
    let mut losses = app.saved.study.finished().iter().filter_map(Finished::unsearched_loss);
    let next = losses.find(|(game, _)| !app.study.library.too_slow.contains(game));
    next.map(|(game, player)| jobs::start(app, Request::MissedWin { game, player }, SEARCH_MILLIS)).is_some()
}

pub(super) fn receive(app: &mut App, game: &Game, reply: Reply) {
    match reply {
        Reply::MissedWin(found) => app.saved.study.note_search(game, found),
        _ => app.study.library.too_slow.push(game.clone()),
    }
    if !search_next_loss(app) {
        app.save();
    }
}
