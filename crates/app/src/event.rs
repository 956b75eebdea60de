//! What can happen to the app, and what it asks of the browser in return.

use crate::{
    GameId, Opponent, Route,
    route::{Filter, Plan, Shelf, StoredAt},
    screens::{Kit, live::Step},
    services::{
        loader::Part,
        socket::{SocketNews, SocketOrder},
        store::Paper,
    },
    sound::Sound,
    study::Edit,
    text::Language,
};
use dotbox_party::Colour;
use dotbox_record::Envelope;
use dotbox_rules::{Line, Size};

/// Numbers a job or a timer, so that a late one can be told from the current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(crate) u32);

/// What the browser reports.
pub enum Event {
    Act(Action),
    /// The address bar now has this fragment.
    Address(String),
    TimeUp(Ticket),
    WorkerReplied(String),
    WorkerFailed,
    Socket(Ticket, SocketNews),
    Hidden(bool),
    /// Another tab changed this key of the storage, or perhaps any.
    StorageChanged(Option<String>),
    /// Whether the browser has promised not to clear the storage by itself.
    Persisted(bool),
    /// Whether the whole site is there for offline use.
    OfflineCopy(bool),
    /// The text is `None` if the file could not be fetched.
    Fetched {
        path: String,
        text: Option<String>,
    },
    CodeArrived(Part, Option<Kit>),
}

/// What the person does. A screen ignores those that it has no use for.
#[derive(Clone, PartialEq)]
pub enum Action {
    Go(Route),
    Change(Setting),
    DismissNotice,
    CloseSharing,
    /// Fetches again what failed to load.
    Reload,
    Remove(StoredAt),
    BringBack(StoredAt),

    /// Starts a game as chosen in the menu.
    Start,
    /// Lists this many pages of games.
    List(usize),
    Browse(Shelf),

    Draw(Line),
    Undo,
    Redo,
    Restart,
    Rematch,
    Hint,
    /// Looks for a way on after a run of losses.
    Console,
    ToggleStructure,
    Share,
    /// Offers the link that carries this turn to the friend.
    SendTurn,
    /// Takes a friend's link that the person was warned about.
    AcceptLetter(Box<Envelope>),

    /// Changes the choices for a new game.
    Plan(Plan),
    /// Enters the room that a typed code or a pasted link names.
    Join(String),
    Live(Step),

    /// Shows the position after this many lines.
    Seek(usize),
    Step(isize),
    /// Stops the proving, or starts it again.
    ToggleThinking,
    /// The same for the engine's work on the one position that is shown.
    ToggleEvaluating,
    /// Plays best play on the board, or goes back to the game.
    ToggleBestPlay,
    /// Plays on against the engine from a review, or takes back a wrong line in an exercise.
    TryAgain,
    NextStep,
    ToggleSetUp,
    SwapColours,
    Resize(Size),
    Edit(Edit),
    ToggleMoves,
    /// Shows one of the things that a review begins with.
    ShowTip(usize),
    Filter(Filter),
    /// Saves the listed games or studies as one file.
    ExportList,
    SetStudyRemoved(GameId, bool),

    ReadRecord {
        text: String,
        to_review: bool,
    },
    ReadFile(Vec<u8>),
    /// Reads the last record again, as OpenSpiel's action numbers.
    ReadActionNumbers,
    ExportData,
    ExportAside,
    ImportData(String),
    EraseData,
    /// A file that was picked is over the screen's limit, or could not be read.
    FileRefused {
        is_too_large: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Opponent(Opponent),
    Size(Size),
    BlueStarts(bool),
    Sound(bool),
    Language(Language),
    Paper(Paper),
    Name(Colour, String),
    TypedMoves(bool),
    LetterKeys(bool),
    Warning(bool),
    Furigana(bool),
}

pub enum Effect {
    /// Shows a fragment in the address bar, without reporting it back.
    Address {
        fragment: String,
        replace: bool,
    },
    /// Posts a message to the worker, starting one if none runs.
    Post(String),
    StopWorker,
    /// Is asked for only once [`Part::Together`] has arrived, which has the code for it.
    Socket(SocketOrder),
    After {
        millis: u32,
        ticket: Ticket,
    },
    /// Fetches one of the site's own files.
    Fetch(String),
    LoadCode(Part),
    /// Asks the browser not to clear the storage by itself.
    Persist,
    Sound(Sound),
    /// Says a sentence to screen readers.
    Announce(String),
    Download {
        name: &'static str,
        text: String,
    },
}

impl From<Route> for Action {
    fn from(route: Route) -> Action {
        Action::Go(route)
    }
}

impl From<Setting> for Action {
    fn from(setting: Setting) -> Action {
        Action::Change(setting)
    }
}
