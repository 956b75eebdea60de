//! What can happen to the app, and what it asks of the browser in return.

use crate::{GameId, Opponent, Route, Session, Ticket, board::Ink, sound::Sound, stored::Theme, study, text::Language};
use dotbox_record::Letter;
use dotbox_rules::{Game, Line, Size};

#[derive(Clone)]
pub enum Event {
    /// The address bar now has this fragment.
    Address(String),
    Go(Route),
    Change(Setting),
    DismissNotice,
    /// Shows a message that the browser layer has to give, by its key.
    Notify(&'static str),

    /// Starts a game as chosen in the menu.
    Start,
    Draw(Line),
    Undo,
    Restart,
    Rematch,
    Discard(GameId),
    /// Returns to a game that was just removed or restarted.
    BringBack(Box<Session>),

    /// Takes a friend's link that the person was warned about.
    AcceptLetter(Box<Letter>),
    /// Offers the link that carries this turn to the friend.
    SendTurn,
    ShareTable,
    /// Offers a game, with a link to this route.
    Share(Game, Route),
    CloseSharing,
    OpenRecord {
        text: String,
        size: Option<Size>,
    },
    /// Opens a record in the review instead of at the table.
    ReviewRecord {
        text: String,
        size: Option<Size>,
    },
    ExportData,
    ExportUnreadable,
    ImportData(String),
    EraseData,

    /// The pause before the next line of the computer, or of a replay, is over.
    PauseOver(Ticket),
    WorkerReplied(String),
    WorkerFailed,
    /// The time allowed for this attempt to reach the worker is up.
    WorkerOverdue(Ticket),
    WorkerRested,
    Hidden(bool),
    /// Another tab wrote to storage.
    StorageChanged,
    LoadTexts(&'static str),
    TextsArrived {
        file: &'static str,
        language: Language,
        source: Option<String>,
    },

    Study(study::Event),
}

#[derive(Clone, Debug)]
pub enum Setting {
    Opponent(Opponent),
    Size(Size),
    BlueStarts(bool),
    Sound(bool),
    Language(Language),
    Theme(Theme),
    Name(Ink, String),
    TypedMoves(bool),
    LetterKeys(bool),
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
    After {
        millis: u32,
        event: Event,
    },
    /// Fetches one of the site's own files. The text is `None` if that failed.
    Fetch {
        path: String,
        then: Box<dyn FnOnce(Option<String>) -> Event>,
    },
    Sound(Sound),
    /// Says a sentence to screen readers.
    Announce(String),
    Download {
        name: &'static str,
        text: String,
    },
}
