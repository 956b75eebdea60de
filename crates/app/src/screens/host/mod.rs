//! The host's screen, which is made for a projector.

mod display;
mod windows;

pub use crate::gathering::Window;
pub use display::{Line, Tile};
pub use windows::{Content, Pane};

use super::{Detour, Leave, Screen};
use crate::{
    Effect, Route, ScreenMessage,
    coaching::words::wording,
    collection::{self, Collection},
    gathering::{Hosting, words},
    icon, key,
    panel::{Control, Look, Notes},
    route::{Daily, Lectern, Pick, Printout},
    services::{Services, Shared, Sharing},
};
use dotbox_party::{
    name,
    tournament::{Command, Format, HostView, MemberId, Phase, Pin, Task, export},
};

pub struct Host {
    lectern: Lectern,
    lessons: Vec<dotbox_coach::Lesson>,
    puzzles: Collection,
}

#[derive(Clone, PartialEq)]
pub enum Message {
    Give(Command),
    /// Gives a command, and closes the window.
    Conclude(Command),
    Show(Option<Window>),
    Rename(MemberId, String),
    /// Sends the class to the puzzle with this number, as it was typed.
    AssignPuzzle(String),
    SaveResults,
    SaveGames,
    /// Offers the link by which people join.
    Invite,
}

impl ScreenMessage for Message {}

fn assign(route: &Route) -> Message {
    Message::Conclude(Command::Assign(Task::try_from(route.to_string().replacen("#/", "", 1)).ok()))
}

impl Host {
    pub(super) fn new(lectern: Lectern, services: &mut Services) -> Result<Host, Detour> {
        let (lessons, puzzles) = (collection::lessons(services)?, Collection::read(services)?);
        Hosting::ensure(&lectern, services);
        Ok(Host { lectern, lessons, puzzles })
    }

    fn view<'a>(&self, services: &'a Services) -> Option<&'a HostView> {
        services.escort::<Hosting>()?.view.as_ref()
    }

    /// `None` until the server has answered.
    pub fn stage(&self, services: &Services) -> Option<(Pin, Phase)> {
        Some((services.escort::<Hosting>()?.pin()?, self.view(services)?.overview.phase))
    }

    /// What the class can be sent to, besides a puzzle by its number.
    fn tasks(&self, services: &Services) -> Vec<(String, Route)> {
        let texts = services.texts();
        let dailies = [(key::PUZZLE_TODAY, Daily::Easy), (key::PUZZLE_TODAY_HARD, Daily::Hard)];
        let dailies = dailies.map(|(key, daily)| (texts.get(key), Route::Puzzle(Pick::Today(daily))));
        let lessons = self.lessons.iter().zip(1..);
        let lessons =
            lessons.map(|(it, number)| (format!("{number}. {}", wording(&it.title, texts)), Route::lesson(&it.id)));
        dailies.into_iter().chain(lessons).collect()
    }

    /// The button that begins it, while that is to come.
    pub fn start(&self, services: &Services) -> Option<Control> {
        let view = self.view(services).filter(|view| view.overview.phase == Phase::Gathering)?;
        let least = if matches!(view.overview.rules.format, Format::Arena { .. }) { 1 } else { 2 };
        let start = Control::new(Look::Primary, services.texts().get(key::HOST_START), Message::Give(Command::Start));
        Some(start.only_if(view.rows.len() >= least))
    }

    fn save_results(&self, services: &mut Services) -> Option<()> {
        let headings = services.texts().get(key::HOST_COLUMNS);
        let headings = Vec::from_iter(headings.split(',').map(String::from)).try_into().ok()?;
        let text = export::csv(headings, &self.view(services)?.rows);
        services.browser.ask(Effect::Download { name: "dotbox-results.csv", text });
        Some(())
    }
}

impl Screen for Host {
    type Message = Message;

    fn route(&self) -> Route {
        Route::Host(self.lectern.clone())
    }

