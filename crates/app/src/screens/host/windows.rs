//! What each window in front of the host's screen holds.

use super::{Host, Message, Tile, Window, assign};
use crate::{
    Route, Texts,
    board::{size_label, speech},
    gathering::{Hosting, words},
    icon, key,
    panel::{Choices, Control, Look},
    route::Lectern,
    services::Services,
    text::Key,
};
use dotbox_party::{
    live::IDLE_DAYS,
    tournament::{Activity, Board, Command, Format, HostView, MemberId, Phase, Rules},
};
use dotbox_rules::Size;

/// The latest so many games are listed. The file has them all.
const MOST_LISTED: usize = 300;

#[derive(Clone, Default, PartialEq)]
pub struct Pane {
    pub text: Option<String>,
    pub tile: Option<Tile>,
    pub choices: Vec<Choices<Message>>,
    pub actions: Vec<Control>,
}

/// The part of a window that is drawn once.
#[derive(Clone, PartialEq)]
pub enum Content {
    Plain,
    /// The digits and their QR code.
    Invitation,
    /// A field for this member's name.
    Name(MemberId),
    /// A field for a puzzle's number.
    PuzzleNumber,
    Link(Box<Route>),
}

fn button(look: Look, key: Key, message: Message, texts: &Texts) -> Control {
    Control::new(look, texts.get(key), message)
}

/// A list that has `current` in it, whether or not that is one of the usual values.
fn choice<T: Copy + PartialEq>(
    label: String,
    usual: impl IntoIterator<Item = T>,
    current: T,
    option: impl Fn(T) -> (String, Command),
) -> Choices<Message> {
    let mut values = Vec::from_iter(usual);
    if !values.contains(&current) {
        values.push(current);
    }
    let chosen = values.iter().position(|&value| value == current).unwrap_or(0);
    let options = values.into_iter().map(option).map(|(name, command)| (name, Message::Give(command))).collect();
    Choices { label, options, chosen }
}

fn switch(
    label: Key,
    [off, on]: [Key; 2],
    is_on: bool,
    set: impl Fn(bool) -> Command,
    texts: &Texts,
) -> Choices<Message> {
    choice(texts.get(label), [false, true], is_on, |it| (texts.get(if it { on } else { off }), set(it)))
}

fn rules(rules: Rules, texts: &Texts) -> Pane {
    const NO_YES: [Key; 2] = [key::HOST_NO, key::HOST_YES];
    let both_sides = matches!(rules.format, Format::Rounds { both_sides: true, .. });
    let arenas = [5, 10, 15, 20, 30, 45].map(|minutes| Format::Arena { minutes });
    let rounds = [None, Some(3), Some(4), Some(5), Some(7), Some(9)].map(|count| Format::Rounds { count, both_sides });
    let clock_name =
        |it: Option<u32>| it.map_or(texts.get(key::PLAN_NONE), |it| texts.counted(key::PLAN_MINUTES, it as usize));
    let mut choices = vec![
        choice(texts.get(key::HOST_FORMAT), arenas.into_iter().chain(rounds), rules.format, |format| {
            (words::format_name(format, texts), Command::Choose(Rules { format, ..rules }))
        }),
        choice(texts.get(key::HOST_BOARD), (3..=7).flat_map(|side| Size::new(side, side)), rules.size, |size| {
            (size_label(size), Command::Choose(Rules { size, ..rules }))
        }),
        switch(key::PLAN_QUICK, NO_YES, rules.quick, |quick| Command::Choose(Rules { quick, ..rules }), texts),
        choice(
            texts.get(key::PLAN_CLOCK),
            [None, Some(1), Some(3), Some(5), Some(10), Some(20)],
            rules.clock,
            |clock| (clock_name(clock), Command::Choose(Rules { clock, ..rules })),
        ),
    ];
    let Format::Rounds { count, .. } = rules.format else {
        return Pane { text: Some(texts.get(key::HOST_ARENA_ABOUT)), choices, ..Pane::default() };
    };
    let sides = |both_sides| Command::Choose(Rules { format: Format::Rounds { count, both_sides }, ..rules });
    choices.push(switch(key::HOST_BOTH_SIDES, NO_YES, both_sides, sides, texts));
    Pane { text: Some(texts.get(key::HOST_ROUNDS_ABOUT)), choices, ..Pane::default() }
}

