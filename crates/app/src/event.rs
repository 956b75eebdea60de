//! What can happen to the app, and what it asks of the browser in return.

use crate::{
    Action, Opponent,
    picture::Picture,
    screens::Opener,
    services::{
        jobs::WorkerId,
        loader::Chunk,
        socket::{SocketNews, SocketOrder},
        store::Paper,
    },
    sound::Sound,
    text::Language,
};
use dotbox_party::Colour;
use dotbox_rules::Size;

/// Numbers a job or a timer, so that a late one can be told from the current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(crate) u32);

/// What the browser reports.
pub enum Event {
    Act(Action),
    /// The address bar now has this fragment.
    Address(String),
    TimeUp(Ticket),
    WorkerReplied(WorkerId, String),
    WorkerFailed(WorkerId),
    Socket(Ticket, SocketNews),
    Hidden(bool),
    /// Another tab changed this key of the storage, or perhaps any.
    StorageChanged(Option<String>),
    /// Whether the browser has promised not to clear the storage by itself.
    Persisted(bool),
    /// The page was opened from an iPhone's home screen, where it has a store apart from Safari's.
    OnHomeScreen,
    /// Whether the whole site is there for offline use.
    OfflineCopy(bool),
    /// The text is `None` if the file could not be fetched.
    Fetched {
        path: String,
        text: Option<String>,
    },
    /// The opener is `None` if the chunk could not be fetched.
    ChunkLoaded(Chunk, Option<Opener>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Opponent(Opponent),
    Size(Size),
    PlayedBefore(bool),
    /// `None` has the name on the stamp.
    Picture(Option<Picture>),
    Sound(bool),
    Language(Language),
    Paper(Paper),
    Name(Colour, String),
    TypedMoves(bool),
    LetterKeys(bool),
    Warning(bool),
    Furigana(bool),
    WholeReview(bool),
}

pub enum Effect {
    /// Shows a fragment in the address bar, without reporting it back.
    Address {
        fragment: String,
        replace: bool,
    },
    /// Posts a message to a worker, starting it if it does not run.
    Post(WorkerId, String),
    StopWorker(WorkerId),
    /// Is asked for only once [`Chunk::Together`] has arrived, which has the code for it.
    Socket(SocketOrder),
    /// The same for a second socket, over which a tournament or a wait is followed.
    SideSocket {
        topic: &'static str,
        order: SocketOrder,
    },
    After {
        millis: u32,
        ticket: Ticket,
    },
    /// Fetches one of the site's own files.
    Fetch(String),
    LoadChunk(Chunk),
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
