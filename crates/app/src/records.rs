//! Games in and out: opening a record, and sharing a game.

use crate::{App, Opponent, Route, Texts, board::Seats, study};
use dotbox_record::{LinkError, MoveFault, ReadError};
use dotbox_rules::{Game, Player, Size, SizeError};

pub const MOST_RECORD_BYTES: usize = dotbox_record::MAX_BYTES;

/// The state of the form that opens a record.
#[derive(Default)]
pub struct Opening {
    pub needs_size: bool,
}

/// What the share dialog offers.
#[derive(Clone)]
pub enum Sharing {
    /// The person's turn, for the friend.
    Turn {
        fragment: String,
    },
    Game {
        fragment: String,
        game: Game,
        seats: Seats,
    },
}

impl Sharing {
    pub fn fragment(&self) -> &str {
        let (Sharing::Turn { fragment } | Sharing::Game { fragment, .. }) = self;
        fragment
    }
}

impl App {
    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub fn sharing(&self) -> Option<&Sharing> {
        self.sharing.as_ref()
    }

    pub(crate) fn share_table(&mut self) {
        if let Some(table) = &self.table {
            let (game, seats) = (table.game.clone(), table.seats(self.settings(), &self.texts));
            self.sharing = Some(Sharing::Game { fragment: Route::Game(game.clone()).to_string(), game, seats });
        }
    }

    pub(crate) fn share(&mut self, game: Game, route: &Route) {
        let seats = self.seats(Opponent::Two, Player::First);
        self.sharing = Some(Sharing::Game { fragment: route.to_string(), game, seats });
    }

    pub(crate) fn open_record(&mut self, text: &str, size: Option<Size>) {
        // An installed app may have no other way to be handed a friend's link.
        let letter = || text.split_once("#/friend/")?.1.parse().ok();
        if let Some(game) = self.read_record(text, size) {
            self.navigate(letter().map_or(Route::Game(game), Route::Friend));
        }
    }

    pub(crate) fn review_record(&mut self, text: &str, size: Option<Size>) {
        if let Some(game) = self.read_record(text, size) {
            self.navigate(study::Route::Review(game).into());
        }
    }

    /// Says why if it cannot. `size` is the player's answer, used only if the record names none.
    fn read_record(&mut self, text: &str, size: Option<Size>) -> Option<Game> {
        let read = match dotbox_record::read(text, None) {
            Err(ReadError::SizeNeeded) => {
                self.opening.needs_size = true;
                dotbox_record::read(text, size)
            }
            read => {
                self.opening.needs_size = false;
                read
            }
        };
        read.inspect_err(|error| self.notice = Some(explain(error, &self.texts).into())).ok()
    }
}

/// Why a record or a link was refused, in the page's language.
pub(crate) fn explain(error: &ReadError, texts: &Texts) -> String {
    let key = match error {
        ReadError::Move { number, name, fault } => {
            let key = match fault {
                MoveFault::NotALine => "bad-move-not-a-line",
                MoveFault::OffBoard(_) => "bad-move-off-board",
                MoveFault::AlreadyDrawn => "bad-move-repeated",
                MoveFault::OutOfTurn => "bad-move-out-of-turn",
                _ => "bad-move-name",
            };
            return texts.with(key, &[("number", (*number).into()), ("text", excerpt(name).into())]);
        }
        ReadError::Size(SizeError::Malformed(text) | SizeError::OutOfRange(text)) => {
            return texts.with("bad-size", &[("text", text.as_str().into())]);
        }
        ReadError::TooLarge => "record-too-large",
        ReadError::UnknownEncoding => "file-unreadable",
        ReadError::SeveralGames => "record-several",
        ReadError::SizeNeeded => "record-size-needed",
        ReadError::SizeConflict { .. } => "record-size-conflict",
        ReadError::Link(LinkError::Newer) => "link-newer",
        ReadError::Link(_) => "link-damaged",
        _ => "record-no-game",
    };
    texts.get(key)
}

/// The start of a piece of input, short enough to quote.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).filter(|c| !c.is_control()).chain(ellipsis).collect()
}