/// A list that does something once anything but its heading is chosen.
fn menu(
    label: Key,
    options: impl Iterator<Item = (String, Message)>,
    window: Window,
    texts: &Texts,
) -> Choices<Message> {
    let heading = (texts.get(key::HOST_CHOOSE), Message::Show(Some(window)));
    Choices { label: texts.get(label), options: [heading].into_iter().chain(options).collect(), chosen: 0 }
}

fn member(view: &HostView, id: MemberId, texts: &Texts) -> Option<Pane> {
    let row = view.rows.iter().find(|row| row.member == id)?;
    let mut actions = vec![button(Look::Plain, key::HOST_REMOVE, Message::Conclude(Command::Remove(id)), texts)];
    if let Activity::Playing(table) = row.activity {
        actions.insert(0, button(Look::Plain, key::HOST_WATCH, Message::Show(Some(Window::Board(table))), texts));
    }
    // In the order of joining, so that the list stays still while the standings move.
    let mut earlier = Vec::from_iter(view.rows.iter().filter(|other| other.member < id));
    earlier.sort_by_key(|other| other.member);
    let put_back = |place| Message::Conclude(Command::PutBack { newcomer: id, place });
    let places = earlier.iter().map(|other| (other.name.clone(), put_back(other.member)));
    let choices =
        Vec::from_iter((!earlier.is_empty()).then(|| menu(key::HOST_PUT_BACK, places, Window::Member(id), texts)));
    Some(Pane { choices, actions, ..Pane::default() })
}

fn more(view: &HostView, texts: &Texts) -> Pane {
    let show = |key, window| button(Look::Plain, key, Message::Show(Some(window)), texts);
    let mut choices = vec![
        switch(
            key::HOST_DOOR,
            [key::HOST_DOOR_CLOSED, key::HOST_DOOR_OPEN],
            view.is_door_open,
            Command::OpenDoor,
            texts,
        ),
        switch(
            key::HOST_NAMES,
            [key::HOST_NAMES_MADE_UP, key::HOST_NAMES_TYPED],
            view.may_rename,
            Command::AllowNames,
            texts,
        ),
    ];
    let removed = view.removed.iter().map(|(id, name)| (name.clone(), Message::Conclude(Command::Readmit(*id))));
    choices.extend((!view.removed.is_empty()).then(|| menu(key::HOST_READMIT, removed, Window::More, texts)));
    let mut actions =
        vec![show(key::HOST_TASK, Window::Task), button(Look::Plain, key::HOST_INVITE, Message::Invite, texts)];
    if view.overview.phase != Phase::Gathering {
        actions.push(show(key::HOST_GAMES, Window::Games));
        actions.push(button(Look::Plain, key::HOST_SAVE_RESULTS, Message::SaveResults, texts));
        actions.push(button(Look::Plain, key::HOST_SAVE_GAMES, Message::SaveGames, texts));
    }
    actions.extend([show(key::HOST_KEY, Window::Key { is_shown: false }), show(key::HOST_DELETE, Window::Delete)]);
    Pane { text: Some(texts.counted(key::HOST_KEPT, IDLE_DAYS as usize)), choices, actions, ..Pane::default() }
}

fn review(board: &Board, look: Look, label: String) -> Control {
    Control::new(look, label, Route::review(board.played.clone()))
}

