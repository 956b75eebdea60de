//! A screen for each route. Each owns its state, shares the [`Services`], and knows no other screen.
//!
//! They stand behind a trait, not in an enum: one `match` over all of them would put all in the first download.

mod analysis;
mod exercise;
pub mod help;
pub mod library;
pub mod live;
pub mod menu;
mod open;
pub mod planner;
mod play;
pub mod review;
mod rivals;
mod settings;
mod waiting;

pub use analysis::Analysis;
pub use exercise::Exercise;
pub use help::Help;
pub use live::Live;
pub use menu::Menu;
pub use open::Open;
pub use planner::Planner;
pub use play::Play;
pub use review::Reviewer;
pub use rivals::{Rivals, Standing};
pub use settings::Settings;
pub use waiting::Waiting;

use crate::{
    Action, Route, Session, Setting, Ticket,
    board::BoardView,
    icon::{self, Icon},
    key,
    panel::{Control, Look, Notes},
    route::{Door, Fault},
    services::{
        Services,
        aids::{Aids, Coaching},
        jobs::Answer,
        loader::{Need, Part},
        socket::SocketNews,
    },
    study::{Desk, Listing, Study},
};
use dotbox_party::{Handicap, Strength};
use dotbox_rules::Line;
use std::any::Any;

pub trait Screen: Any {
    /// The address that leads back to this very place.
    fn route(&self) -> Route;

    fn update(&mut self, _action: Action, _services: &mut Services) -> Option<Leave> {
        None
    }

    fn hear(&mut self, _news: News, _services: &mut Services) -> Option<Leave> {
        None
    }

    fn title(&self, services: &Services) -> String;

    /// The rival who is drawn beside the title.
    fn face(&self) -> Option<Icon> {
        None
    }

    fn board(&self, _services: &Services) -> Option<BoardView> {
        None
    }

    /// The one control beside the title.
    fn corner(&self, _services: &Services) -> Option<Control> {
        None
    }

    fn notes(&self, _services: &Services) -> Notes {
        Notes::default()
    }

    fn tools(&self, _services: &Services) -> Vec<Control> {
        Vec::new()
    }
}

/// A screen that works on a study, and so has a move list.
pub trait Studying: Screen {
    fn desk(&self) -> &Desk;

    fn listing(&self, services: &Services) -> Listing;

    /// The buttons over the move list.
    fn list_tools(&self, services: &Services) -> Vec<Control>;
}

/// What the services tell the screen.
pub enum News {
    TimeUp(Ticket),
    Answer(Answer),
    /// Another tab changed the stored data.
    StoreChanged,
    /// Something that was asked of the loader has arrived, or else has failed.
    Loaded(bool),
    Socket(SocketNews),
    /// The page has come into view.
    Shown,
}

/// Where a screen goes when it is done.
pub enum Leave {
    To(Route),
    /// In this screen's place in the browser's history.
    Instead(Route),
    /// To a new game.
    Play(Box<Session>),
}

/// A screen, or the route to take instead.
pub type Opened = Result<Box<dyn Screen>, Box<Route>>;

/// One [`Part`] of the code. Whatever only these functions reach is left out of the first download.
#[derive(Clone, Copy)]
pub struct Kit {
    open: fn(Route, &mut Services) -> Opened,
    pub(crate) aids: Option<fn() -> Box<dyn Aids>>,
    pub(crate) together: Option<Together>,
}

/// What the menu and the game use of [`Part::Together`].
#[derive(Clone, Copy)]
pub(crate) struct Together {
    pub lookout: fn(&mut Services) -> Box<dyn menu::Lookout>,
    pub choose: fn(Strength, &Session) -> Option<Line>,
}

impl Kit {
    pub const SCREENS: Kit = Kit { open: open_later, aids: Some(|| Box::new(Coaching::default())), together: None };
    pub const READER: Kit = Kit { open: |_, _| Ok(Box::new(Open::default())), aids: None, together: None };
    pub const TOGETHER: Kit = Kit {
        open: open_together,
        aids: None,
        together: Some(Together {
            lookout: |services| Box::new(live::Rounds::start(services)),
            choose: |strength, session| strength.choose(session.game(), &session.sheet(), session.id),
        }),
    };

    /// For tests. The page must not call this, or no part would be split off.
    pub fn of(part: Part) -> Kit {
        match part {
            Part::Screens => Kit::SCREENS,
            Part::Reader => Kit::READER,
            Part::Together => Kit::TOGETHER,
        }
    }
}

