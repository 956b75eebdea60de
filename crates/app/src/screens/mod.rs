//! A folder for each screen, and the list that joins them to their routes. A screen owns its state and its messages,
//! shares the [`Services`], and knows no other screen.

pub mod analysis;
pub mod exercise;
pub mod help;
pub mod history;
pub mod host;
pub mod join;
pub mod lessons;
pub mod live;
pub mod meet;
pub mod menu;
pub mod open;
pub mod planner;
pub mod play;
pub mod print;
pub mod progress;
pub mod puzzles;
pub mod review;
pub mod rivals;
mod screen;
pub mod settings;
pub mod studies;
pub mod waiting;

pub use screen::{AnyScreen, Leave, Screen, Studying};

use crate::{
    Route,
    route::Printout,
    services::{
        Services,
        aids::Coaching,
        loader::{Chunk, Need},
    },
};
use screen::speak_note;

/// Why a route's screen did not open.
pub enum Detour {
    /// This route is taken instead.
    To(Box<Route>),
    /// A file turned out not to be what was asked for.
    BadFile(Need),
}

impl From<Route> for Detour {
    fn from(route: Route) -> Detour {
        Detour::To(Box::new(route))
    }
}

pub type Opened = Result<Box<dyn AnyScreen>, Detour>;

/// Makes [`needs`], and for each group of screens a function that opens them. Only that function reaches their code.
macro_rules! screens {
    ($services:ident; $($opens:ident $chunk:tt { $($route:pat, [$($file:expr),*] => $screen:expr;)* })*) => {
        /// The code and the files that have to be here before a route's screen can open.
        #[expect(unused_variables)]
        pub(crate) fn needs(route: &Route) -> (Option<Chunk>, &'static [Need]) {
            match route { $($($route => (screens!(@chunk $chunk), &[$($file),*]),)*)* }
        }

        $(#[allow(unused_variables, reason = "not every group needs the services")]
        pub(crate) fn $opens(route: Route, $services: &mut Services) -> Opened {
            match route {
                $($route => Ok(Box::new($screen)),)*
                _ => Err(Route::MENU.into()),
            }
        })*
    };
    (@chunk []) => { None };
    (@chunk [$chunk:expr]) => { Some($chunk) };
}

const COACH: Need = Need::COACH_TEXTS;
const HELP: Need = Need::Texts("help");
const PRINT: Need = Need::Texts("print");
const PATH: Need = Need::Texts("path");
const STUDY: Need = Need::STUDY_TEXTS;
const CLASS: Need = Need::Texts("class");
/// It has the code for sockets, and the screen of a game in a room.
const ROOMS: Need = Need::Chunk(Chunk::Together);
const TOGETHER: Need = Need::TOGETHER_TEXTS;

screens! {
    services;
    open_at_once [] {
        Route::Play(at), [] => play::Play::open_stored(at, services)?;
        Route::Game(played), [] => play::Play::spelled_out(played, services);
        Route::New(plan), [] => play::Play::new(plan, services)?;
        Route::Friend(envelope), [] => play::Play::open_link(envelope, services)?;
    }
    open_menu [Chunk::Menu] {
        Route::Menu { pages }, [] => menu::Menu::new(pages);
    }
    open_screens [Chunk::Screens] {
        Route::Help, [HELP] => help::Help;
        Route::Settings, [] => settings::Settings::new(services);
        Route::Rivals, [PATH] => rivals::Rivals;
        Route::Progress, [COACH, PATH] => progress::Progress::new(services);
        Route::Review { played, line, tree }, [COACH, STUDY] => review::Reviewer::new(played, line, tree, services)?;
        Route::Analysis { played, tree }, [COACH, STUDY] => analysis::Analysis::of_match(played, tree, services)?;
        Route::Study { kept, at }, [COACH, STUDY] => analysis::Analysis::of_study(kept, &at, services)?;
        Route::Studies { pages }, [COACH, STUDY] => studies::Studies::new(pages, services);
        Route::History { filter, pages }, [COACH, STUDY] => history::History { filter, pages };
        Route::Lessons, [COACH, Need::LESSONS] => lessons::Lessons::new(services)?;
        Route::Lesson { id, step }, [COACH, Need::LESSONS] => exercise::Exercise::of_lesson(&id, step, services)?;
        Route::Puzzles { shelf, pages }, [COACH, Need::PUZZLES] => puzzles::Puzzles::new(shelf, pages, services)?;
        Route::Puzzle(pick), [COACH, Need::PUZZLES] => exercise::Exercise::of_puzzle(pick, services)?;
    }
    open_reader [Chunk::Reader] {
        Route::Open, [STUDY] => open::Open::default();
    }
    open_class [Chunk::Class] {
        Route::Host(lectern), [ROOMS, TOGETHER, CLASS, COACH, Need::LESSONS, Need::PUZZLES] => host::Host::new(lectern, services)?;
        Route::Join(pin), [ROOMS, TOGETHER, CLASS] => join::Join::new(pin, services);
        Route::Meet(seeking), [ROOMS, TOGETHER, CLASS] => meet::Meet::new(seeking, services);
    }
    open_print [Chunk::Print] {
        Route::Print(results @ Printout::Results { .. }), [ROOMS, TOGETHER, CLASS, PRINT, Need::PUZZLES] => print::Print::new(results, services)?;
        Route::Print(printout), [HELP, COACH, STUDY, PRINT, Need::PUZZLES] => print::Print::new(printout, services)?;
    }
    open_together [Chunk::Together] {
        Route::Planner { is_online, plan }, [Need::TOGETHER_TEXTS] => planner::Planner::new(is_online, plan, services);
        Route::Live(entrance), [Need::TOGETHER_TEXTS] => live::Live::new(entrance, services)?;
    }
}

/// The way into a [`Chunk`]. Whatever only its functions reach is left out of the first download.
#[derive(Clone, Copy)]
pub struct Opener {
    pub(crate) open: fn(Route, &mut Services) -> Opened,
    /// Hands the services what the screens of the first download use of the chunk.
    pub(crate) install: fn(&mut Services),
}

impl Opener {
    pub const MENU: Opener = Opener { open: open_menu, install: |_| {} };
    pub const SCREENS: Opener = Opener {
        open: open_screens,
        install: |services| {
            services.make_aids = Some(|| Box::new(Coaching::default()));
            services.write_out = Some(Services::written_out);
        },
    };
    pub const READER: Opener = Opener { open: open_reader, install: |_| {} };
    pub const CLASS: Opener = Opener { open: open_class, install: |_| {} };
    pub const PRINT: Opener = Opener { open: open_print, install: |_| {} };
    pub const TOGETHER: Opener = Opener {
        open: open_together,
        install: |services| services.watch_rooms = Some(|services| Box::new(live::RoomPoller::start(services))),
    };

    /// For native code. The page must not call this, or no chunk would be split off.
    pub fn of(chunk: Chunk) -> Opener {
        match chunk {
            Chunk::Menu => Opener::MENU,
            Chunk::Screens => Opener::SCREENS,
            Chunk::Reader => Opener::READER,
            Chunk::Together => Opener::TOGETHER,
            Chunk::Class => Opener::CLASS,
            Chunk::Print => Opener::PRINT,
        }
    }
}
