//! The coach's part of the app: hints, reviews, the analysis board, lessons and puzzles. The worker does the proving.

mod analysis;
mod exercise;
mod graph;
mod hint;
mod jobs;
mod library;
mod note;
mod reel;
mod review;
mod route;
mod saved;
mod structure;
mod words;

pub use analysis::Analysis;
pub use exercise::Exercise;
pub use graph::GRAPH_FRAME;
pub use library::{Content, Library, Shelf};
pub use note::{Action, Note};
pub use review::Replay;
pub use route::Route;
pub use saved::{Finished, MOST_FINISHED, Saved};
pub use structure::legend;
pub(crate) use structure::tint;
pub use words::wording;

use crate::{App, Session, Ticket, board::BoardView, text::Loading};
use dotbox_rules::{Line, Size};
use dotbox_worker::study::{Reply, Request};

/// The file of texts that the coach's screens need.
pub const TEXTS: &str = "study";
/// The lesson that the menu offers on a first visit.
pub const FIRST_LESSON: &str = "close-a-box";

#[derive(Default)]
pub struct Study {
    pub screen: Screen,
    pub library: Library,
    /// Whether chains, loops and junctions are tinted.
    pub shows_structure: bool,
    hint: Option<hint::Advice>,
    jobs: jobs::Jobs,
    /// The timer for the next line of whatever is being played back.
    tick: Option<Ticket>,
    waits_to_speak: bool,
}

#[derive(Default)]
pub enum Screen {
    /// A list, something still loading, or no screen of the coach's.
    #[default]
    NoBoard,
    Review(Replay),
    Analysis(Analysis),
    Exercise(Exercise),
}

#[derive(Clone)]
pub enum Event {
    ToggleStructure,
    Hint,
    Draw(Line),
    /// Shows the position after this many lines of a review.
    Seek(usize),
    Step(isize),
    /// Stops the proving, or starts it again.
    ToggleThinking,
    /// Plays best play on the board, or goes back to the game.
    ToggleBestPlay,
    /// Plays on against the engine from a review, or takes back a wrong line in an exercise.
    TryAgain,
    StartOver,
    NextStep,
    ToggleSetUp,
    SwapColours,
    Resize(Size),
    Browse(Shelf),
    ShowMoreGames,
    Reload,
    LessonsArrived(Option<String>),
    PuzzlesArrived(Option<String>),
    Tick(Ticket),
    Speak,
}

impl From<Event> for crate::Event {
    fn from(event: Event) -> crate::Event {
        crate::Event::Study(event)
    }
}

pub(crate) fn update(app: &mut App, event: Event) {
    match event {
        Event::ToggleStructure => structure::toggle(app),
        Event::Hint => hint::request(app),
        Event::Browse(shelf) => app.study.library.shelf = shelf,
        Event::ShowMoreGames => app.study.library.show_more_games(),
        Event::Reload => reopen(app),
        Event::LessonsArrived(text) => library::lessons_arrived(app, text),
        Event::PuzzlesArrived(text) => library::puzzles_arrived(app, text),
        Event::Tick(ticket) if app.study.tick != Some(ticket) => {}
        Event::Speak => {
            app.study.waits_to_speak = false;
            speak(app);
        }
        event => match app.study.screen {
            Screen::NoBoard => {}
            Screen::Review(_) => review::update(app, event),
            Screen::Analysis(_) => analysis::update(app, event),
            Screen::Exercise(_) => exercise::update(app, event),
        },
    }
}

pub(crate) fn enter(app: &mut App, route: Route) {
    leave(app);
    app.need_texts(TEXTS);
    match route {
        Route::Review(game) => review::open(app, game),
        Route::Analysis(game) => analysis::open(app, game),
        Route::History => {}
        Route::Lessons => library::need_lessons(app),
        Route::Lesson(id) => exercise::open_lesson(app, &id),
        Route::Puzzles => library::open_puzzles(app),
        Route::Puzzle(id) => exercise::open_puzzle(app, id),
    }
}

/// Enters the current screen again, now that what it was waiting for may be there.
fn reopen(app: &mut App) {
    if let (crate::Route::Study(route), Screen::NoBoard) = (&app.route, &app.study.screen) {
        enter(app, route.clone());
    }
}

/// The screen is no longer one of the coach's.
pub(crate) fn leave(app: &mut App) {
    jobs::stop_all(app);
    app.study.screen = Screen::NoBoard;
    (app.study.hint, app.study.tick) = (None, None);
}

pub(crate) fn answer(app: &mut App, ticket: Ticket, reply: Reply) {
    let Some((request, reply)) = jobs::receive(app, ticket, reply) else { return };
    match request {
        Request::Hint { .. } | Request::Estimate(_) => hint::receive(app, request, reply),
        Request::Review { .. } | Request::Continuation { .. } => review::receive(app, &request, reply),
        Request::Values { .. } => analysis::receive(app, reply),
        Request::Answer { .. } => exercise::receive(app, reply),
        Request::MissedWin { game, .. } => library::receive(app, &game, reply),
    }
}

/// A line was drawn or undone, or another game, or none, is at the table.
pub(crate) fn game_changed(app: &mut App) {
    hint::forget(app);
}

/// The game at the table has ended, perhaps not for the first time. The stored data is saved afterwards.
pub(crate) fn game_finished(app: &mut App) {
    let repeats_its_original = |table: &Session| table.is_retry() && app.saved.study.record_of(&table.game).is_some();
    if let Some(table) = app.table.as_ref().filter(|table| !repeats_its_original(table)) {
        app.saved.study.keep(Finished::new(table, app.now));
    }
}

/// Adds tints and marks to the board of the game at the table.
pub(crate) fn decorate(app: &App, view: &mut BoardView) {
    if app.study.shows_structure {
        structure::decorate(view, &app.texts);
    }
    hint::decorate(app, view);
}

/// The board of the coach's screen.
pub fn board(app: &App) -> Option<BoardView> {
    let mut view = match &app.study.screen {
        Screen::NoBoard => return None,
        Screen::Review(replay) => replay.board(app),
        Screen::Analysis(analysis) => analysis.board(app),
        Screen::Exercise(exercise) => exercise.board(app),
    };
    decorate(app, &mut view);
    Some(view)
}

/// What the coach has to say about the board that is shown, if anything.
pub fn note(app: &App) -> Option<Note> {
    hint::note(app).or_else(|| match &app.study.screen {
        Screen::NoBoard => None,
        Screen::Review(replay) => Some(replay.note(app)),
        Screen::Analysis(analysis) => Some(analysis.note(app)),
        Screen::Exercise(exercise) => Some(exercise.note(app)),
    })
}

/// The board of the game or of the coach's screen, whichever is shown.
fn shown_board(app: &App) -> Option<BoardView> {
    app.board().or_else(|| board(app))
}

/// Reads out the note, or failing that the structure, as soon as the texts are here.
fn speak(app: &mut App) {
    const POLL_MILLIS: u32 = 100;
    if app.texts.loading(TEXTS) == Some(Loading::Waiting) {
        if !std::mem::replace(&mut app.study.waits_to_speak, true) {
            app.after(POLL_MILLIS, Event::Speak.into());
        }
    } else if app.texts.loading(TEXTS) == Some(Loading::Ready)
        && let Some(sentence) = note(app).map(|note| note.spoken(&app.texts)).or_else(|| structure::spoken(app))
    {
        app.announce(sentence);
    }
}