/// What has to be here before a route's screen can open.
pub(crate) fn needs(route: &Route) -> &'static [Need] {
    const CODE: Need = Need::Code(Part::Screens);
    match route {
        Route::Menu { .. } | Route::Play(_) | Route::Game(_) | Route::New(_) | Route::Friend(_) => &[],
        Route::Planner { .. } | Route::Live(_) => Need::TOGETHER,
        Route::Settings => &[CODE],
        Route::Open => &[Need::Code(Part::Reader), Need::STUDY_TEXTS],
        Route::Help => &[CODE, Need::Texts("help")],
        Route::Rivals => &[CODE, Need::COACH_TEXTS],
        Route::Review { .. }
        | Route::Analysis { .. }
        | Route::Study { .. }
        | Route::Studies { .. }
        | Route::History { .. } => &[CODE, Need::COACH_TEXTS, Need::STUDY_TEXTS],
        Route::Lessons | Route::Lesson { .. } => &[CODE, Need::COACH_TEXTS, Need::LESSONS],
        Route::Puzzles { .. } | Route::Puzzle(_) => &[CODE, Need::COACH_TEXTS, Need::PUZZLES],
    }
}

pub(crate) fn open(route: Route, services: &mut Services) -> Opened {
    let play = match route {
        Route::Menu { pages } => return Ok(Box::new(Menu::new(pages, services))),
        Route::Play(at) => Play::resume(at, services),
        Route::Game(game) => Some(Play::spelled_out(game, services)),
        Route::Review { game, .. } | Route::Analysis { game: Some(game), .. }
            if game.seats.iter().any(|it| it.count() > 2) =>
        {
            services.notify(key::COACH_FOR_TWO);
            return Err(Route::Game(game).into());
        }
        // A board that is left out is known only now.
        Route::New(plan) | Route::Live(Door::New(plan))
            if plan.terms.handicap > Handicap::most(plan.size.unwrap_or(services.settings().size)) =>
        {
            services.notice = Some(Fault::Part(key::ROUTE_CLASH, "handicap".into()).explain(services.texts()).into());
            return Err(Route::MENU.into());
        }
        Route::New(plan) => Some(Play::new(plan, services)),
        Route::Friend(letter) => Play::receive(letter, services),
        route => {
            let Some(&Need::Code(part)) = needs(&route).first() else { return Err(Route::MENU.into()) };
            return (services.loader.kit(part).ok_or(Route::MENU)?.open)(route, services);
        }
    };
    let play = play.ok_or(Route::MENU)?;
    match play.session().open_room() {
        Some(code) => Err(Route::Live(Door::Code(code)).into()),
        None => Ok(Box::new(play)),
    }
}

fn open_together(route: Route, services: &mut Services) -> Opened {
    match route {
        Route::Planner { is_online, plan } => Ok(Box::new(Planner::new(is_online, plan, services))),
        Route::Live(door) => Ok(Box::new(Live::new(door, services)?)),
        _ => Err(Route::MENU.into()),
    }
}

fn open_later(route: Route, services: &mut Services) -> Opened {
    match route {
        Route::Help => Ok(Box::new(Help)),
        Route::Rivals => Ok(Box::new(Rivals)),
        Route::Settings => Ok(Box::new(Settings::new(services))),
        Route::Review { game, line, tree } => Ok(Box::new(Reviewer::new(game, line, tree, services))),
        Route::Analysis { game, tree } => Ok(Box::new(Analysis::of_game(game, tree, services))),
        Route::Study { kept, at } => Analysis::of_study(kept, &at, services),
        Route::Studies { pages } => Ok(Box::new(library::Studies::new(pages, services))),
        Route::History { filter, pages } => Ok(Box::new(library::History { filter, pages })),
        route => library::open(route, services),
    }
}

pub fn sound_switch(services: &Services) -> Control {
    let on = services.settings().sound;
    let switch = Control::new(Look::Switch, services.texts().get(key::SOUND), Setting::Sound(!on));
    switch.icon(if on { icon::SOUND } else { icon::MUTED }).pressed(on)
}

/// Shows the board's coordinates and its field for typed moves.
fn typing_switch(services: &Services) -> Control {
    let on = services.settings().typed_moves;
    Control::tool(services.texts().get(key::TYPING), icon::KEYBOARD, Setting::TypedMoves(!on)).pressed(on)
}

fn share_button(services: &Services) -> Control {
    Control::tool(services.texts().get(key::SHARE), icon::SHARE, Action::Share)
}

/// The study in an address. If its token is damaged, that is said.
fn read_tree(token: &str, services: &mut Services) -> Option<Study> {
    Study::of_token(token).or_else(|| {
        services.notify(key::STUDY_DAMAGED);
        None
    })
}

fn steppers(can_go_back: bool, can_go_forward: bool, services: &Services) -> [Control; 2] {
    let stepper =
        |key, icon, lines| Control::new(Look::Stepper, services.texts().get(key), Action::Step(lines)).icon(icon);
    [
        stepper(key::STEP_BACK, icon::BACK, -1).only_if(can_go_back),
        stepper(key::STEP_FORWARD, icon::FORWARD, 1).only_if(can_go_forward),
    ]
}

fn speak_note(screen: &dyn Screen, services: &mut Services) {
    if let Some(note) = screen.notes(services).note {
        services.announce(&[note.spoken(services.texts())]);
    }
}