    fn update(&mut self, message: Message, services: &mut Services) -> Option<Leave> {
        services.notice = None;
        let (command, window) = match message {
            Message::Give(command) => (Some(command), None),
            Message::Conclude(command) => (Some(command), Some(None)),
            Message::Show(window) => (None, Some(window)),
            Message::Rename(member, name) => (Some(Command::Rename { member, name: name::tidy(&name) }), Some(None)),
            Message::AssignPuzzle(text) => {
                let puzzle = self.puzzles.numbered().find(|(number, ..)| text.trim().parse() == Ok(*number));
                match puzzle {
                    Some((_, id, _)) => return self.update(assign(&Route::Puzzle(Pick::Id(id))), services),
                    None => services.notify(key::NO_SUCH_PUZZLE),
                }
                (None, Some(None))
            }
            Message::SaveResults => {
                self.save_results(services);
                return None;
            }
            Message::Invite => {
                let (pin, _) = self.stage(services)?;
                services.share(Sharing { route: Route::Join(Some(pin)), what: Shared::Tournament });
                (None, Some(None))
            }
            Message::SaveGames => {
                services.with_escort(Hosting::download_pgn);
                return None;
            }
        };
        services.with_escort(|hosting: &mut Hosting, services| {
            if let Some(command) = command {
                hosting.give(command, services);
            }
            if let Some(window) = window {
                hosting.show(window, services);
            }
        });
        None
    }

    fn title(&self, services: &Services) -> String {
        let (Some(hosting), Some(view), texts) = (services.escort::<Hosting>(), self.view(services), services.texts())
        else {
            return services.texts().get(key::CLASS_TITLE);
        };
        let progress = words::progress(&view.overview, hosting.link.now(services), texts);
        match view.overview.phase {
            _ if view.overview.task.is_some() => {
                let done = view.rows.iter().filter(|row| row.has_done_task).count();
                texts.with(key::HOST_FINISHED, &[("done", done.into()), ("count", view.rows.len().into())])
            }
            Phase::Gathering => texts.counted(key::HOST_JOINED, view.rows.len()),
            Phase::Playing if view.overview.is_paused => format!("{} · {progress}", texts.get(key::HOST_PAUSED)),
            _ => progress,
        }
    }

    fn corner(&self, services: &Services) -> Option<Control<Message>> {
        let more =
            Control::tool(services.texts().get(key::HOST_MORE), icon::SETTINGS, Message::Show(Some(Window::More)));
        self.view(services).map(|_| more)
    }

    fn notes(&self, services: &Services) -> Notes<Message> {
        let (Some(hosting), texts) = (services.escort::<Hosting>(), services.texts()) else { return Notes::default() };
        let trouble = hosting.link.trouble.map(|trouble| texts.get(words::trouble_key(trouble)));
        let Some(HostView { overview, .. }) = &hosting.view else {
            let join =
                hosting.pin().filter(|_| hosting.secret.is_none()).map(|pin| (key::JOIN_TITLE, Route::Join(Some(pin))));
            let is_gone = hosting.pin().is_some() && hosting.link.has_given_up();
            let way_out = join.or(is_gone.then(|| (key::HOST_NEW, Route::new_tournament())));
            let actions =
                Vec::from_iter(way_out.map(|(key, route)| Control::new(Look::Primary, texts.get(key), route)));
            return Notes { status: trouble.or(Some(texts.get(key::LIVE_CONNECTING))), actions, ..Notes::default() };
        };
        let give = |look, key, command| Control::new(look, texts.get(key), Message::Give(command));
        let show = |label, window| Control::new(Look::Plain, label, Message::Show(Some(window)));
        let end = show(texts.get(key::HOST_END), Window::End);
        let actions = match overview.phase {
            _ if overview.task.is_some() => vec![give(Look::Primary, key::HOST_CALL_BACK, Command::Assign(None))],
            Phase::Gathering => vec![show(words::summary(overview.rules, texts), Window::Rules)],
            Phase::Playing if overview.is_paused => {
                vec![give(Look::Primary, key::HOST_RESUME, Command::Pause(false)), end]
            }
            Phase::Playing => vec![give(Look::Plain, key::HOST_PAUSE, Command::Pause(true)), end],
            Phase::Over => [
                show(texts.get(key::HOST_GAMES), Window::Games),
                Control::new(Look::Plain, texts.get(key::HOST_SAVE_RESULTS), Message::SaveResults),
            ]
            .into_iter()
            .chain(hosting.pin().map(|pin| {
                let results = Route::Print(Printout::Results { pin, honours_all: false });
                Control::new(Look::Plain, texts.get(key::PRINT), results)
            }))
            .collect(),
        };
        let footnote = (overview.phase == Phase::Over).then(|| texts.get(words::tie_breaks(overview)));
        Notes { status: trouble, actions, footnote, ..Notes::default() }
    }
}
