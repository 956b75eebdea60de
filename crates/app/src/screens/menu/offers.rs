//! What the home offers: the next game, what is waiting, and the other screens.

use crate::{
    Route, Setting,
    board::size_label,
    collection::{FIRST_LESSON, LESSONS},
    icon::{self, Icon},
    key,
    ladder::{NextGame, PLACEMENT_GAMES},
    panel::{Control, Look},
    route::{Daily, NEXT_LESSON, Pick, Printout},
    services::Services,
    text::Key,
};
use dotbox_engine::{Level, ladder::Rung};

#[derive(Clone, PartialEq)]
pub struct NextCard {
    pub game: NextGame,
    pub stars: usize,
    /// Why it is this game, where that is not plain.
    pub reason: Option<String>,
    /// Asks to be placed, or takes that back.
    pub placement: Option<Control>,
}

/// A link to another screen.
#[derive(Clone, PartialEq)]
pub struct Way {
    pub route: Route,
    pub icon: Icon,
    pub label: String,
    pub detail: Option<String>,
}

impl Way {
    fn new(route: Route, icon: Icon, label: Key, services: &Services) -> Way {
        Way { route, icon, label: services.texts().get(label), detail: None }
    }
}

pub fn next_card(services: &Services) -> NextCard {
    let (store, settings, texts) = (&services.store, services.settings(), services.texts());
    let (game, rated) = (store.next_game(settings.size), store.rating(settings.size).games());
    let reason = if game.size != settings.size {
        Some(texts.with(key::NEXT_LARGER_BOARD, &[("size", size_label(settings.size).into())]))
    } else if settings.has_played_before && rated < PLACEMENT_GAMES {
        Some(texts.with(key::NEXT_PLACING, &[("number", (rated + 1).into()), ("all", PLACEMENT_GAMES.into())]))
    } else {
        None
    };
    // Once a win or two is there, the rating finds the level as quickly by itself.
    let may_choose = if settings.has_played_before { rated < PLACEMENT_GAMES } else { game.rung == Rung::FIRST };
    let label = texts.get(if settings.has_played_before { key::START_AT_BOTTOM } else { key::PLAYED_BEFORE });
    let placement = Control::new(Look::Quiet, label, Setting::PlayedBefore(!settings.has_played_before));
    let placement = (may_choose && rated < PLACEMENT_GAMES).then_some(placement);
    NextCard { game, stars: store.wins_against(game.rung).stars(), reason, placement }
}

/// Today's puzzle and the next lesson. A newcomer has only the first lesson.
pub fn waiting(services: &Services) -> Vec<Way> {
    let (store, progress, today) = (&services.store, services.store.progress(), services.today());
    let (streak, lessons_done) = (progress.streak(today), progress.lessons_done());
    if store.is_first_visit() && lessons_done == 0 && streak == 0 {
        let lesson = Way::new(Route::lesson(FIRST_LESSON), icon::LESSON, key::FIRST_LESSON, services);
        return if services.settings().has_played_before { Vec::new() } else { vec![lesson] };
    }
    let puzzle = if progress.has_kept_streak_on(today) {
        Way::new(Route::PUZZLES, icon::TICK, key::TODAYS_PUZZLE_SOLVED, services)
    } else {
        let daily = if store.own_rung() > Rung::of(Level::Normal) { Daily::Hard } else { Daily::Easy };
        Way::new(Route::Puzzle(Pick::Today(daily)), icon::PUZZLE, key::TODAYS_PUZZLE, services)
    };
    let puzzle = Way { detail: (streak > 0).then(|| services.texts().counted(key::STREAK, streak)), ..puzzle };
    let lesson = Way::new(Route::lesson(NEXT_LESSON), icon::LESSON, key::LESSON_NEXT, services);
    [puzzle].into_iter().chain((lessons_done < LESSONS).then_some(lesson)).collect()
}

/// The other screens, less those that would be empty.
pub fn links(services: &Services) -> Vec<Way> {
    let has_games = !services.store.is_first_visit();
    let screens = [
        (has_games, Route::Progress, icon::GRAPH, key::PROGRESS),
        (has_games, Route::HISTORY, icon::LIST, key::HISTORY),
        (true, Route::Lessons, icon::LESSON, key::LESSONS),
        (true, Route::PUZZLES, icon::PUZZLE, key::PUZZLES),
        (true, Route::Help, icon::HELP, key::HELP),
        (true, Route::STUDIES, icon::LENS, key::BOARDS_AND_RECORDS),
        (true, Route::Print(Printout::PAPER), icon::PRINTER, key::PRINT),
        (true, Route::Settings, icon::SETTINGS, key::SETTINGS),
    ];
    let shown = screens.into_iter().filter(|&(is_shown, ..)| is_shown);
    shown.map(|(_, route, icon, label)| Way::new(route, icon, label, services)).collect()
}