fn games(hosting: &Hosting, services: &Services) -> Pane {
    let row = |board: &Board| {
        let Tile { view, names: [blue, red], .. } = Tile::of(board, services);
        review(board, Look::Row, format!("{blue} {} {red}", view.score_label()))
    };
    let text = match (hosting.fetching, hosting.games.len()) {
        (Some(_), _) => key::LOADING,
        (None, 0) => key::HOST_NO_GAMES,
        (None, _) => key::HOST_GAMES_ABOUT,
    };
    let actions = hosting.games.values().rev().take(MOST_LISTED).map(row).collect();
    Pane { text: Some(services.texts().get(text)), actions, ..Pane::default() }
}

fn board(board: &Board, services: &Services) -> Pane {
    let (tile, texts) = (Tile::of(board, services), services.texts());
    let review = board.played.is_over().then(|| review(board, Look::Primary, texts.get(key::REVIEW)).icon(icon::GRAPH));
    let text = Some(speech::standing(&tile.view, texts));
    Pane { text, tile: Some(tile), actions: Vec::from_iter(review), ..Pane::default() }
}

impl Host {
    /// The window that is open, with its title.
    pub fn window(&self, services: &Services) -> Option<(Window, String, Content)> {
        let hosting = services.escort::<Hosting>()?;
        let (window, texts) = (hosting.window?, services.texts());
        let (title, content) = match window {
            Window::Member(id) => {
                let row = hosting.view.as_ref()?.rows.iter().find(|row| row.member == id)?;
                return Some((window, row.name.clone(), Content::Name(id)));
            }
            Window::Invitation => (key::JOIN_TITLE, Content::Invitation),
            Window::Rules => (key::HOST_RULES, Content::Plain),
            Window::Board(_) => (key::HOST_WATCH, Content::Plain),
            Window::Task => (key::HOST_TASK, Content::PuzzleNumber),
            Window::Games => (key::HOST_GAMES, Content::Plain),
            Window::More => (key::HOST_MORE, Content::Plain),
            Window::Key { is_shown: false } => (key::HOST_KEY, Content::Plain),
            Window::Key { is_shown: true } => (
                key::HOST_KEY,
                Content::Link(Route::Host(Lectern::Key(hosting.pin()?, hosting.secret.clone()?)).into()),
            ),
            Window::End => (key::HOST_END, Content::Plain),
            Window::Delete => (key::HOST_DELETE, Content::Plain),
        };
        Some((window, texts.get(title), content))
    }

    /// What may change while the window is open.
    pub fn pane(&self, services: &Services) -> Option<Pane> {
        let hosting = services.escort::<Hosting>()?;
        let (view, texts) = (hosting.view.as_ref()?, services.texts());
        let ask = |question, answer, message| {
            let actions = vec![button(Look::Primary, answer, message, texts)];
            Pane { text: Some(texts.get(question)), actions, ..Pane::default() }
        };
        Some(match hosting.window? {
            Window::Invitation | Window::Key { is_shown: true } => Pane::default(),
            Window::Rules => rules(view.overview.rules, texts),
            Window::Member(id) => member(view, id, texts)?,
            Window::Board(_) => board(hosting.enlarged.as_ref()?, services),
            Window::Task => {
                let tasks = self.tasks(services).into_iter().map(|(name, route)| (name, assign(&route)));
                let choices = vec![menu(key::HOST_TASK_LIST, tasks, Window::Task, texts)];
                Pane { text: Some(texts.get(key::HOST_TASK_ABOUT)), choices, ..Pane::default() }
            }
            Window::Games => games(hosting, services),
            Window::More => more(view, texts),
            Window::Key { is_shown: false } => {
                ask(key::HOST_KEY_WARNING, key::HOST_KEY_SHOW, Message::Show(Some(Window::Key { is_shown: true })))
            }
            Window::End => ask(key::HOST_END_ASK, key::HOST_END_NOW, Message::Conclude(Command::End)),
            Window::Delete => ask(key::HOST_DELETE_ASK, key::HOST_DELETE_NOW, Message::Give(Command::Delete)),
        })
    }
}
